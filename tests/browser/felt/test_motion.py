from playwright.sync_api import expect

from tests.browser.felt.helpers import (
    FOUR_SEATS,
    LAST_CARD,
    NOTHING_FITS,
    card,
    expect_pile,
    prefer,
    push,
    record,
    settle,
    skip,
)
from tests.felt.stage import stage

TOP_CARD = "document.querySelector('.felt-pile > :last-child').ariaLabel"
COUNT_FLIGHTS = """
    window.flights = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how); };
"""


def test_the_bots_take_their_turns_one_at_a_time(moving):
    moving.goto(FOUR_SEATS)
    prefer(moving, pace="quick")
    tops = record(moving, TOP_CARD)
    card(moving, "9D").click()
    settle(moving)
    diamonds = [f"{rank} of diamonds" for rank in ("nine", "six", "five")]
    assert tops() == ["nine of clubs", *diamonds, "eight of spades"]


def test_a_tap_skips_ahead_and_plays_nothing(moving):
    moving.goto(FOUR_SEATS)
    prefer(moving, pace="relaxed")
    card(moving, "9D").click()
    expect(moving.locator("[data-replaying]")).to_be_attached()
    card(moving, "2H").dispatch_event("click")
    assert moving.locator("[data-replaying]").count() == 0
    expect_pile(moving, "8S", "H")
    expect(card(moving, "2H")).to_be_visible()


def test_the_result_waits_for_the_last_card_and_going_out_is_celebrated(moving):
    moving.goto(LAST_CARD)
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
    assert tops()[-2:] == ["five of spades", "five of clubs"]
    assert moving.evaluate("flights") >= 6


def test_reduced_motion_moves_nothing(desktop):
    desktop.add_init_script(COUNT_FLIGHTS)
    desktop.goto(LAST_CARD)
    card(desktop, "9D").click()
    expect(desktop.locator("#table-end")).to_be_visible()
    assert desktop.evaluate("flights") == 0


def test_draw_for_me_stops_when_a_card_fits(desktop):
    desktop.goto(NOTHING_FITS)
    prefer(desktop, autoDraw="on", pace="quick")
    desktop.locator("#stock").click()
    expect(desktop.locator("[name=move][value='6C']")).to_be_visible()
    expect(desktop.locator("#stock")).to_contain_text("1 left")


def test_sound_starts_off_and_can_be_turned_on(desktop):
    desktop.add_init_script(
        """window.sounds = 0;
        AudioBufferSourceNode.prototype.start = () => sounds++;"""
    )
    desktop.goto(NOTHING_FITS)
    desktop.locator("#stock").click()
    settle(desktop)
    assert desktop.evaluate("sounds") == 0
    prefer(desktop, sound="on")
    desktop.locator("#stock").click()
    settle(desktop)
    assert desktop.evaluate("sounds") == 1


def test_the_log_gathers_every_update(desktop):
    desktop.goto(FOUR_SEATS)
    for notation in ("9D", "2H"):
        card(desktop, notation).click()
        skip(desktop)
    gathered = desktop.locator("#log .felt-sentence").all_text_contents()
    desktop.goto(desktop.locator("#move").get_attribute("action"))
    assert desktop.locator("#log .felt-sentence").all_text_contents() == gathered
