"""The second half of a double tap does nothing that the player did not mean."""

from playwright.sync_api import expect

from tests.browser.felt.helpers import FOUR_SEATS, card, expect_pile, pause_for_ever, settle
from tests.felt.stage import stage


def tapper(page, target):
    """Click one spot at stated times, so that a slow machine cannot pull a double tap apart."""
    box = target.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now() / 1000")

    def tap(after):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "button": "left", "clickCount": 1, "timestamp": start + after}
            devtools.send("Input.dispatchMouseEvent", spot | press)

    return tap


def test_it_does_not_skip_the_replies_but_a_later_tap_does(desktop):
    desktop.goto(FOUR_SEATS)
    pause_for_ever(desktop)
    tap = tapper(desktop, card(desktop, "9D"))
    tap(after=0)
    replaying = desktop.locator("[data-replaying]")
    expect(replaying).to_be_attached()
    tap(after=0.2)
    assert replaying.count() == 1
    tap(after=0.6)
    assert replaying.count() == 0


def test_it_does_not_press_what_a_skip_uncovers(desktop):
    desktop.goto(stage("9D 5H/5D 3C", stock="4H 6H 7H", rules="free-draw"))
    pause_for_ever(desktop)
    tap = tapper(desktop, desktop.locator("#stock"))
    card(desktop, "9D").click()
    desktop.locator("[data-replaying]").wait_for(state="attached")
    tap(after=0)
    expect_pile(desktop, "5D", "D")
    tap(after=0.2)
    settle(desktop)
    assert desktop.locator("#hand [data-card]").count() == 1


def test_it_does_not_draw_past_a_card_that_fits(desktop):
    desktop.goto(stage("2H/2C 3C", stock="6C 5H 7H", rules="free-draw"))
    tap = tapper(desktop, desktop.locator("#stock"))
    for after in (0, 0.2):
        tap(after)
        settle(desktop)
    assert desktop.locator("#stock").get_attribute("data-size") == "2"


def test_it_leaves_the_suit_picker_open(desktop):
    desktop.goto(FOUR_SEATS)
    tap = tapper(desktop, card(desktop, "8H"))
    tap(after=0)
    tap(after=0.2)
    expect(desktop.get_by_role("dialog", name="Name a suit")).to_be_visible()


def test_it_names_no_suit_in_a_picker_that_opens_under_it(desktop):
    desktop.goto(FOUR_SEATS)
    tap = tapper(desktop, card(desktop, "8H"))
    tap(after=0)
    box = card(desktop, "8H").bounding_box()
    desktop.get_by_role("button", name="Clubs").evaluate(
        """(suit, { x, y }) => Object.assign(
            suit.style, { position: "fixed", left: `${x}px`, top: `${y}px`, padding: "5rem" })""",
        box,
    )
    for after in (0.2, 0.6):
        tap(after)
        expect(desktop.locator("#table:not([data-sending])")).to_have_attribute("data-moves", "0")
    tap(after=1.2)
    expect(card(desktop, "8H")).to_have_count(0)
