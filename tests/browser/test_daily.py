import re

import pytest
from playwright.sync_api import expect

from dailydeal.daily.playing.warm_up import STEPS
from tests.browser.felt.helpers import settle, skip
from tests.browser.helpers import next_page

CLOCK = re.compile(r"^\d\d:\d\d:\d\d$")


def make_first_move(page):
    button = page.locator("button[name=move]").first
    if not button.is_visible():
        page.locator(f'#hand [data-card="{button.get_attribute("value")[:2]}"]').press("Enter")
    button.press("Enter")


def play_out(page):
    while not page.locator("[data-result]").count():
        step = page.locator("#move [name=step]").input_value()
        make_first_move(page)
        skip(page)
        expect(page.locator("#move [name=step]")).not_to_have_value(step)


@pytest.fixture
def finished(server, phone):
    """A phone that is about to open today's result."""
    with server.visitor() as visitor:
        visitor.get("/")
        visitor.play_out(htmx=True)
        cookies = visitor.http.cookies.items()
    phone.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in cookies])
    return phone


def test_a_hand_is_played_to_the_board_and_then_practised(desktop):
    desktop.goto("/")
    play_out(desktop)
    result = desktop.locator("[data-result]").inner_text()
    expect(desktop.get_by_role("timer")).to_have_text(CLOCK)

    desktop.get_by_role("link", name="See the board").click()
    expect(desktop.get_by_role("row", name="(you)")).to_be_visible()

    desktop.get_by_role("link", name="Your result").click()
    with next_page(desktop):
        desktop.get_by_role("button", name="Practise").click()
    expect(desktop.get_by_text("This hand doesn’t count.")).to_be_visible()
    play_out(desktop)
    expect(desktop.locator("[data-result]")).to_have_text(result)


def test_the_review_steps_keeps_focus_and_leads_to_practice(finished):
    finished.goto("/")
    with next_page(finished):
        finished.get_by_role("link", name="Choice 1:").tap()
    finished.get_by_role("link", name="Next turn").press("Enter")
    expect(finished).to_have_url(re.compile(r"at=1$"))
    settle(finished)
    expect(finished.get_by_role("link", name="Next turn")).to_be_focused()
    finished.keyboard.press("Enter")
    expect(finished).to_have_url(re.compile(r"at=2$"))

    finished.get_by_role("link", name="Show cards").tap()
    expect(finished.get_by_role("link", name="Hide cards")).to_be_visible()
    expect(finished.locator("#seat-1 .card").first).to_be_visible()
    finished.get_by_role("link", name="The end of the hand").tap()
    expect(finished.locator("#review [data-skill]")).to_be_visible()

    finished.get_by_role("link", name="Choice 1:").tap()
    with next_page(finished):
        finished.get_by_role("button", name="Try again from here").tap()
    expect(finished.locator("#hand [data-card]")).to_have_count(5)


def test_the_countdown_ignores_the_devices_clock_and_offers_the_new_deal(finished):
    finished.clock.install(time="1999-01-01T00:00:00")
    finished.goto("/")
    expect(finished.get_by_role("timer")).to_have_text(CLOCK)
    new_deal = finished.get_by_role("link", name="Play the new deal")
    expect(new_deal).to_be_hidden()
    finished.clock.fast_forward("24:00:05")
    expect(new_deal).to_be_visible()
    expect(finished.get_by_role("timer")).to_be_hidden()


def test_share_hands_the_text_to_the_share_sheet(finished):
    finished.add_init_script("navigator.share = async (data) => { window.shared = data.text; };")
    finished.goto("/")
    finished.get_by_role("button", name="Share").tap()
    shared = finished.wait_for_function("() => window.shared").json_value()
    assert shared == finished.locator("#share").text_content()


def test_where_sharing_and_copying_are_refused_the_text_is_selected(finished):
    finished.add_init_script(
        "navigator.share = undefined;"
        "navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));"
    )
    finished.goto("/")
    finished.get_by_role("button", name="Share").tap()
    expect(finished.locator("#share-status")).to_contain_text("selected")
    assert finished.evaluate("String(getSelection())") == finished.locator("#share").text_content()


def test_on_a_narrow_phone_no_mark_hides_a_bar_and_nothing_is_squeezed(finished):
    finished.set_viewport_size({"width": 320, "height": 568})
    finished.goto("/")
    bars_end = finished.locator(".daily-bars__bar").first.evaluate(
        "bar => bar.getBoundingClientRect().right"
    )
    marks = finished.locator(".daily-bars .badge").evaluate_all(
        "marks => marks.map(mark => mark.getBoundingClientRect().toJSON())"
    )
    assert len(marks) == 2
    assert all(bars_end < mark["left"] and mark["right"] < 320 for mark in marks)
    assert finished.locator(".daily-result .button, .felt-end-panel").evaluate_all(
        "boxes => boxes.every(box => box.scrollWidth <= box.clientWidth)"
    )


@pytest.mark.parametrize(("width", "height"), [(390, 700), (320, 568)])
def test_the_first_screen_has_the_result_the_lesson_share_and_what_next(
    finished, assert_accessible, width, height
):
    finished.set_viewport_size({"width": width, "height": height})
    finished.goto("/")
    for part in ("[data-result]", "[data-best]", "#lesson", "[data-share]", "#play-next"):
        expect(finished.locator(part)).to_be_in_viewport(ratio=0.99)
    assert_accessible(finished)


def test_the_odds_are_one_tap_from_the_lesson(finished, assert_accessible):
    finished.goto("/")
    with next_page(finished):
        finished.get_by_role("link", name="See it on the table").tap()
    expect(finished.locator("#lesson")).to_be_in_viewport(ratio=0.99)
    expect(finished.get_by_role("columnheader", name="Goes out")).to_be_hidden()
    finished.get_by_text("The odds", exact=True).tap()
    expect(finished.get_by_role("columnheader", name="Goes out")).to_be_in_viewport()
    assert_accessible(finished)


def test_the_welcome_is_three_lines_that_leave_the_table_in_sight(phone):
    phone.set_viewport_size({"width": 320, "height": 568})
    phone.goto("/")
    settle(phone)
    lines = phone.locator("#welcome").evaluate(
        "list => list.offsetHeight / parseFloat(getComputedStyle(list).lineHeight)"
    )
    assert round(lines) == 3
    for part in ("#seat-1", "#seat-2", "#seat-3", "#pile", "#hand"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.9)


def test_the_warm_up_survives_a_reload_and_leads_to_todays_deal(desktop, assert_accessible):
    desktop.goto("/")
    with next_page(desktop):
        desktop.get_by_role("link", name="Warm up").click()
    for number, step in enumerate(STEPS, 1):
        expect(desktop.get_by_text(f"Step {number} of")).to_be_visible()
        settle(desktop)
        if number == 4:
            desktop.reload()
            assert_accessible(desktop)
        if ":" in step.move:
            desktop.locator(f"#hand [data-card='{step.move[:2]}']").press("Enter")
        desktop.locator(f"button[value='{step.move}']").press("Enter")
        skip(desktop)
    desktop.get_by_role("link", name="Play today’s deal").click()
    expect(desktop.locator("#hand [data-card]")).to_have_count(5)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_panel_has_a_shadow_only_while_there_is_more_to_read(finished, motion):
    finished.emulate_media(reduced_motion=motion)
    finished.set_viewport_size({"width": 320, "height": 568})
    finished.goto("/")

    def shadow_after(change):
        return finished.locator(".felt-end-panel").evaluate(
            f"""async panel => {{
                {change};
                for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
                return Number(getComputedStyle(panel, "::after").opacity);
            }}"""
        )

    assert shadow_after("panel.scrollTop = 0") > 0.5
    assert shadow_after("panel.scrollTop = panel.scrollHeight") == 0
    one_pixel_short = "panel.style.maxHeight = `${panel.scrollHeight - 1}px`; panel.scrollTop = 0"
    assert shadow_after(one_pixel_short) == 0


def test_the_result_is_read_out_with_skill_rank_and_streak_before_the_hands(finished):
    finished.goto("/")
    finished.get_by_text("How it ended").tap()
    expect(finished.locator("details[open]", has_text="How it ended")).to_be_visible()
    finished.keyboard.press("t")
    in_order = re.compile(r"Best possible.*Skill \d+.*Your rank.*Day streak, 1.*Ivy", re.I | re.S)
    expect(finished.locator("#spoken > div").last).to_have_text(in_order)
