import re

import pytest
from playwright.sync_api import expect

from tests.browser.felt.helpers import (
    FOUR_SEATS,
    LAST_CARD,
    NOTHING_FITS,
    card,
    expect_pile,
    pause_for_ever,
    settle,
    skip,
)
from tests.browser.helpers import next_page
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
    desktop.keyboard.press("n")
    settle(desktop)
    assert desktop.locator("[data-winner]").count() == 1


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
    desktop.keyboard.press("d")
    expect(card(desktop, "6C")).to_be_focused()


def test_p_passes(desktop):
    desktop.goto(stage("2H KS/2C 3C"))
    desktop.keyboard.press("p")
    skip(desktop)
    expect_pile(desktop, "3C", "C")


def test_the_help_lists_the_shortcuts_and_settings_turn_letters_off(desktop):
    desktop.goto(NOTHING_FITS)
    desktop.keyboard.press("?")
    desktop.get_by_text("Keyboard", exact=True).click()
    expect(desktop.get_by_text("Read out the table")).to_be_visible()
    with next_page(desktop):
        desktop.locator("#table-help").get_by_role("link", name="Settings").click()
    with desktop.expect_response(lambda response: response.request.method == "POST"):
        desktop.get_by_label("Letter shortcuts").uncheck()
    desktop.goto(NOTHING_FITS)
    desktop.keyboard.press("d")
    expect(desktop.locator("#table:not([data-sending])")).to_have_attribute("data-moves", "0")


@pytest.mark.parametrize(
    ("key", "code", "opens"),
    [
        ("\N{CYRILLIC SMALL LETTER DE}", "KeyL", ["table-log"]),
        ("\N{ARABIC QUESTION MARK}", "Slash", ["table-help"]),
        ("l", "KeyP", ["table-log"]),  # Dvorak
        ("n", "KeyL", []),  # Dvorak
        ("?", "KeyM", ["table-help"]),  # AZERTY
        ("\N{LATIN SMALL LETTER DOTLESS I}", "KeyL", []),
    ],
)
def test_shortcuts_work_on_any_layout(desktop, key, code, opens):
    desktop.goto(NOTHING_FITS)
    press = {"type": "keyDown", "key": key, "code": code, "modifiers": 8 * (code == "Slash")}
    desktop.context.new_cdp_session(desktop).send("Input.dispatchKeyEvent", press)
    assert desktop.locator(":popover-open").evaluate_all("all => all.map(it => it.id)") == opens


def test_nothing_depends_on_storage(desktop):
    desktop.add_init_script('Object.defineProperty(window, "localStorage", { value: null })')
    desktop.goto(FOUR_SEATS)
    desktop.keyboard.press("l")
    expect(desktop.get_by_role("dialog", name="Moves this hand")).to_be_visible()
    desktop.keyboard.press("Escape")
    card(desktop, "9D").click()
    skip(desktop)
    expect_pile(desktop, "8S", "H")


def test_enter_held_on_an_eight_names_no_suit(desktop):
    desktop.goto(FOUR_SEATS)
    card(desktop, "8H").focus()
    for _ in range(5):
        desktop.keyboard.down("Enter")
    expect(desktop.get_by_role("dialog", name="Name a suit")).to_be_visible()
    expect(desktop.locator("#table:not([data-sending])")).to_have_attribute("data-moves", "0")


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_key_held_to_skip_plays_nothing_afterwards(desktop, key):
    desktop.goto(FOUR_SEATS)
    pause_for_ever(desktop)
    card(desktop, "9D").press("Enter")
    desktop.locator("[data-replaying]").wait_for(state="attached")
    desktop.keyboard.down(key)
    expect(card(desktop, "2H")).to_be_focused()
    desktop.keyboard.down(key)
    desktop.keyboard.up(key)
    expect(desktop.locator("#table:not([data-sending]) #pile")).to_have_attribute("data-card", "8S")
    expect(card(desktop, "2H")).to_be_visible()


def test_moves_and_the_named_suit_are_announced(desktop):
    desktop.goto(FOUR_SEATS)
    card(desktop, "9D").press("Enter")
    expect(last_spoken(desktop)).to_have_text(
        "You played the nine of diamonds. Ivy drew 3 cards on diamonds. "
        "Ivy played the six of diamonds. Clyde played the five of diamonds. "
        "Bea played the eight of spades and named hearts. Your turn. Play a heart or an eight."
    )


def test_the_table_is_read_out_each_time_it_is_asked_for(desktop):
    desktop.goto(stage("9D 2H KS/3D 3C", moves="9D", game=1, earlier=["12 7"]))
    desktop.keyboard.press("t")
    desktop.keyboard.press("t")
    expect(desktop.locator("#spoken > div")).to_have_count(2)
    expect(last_spoken(desktop).locator("p")).to_have_text(
        [
            "Ivy, 1 card, Dealer, 7 pts, Ivy played the three of diamonds.",
            "Stock: 0 left",
            "The pile shows the three of diamonds, The suit to follow is diamonds",
            "Your turn. Nothing fits, and you can’t draw.",
            "Your hand",
            "king of spades, two of hearts",
            "Your score: 12 of 50, 12 points in hand",
        ]
    )


def test_the_reading_has_the_counts_in_countdown(desktop):
    desktop.goto(stage("9D 2H/3D", rules="countdown", counts="5 1", game=1))
    desktop.keyboard.press("t")
    expect(last_spoken(desktop)).to_contain_text("Count 1, Aces wild")
    expect(last_spoken(desktop)).to_contain_text("Count 5, 5s wild")


def test_after_a_hand_the_result_is_read_out(desktop):
    desktop.goto(f"{LAST_CARD}&moves=9D")
    desktop.keyboard.press("t")
    expect(last_spoken(desktop).locator("p")).to_have_text(
        [
            "You went out, You scored 5 points.",
            "Player, Cards left, Value, Total",
            "You, Went out, 0, 5, +5",
            "Ivy, two of clubs, three of clubs, 5, 0",
            "The first to 50 points wins.",
        ]
    )


def test_each_part_has_a_heading_and_each_card_a_name(desktop):
    desktop.goto(FOUR_SEATS)
    headings = desktop.locator("#table").get_by_role("heading", level=2)
    expect(headings).to_have_text(["Players", "Stock and pile", "Your hand", "Latest moves"])
    expect(card(desktop, "9D")).to_have_accessible_name("nine of diamonds, fits")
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
    for opener in ["#held-8H", *(f".felt-tool[data-key='{key}']" for key in "kls?")]:
        page.locator(opener).press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("Escape")
    for url in [f"{LAST_CARD}&moves=9D", stage(review="face-up"), stage(viewer="none", people=1)]:
        page.goto(url)
        assert_accessible(page)


def test_k_opens_what_you_could_know_as_it_is_after_the_last_move(desktop):
    desktop.goto(FOUR_SEATS)
    card(desktop, "9D").press("Enter")
    skip(desktop)
    desktop.keyboard.press("k")
    heard = desktop.get_by_role("dialog", name="What you could know").aria_snapshot()
    assert re.search(r'heading "Diamonds".*\n.*Gone: five, six and nine', heard)
    assert re.search(r"Ivy.*Drew on diamonds", heard)
    assert "Nobody has drawn" not in heard
