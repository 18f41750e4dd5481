from playwright.sync_api import expect

from tests.browser.felt.helpers import (
    FOUR_SEATS,
    LAST_CARD,
    NOTHING_FITS,
    TOP_CARD,
    card,
    expect_pile,
    pause_for_ever,
    prefer,
    push,
    record,
    settle,
    skip,
    watch_the_deal,
)
from tests.felt.stage import stage

HAND = "[...document.querySelectorAll('#hand [data-card]')].map(it => it.dataset.card).join(' ')"
COUNT_FLIGHTS = """
    window.flights = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how); };
"""


def test_the_bots_take_their_turns_one_at_a_time(moving):
    watch_the_deal(moving, FOUR_SEATS)
    prefer(moving, pace="quick")
    tops = record(moving, TOP_CARD)
    card(moving, "9D").click()
    settle(moving)
    assert tops() == ["9C", "9D", "6D", "5D", "8S"]


def test_a_tap_skips_ahead_and_plays_nothing(moving):
    watch_the_deal(moving, FOUR_SEATS)
    pause_for_ever(moving)
    card(moving, "9D").click()
    expect(moving.locator("[data-replaying]")).to_be_attached()
    card(moving, "2H").dispatch_event("click")
    assert moving.locator("[data-replaying]").count() == 0
    expect_pile(moving, "8S", "H")
    expect(card(moving, "2H")).to_be_visible()


def test_the_result_waits_for_the_last_card_and_going_out_is_celebrated(moving):
    watch_the_deal(moving, LAST_CARD)
    states = record(
        moving,
        """["[data-replaying]", "#table-end", "#fountain i"]
            .filter(part => document.querySelector(part)).join(" and ")""",
    )
    card(moving, "9D").click()
    expect(moving.get_by_role("heading", name="You went out")).to_be_visible()
    seen = [state for state in states() if state]
    assert seen[0] == "[data-replaying]"
    assert "#table-end and #fountain i" in seen
    assert not any("replaying] and" in state for state in seen)


def test_a_new_hand_is_dealt_before_its_first_moves_are_shown(moving):
    moving.add_init_script(COUNT_FLIGHTS)
    moving.goto(f"{LAST_CARD}&moves=9D")
    prefer(moving, pace="quick")
    tops = record(moving, TOP_CARD)
    push(moving, stage("2H 3H 4H/5C 6S", "5S", dealer=0, seed=2, moves="5C"))
    assert tops()[-2:] == ["5S", "5C"]
    assert moving.evaluate("flights") >= 6


def test_reduced_motion_moves_nothing(desktop):
    desktop.add_init_script(COUNT_FLIGHTS)
    desktop.goto(LAST_CARD)
    card(desktop, "9D").click()
    expect(desktop.locator("#table-end")).to_be_visible()
    assert desktop.evaluate("flights") == 0


def test_a_run_of_draws_is_one_request_shown_card_by_card(moving):
    watch_the_deal(moving, NOTHING_FITS)
    prefer(moving, pace="quick")
    hands, posts = record(moving, HAND), []
    stock = "document.querySelector('#stock').dataset.size"
    moving.on("request", lambda request: request.method == "POST" and posts.append(request))
    moving.locator("#stock").click()
    expect(moving.locator("[name=move][value='6C']")).to_be_visible()
    assert hands() == ["KS 2H", "KS 2H 4H", "KS 2H 4H 5H", "6C KS 2H 4H 5H"]
    assert (len(posts), moving.evaluate(stock)) == (1, "1")


def test_the_points_in_hand_are_never_those_of_another_hand(desktop):
    desktop.goto(NOTHING_FITS)
    shown = record(
        desktop,
        """[...document.querySelectorAll("#points b")]
            .filter(points => points.checkVisibility({ visibilityProperty: true }))
            .map(points => `${points.textContent} in ${hand.children.length}`)
            .join()""",
    )
    desktop.locator("#stock").click()
    expect(desktop.locator("[name=move][value='6C']")).to_be_visible()
    assert shown() == ["12 in 2", "", "27 in 5"]


def test_draw_for_me_draws_without_a_tap_and_stops_when_a_card_fits(desktop):
    desktop.goto(stage("9D KS/2D 3C", stock="4H 5H 6D 2S"))
    prefer(desktop, autoDraw="on", pace="quick")
    card(desktop, "9D").click()
    expect(desktop.locator("[name=move][value='6D']")).to_be_visible()
    expect(desktop.locator("#stock")).to_contain_text("1 left")


def test_sound_starts_off_and_can_be_turned_on(desktop):
    desktop.add_init_script(
        """window.sounds = 0;
        AudioBufferSourceNode.prototype.start = () => sounds++;"""
    )
    desktop.goto(stage("2C KS/2D 3C", stock="4H 5H", rules="free-draw"))
    desktop.locator("#stock").click()
    settle(desktop)
    assert desktop.evaluate("sounds") == 0
    prefer(desktop, sound="on")
    desktop.keyboard.press("d")
    settle(desktop)
    assert desktop.evaluate("sounds") == 1


def test_after_updates_the_sheets_are_those_of_a_fresh_page(desktop):
    def sheets():
        markup = desktop.locator("#table-known, #log, #table-scores").evaluate_all(
            "all => all.map(sheet => sheet.innerHTML.trim()).join()"
        )
        return " ".join(markup.split()).replace("> <", "><")

    desktop.goto(stage(players=3, seed=5, rules="action", game=1))
    while moves := desktop.locator("[name=move]").all():
        moves[0].dispatch_event("click")
        skip(desktop)
    gathered = sheets()
    assert "Drew on" in gathered
    desktop.goto(desktop.locator("#move").get_attribute("action"))
    assert sheets().split("<") == gathered.split("<")
