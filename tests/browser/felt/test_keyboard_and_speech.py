import pytest
from playwright.sync_api import expect

from tests.browser.felt.helpers import (
    FOUR_SEATS,
    LAST_CARD,
    NOTHING_FITS,
    card,
    expect_pile,
    settle,
    skip,
)
from tests.felt.stage import stage


def last_spoken(page):
    return page.locator("#spoken > :last-child")


def test_a_whole_game_by_keyboard_never_loses_focus(desktop):
    desktop.goto("/play/new/")
    desktop.evaluate(
        """() => {
            const form = document.querySelector("main form");
            form.elements.namedItem("players").value = "2";
            form.elements.namedItem("length").value = "short";
            form.submit();
        }"""
    )
    settle(desktop)
    desktop.wait_for_url("/play/")
    desktop.keyboard.press("ArrowDown")
    while not desktop.locator("[data-winner]").count():
        assert desktop.evaluate("document.activeElement.closest('#table') !== null")
        desktop.keyboard.press("n" if desktop.locator("#table-end").count() else "Enter")
        if desktop.locator(":popover-open").count():
            desktop.keyboard.press("h")
        skip(desktop)
    expect(desktop.locator("#table-end section")).to_be_focused()


def test_arrows_walk_the_hand_and_the_cards_that_fit(desktop):
    desktop.goto(FOUR_SEATS)
    for key, lands_on in [("Right", "9D"), ("Right", "KS"), ("Down", "8H"), ("Down", "9D")]:
        desktop.keyboard.press(f"Arrow{key}")
        expect(card(desktop, lands_on)).to_be_focused()


def test_escape_leaves_the_picker_for_the_eight(desktop):
    desktop.goto(FOUR_SEATS)
    card(desktop, "8H").press("Enter")
    expect(desktop.get_by_role("button", name="Clubs")).to_be_focused()
    desktop.keyboard.press("Escape")
    expect(card(desktop, "8H")).to_be_focused()


def test_d_draws_until_a_card_fits_and_then_focus_is_on_it(desktop):
    desktop.goto(NOTHING_FITS)
    for _ in range(3):
        desktop.keyboard.press("d")
        settle(desktop)
    expect(card(desktop, "6C")).to_be_focused()


def test_p_passes(desktop):
    desktop.goto(stage("2H KS/2C 3C"))
    desktop.keyboard.press("p")
    skip(desktop)
    expect_pile(desktop, "3C", "C")


def test_the_help_lists_the_shortcuts_and_can_turn_letters_off(desktop):
    desktop.goto(NOTHING_FITS)
    desktop.keyboard.press("?")
    expect(desktop.get_by_text("Read out the table")).to_be_visible()
    desktop.get_by_label("Use letter shortcuts").uncheck()
    desktop.reload()
    desktop.keyboard.press("d")
    expect(desktop.locator("#table:not([data-sending])")).to_have_attribute("data-moves", "0")


def test_moves_and_the_named_suit_are_announced(desktop):
    desktop.goto(FOUR_SEATS)
    card(desktop, "9D").press("Enter")
    expect(last_spoken(desktop)).to_have_text(
        "You played the nine of diamonds. Ivy drew 3 cards on diamonds. "
        "Ivy played the six of diamonds. Clyde played the five of diamonds. "
        "Bea played the eight of spades and named hearts. Your turn. Play a heart or an eight."
    )


def test_the_table_is_read_out_each_time_it_is_asked_for(desktop):
    desktop.goto(NOTHING_FITS)
    desktop.keyboard.press("t")
    desktop.keyboard.press("t")
    readings = desktop.locator("#spoken > p", has_text="You hold: king of spades, two of hearts")
    expect(readings).to_have_count(2)
    expect(readings.last).to_contain_text("Ivy has 2 cards")


def test_each_part_has_a_heading_and_each_card_a_name(desktop):
    desktop.goto(FOUR_SEATS)
    headings = desktop.locator("#table").get_by_role("heading", level=2)
    expect(headings).to_have_text(["Players", "Stock and pile", "Your hand", "Latest moves"])
    expect(card(desktop, "9D")).to_have_accessible_name("nine of diamonds , fits")
    expect(card(desktop, "KS")).to_have_accessible_name("king of spades")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_any_state(new_page, assert_accessible, theme):
    page = new_page(phone=True, color_scheme=theme)
    page.goto(FOUR_SEATS)
    page.keyboard.press("h")
    expect(page.locator("[data-hint]")).to_be_visible()
    assert_accessible(page)
    card(page, "9D").press("Enter")
    skip(page)
    for opener in ["#held-8H", "[data-key=l]", ".felt-tool[data-key=s]", "[data-key='?']"]:
        page.locator(opener).press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("Escape")
    for url in [f"{LAST_CARD}&moves=9D", stage(review="face-up"), stage(viewer="none", people=1)]:
        page.goto(url)
        assert_accessible(page)
