"""Every page shares one style sheet, so a careless :has() anywhere can make the table stutter."""

import json

from tests.felt.stage import stage

CHANGE_THE_PROMPT = """() => {
    document.querySelector("#prompt").textContent = "Ivy drew a card.";
    document.body.getBoundingClientRect();
}"""


def test_a_change_to_the_table_restyles_no_card_or_seat(browser, phone):
    phone.goto(stage(players=8, game=1), wait_until="networkidle")
    phone.wait_for_function("() => document.getAnimations().length === 0")
    tracking = "disabled-by-default-devtools.timeline.invalidationTracking"
    browser.start_tracing(page=phone, categories=[tracking])
    phone.evaluate(CHANGE_THE_PROMPT)
    restyled = [
        event["args"]["data"]
        for event in json.loads(browser.stop_tracing())["traceEvents"]
        if event["name"] == "StyleRecalcInvalidationTracking"
    ]
    assert [node["nodeName"] for node in restyled if node["subtree"]] == []
    assert 0 < len(restyled) < 20
