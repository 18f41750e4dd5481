import pytest
from playwright.sync_api import expect

from tests.browser.felt.helpers import FOUR_SEATS, NOTHING_FITS, card, expect_pile, settle, skip
from tests.felt.stage import stage


def test_a_click_plays(desktop):
    desktop.goto(FOUR_SEATS)
    card(desktop, "9D").click()
    skip(desktop)
    expect_pile(desktop, "8S", "H")
    expect(desktop.locator("#pile [data-named]")).to_contain_text("Hearts")
    expect(desktop.locator("#seat-1 .felt-holds")).to_have_accessible_name("4 cards")


def test_a_first_tap_lifts_and_a_second_plays(phone):
    phone.goto(FOUR_SEATS)
    card(phone, "8H").tap()
    card(phone, "9D").tap()
    expect(phone.locator("[data-lifted]")).to_have_attribute("data-card", "9D")
    expect(phone.locator("#table")).to_have_attribute("data-moves", "0")
    card(phone, "9D").tap()
    skip(phone)
    expect(card(phone, "9D")).to_have_count(0)


def test_tapping_the_felt_puts_a_card_down(phone):
    phone.goto(FOUR_SEATS)
    card(phone, "9D").tap()
    phone.locator("#pile").tap()
    expect(phone.locator("[data-lifted]")).to_have_count(0)


def test_either_copy_of_a_card_plays_one(phone):
    phone.goto(stage("9D 9D 2H/2C 3C", people=1))
    card(phone, "9D").tap()
    card(phone, "9D").tap()
    expect_pile(phone, "9D", "D")
    expect(phone.locator('#hand [data-card="9D"]')).to_have_count(1)


def test_one_tap_on_the_stock_draws_until_a_card_fits(phone):
    phone.goto(NOTHING_FITS)
    phone.locator("#stock").tap()
    settle(phone)
    expect(phone.locator("#hand [data-card]")).to_have_count(5)
    expect(phone.locator("#stock")).to_contain_text("1 left")


@pytest.mark.parametrize("others", ["", "2C 3C 4C 5C 6C 7C TC JC QC KC AC 9D 9S 2H 3H"])
def test_the_pill_plays_the_lifted_card(phone, others):
    phone.goto(stage(f"{others} 9H 4H/2S 3S", people=1))
    card(phone, "9H").tap()
    box = phone.locator("#hand").get_by_text("Tap to play").bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect_pile(phone, "9H", "H")
    expect(phone.locator("#hand .felt-pill")).to_have_count(0)


@pytest.mark.parametrize("width", [320, 195])
def test_a_long_pill_stays_on_the_screen_at_either_end_of_the_hand(new_page, width):
    page = new_page(phone=True, locale="fr", viewport={"width": width, "height": 568})
    page.goto(stage("2C 3C 4C 5C 6C/2S 3S", people=1))
    for end in ("2C", "6C"):
        card(page, end).tap()
        box = card(page, end).get_by_text("Touche pour jouer").bounding_box()
        assert 0 <= box["x"] <= width - box["width"], end


def test_the_pill_makes_way_for_the_suit_picker(phone):
    phone.goto(stage("8H 4H/2S 3S", people=1))
    card(phone, "8H").tap()
    expect(phone.locator("#hand .felt-pill")).to_be_visible()
    card(phone, "8H").tap()
    expect(phone.locator(".felt-picker")).to_be_visible()
    expect(phone.locator("#hand .felt-pill")).to_be_hidden()


def test_a_tap_on_a_remark_dismisses_it_and_presses_nothing_beneath(phone):
    phone.goto(FOUR_SEATS)
    card(phone, "KS").tap()
    phone.locator("#remark").tap()
    expect(phone.locator("#remark")).to_be_empty()


def test_what_cannot_be_done_says_why(phone):
    phone.goto(FOUR_SEATS)
    card(phone, "KS").tap()
    expect(phone.locator("#remark")).to_have_text(
        "The king of spades doesn’t fit. You need a club, a nine or an eight."
    )
    phone.locator("#stock").tap()
    expect(phone.locator("#remark")).to_contain_text("must play")


def test_the_suit_picker_can_be_cancelled_and_opened_again(desktop):
    desktop.goto(stage("8H 9D 2S/2C 3C", people=1))
    card(desktop, "8H").click()
    desktop.get_by_role("button", name="Cancel").click()
    expect(desktop.get_by_role("dialog")).to_be_hidden()
    expect_pile(desktop, "9C", "C")
    card(desktop, "8H").click()
    desktop.get_by_role("button", name="Spades You hold 1").click()
    expect_pile(desktop, "8H", "S")


def test_a_click_outside_the_picker_closes_it_and_plays_nothing(desktop):
    desktop.goto(FOUR_SEATS)
    box = card(desktop, "9D").bounding_box()
    card(desktop, "8H").click()
    desktop.mouse.click(box["x"] + 20, box["y"] + 60)
    expect(desktop.get_by_role("dialog")).to_be_hidden()
    expect(desktop.locator("#table:not([data-sending])")).to_have_attribute("data-moves", "0")


def test_it_all_works_without_javascript(no_js):
    no_js.goto(stage("8H 2H/3S 4S 5S", stock="3H 9S", game=1))
    card(no_js, "8H").click()
    no_js.get_by_role("button", name="Spades").click()
    expect(no_js.locator("#seat-1 .felt-chip")).to_be_visible()
    no_js.get_by_role("button", name="Moves this hand").click()
    expect(no_js.get_by_text("Ivy played the five of spades.", exact=True)).to_be_visible()
    no_js.get_by_role("button", name="Close").click()
    no_js.get_by_role("button", name="What you could know").click()
    expect(no_js.locator("#known-S [data-is=gone]")).to_have_text(["5"])
    no_js.get_by_role("button", name="Close").click()
    no_js.get_by_role("button", name="Draw").click()
    expect(card(no_js, "3H")).to_be_visible()


def test_a_tap_on_the_felt_dismisses_a_hint(phone):
    phone.goto(FOUR_SEATS)
    phone.get_by_role("button", name="Hint").tap()
    expect(phone.locator("[data-hint]")).to_be_visible()
    phone.touchscreen.tap(2, 400)
    expect(phone.locator("#remark")).to_be_empty()


def test_nothing_stays_tinted_under_a_finger(phone):
    phone.goto(FOUR_SEATS)
    unguarded = phone.evaluate(
        """() => {
            const within = ({ cssRules = [] }) => [...cssRules]
                .filter(rule => !rule.conditionText || !/hover: ?hover/.test(rule.conditionText))
                .flatMap(rule => [rule.selectorText ?? "", ...within(rule)]);
            return [...document.styleSheets].flatMap(within).filter(it => it.includes(":hover"));
        }"""
    )
    assert unguarded == []
