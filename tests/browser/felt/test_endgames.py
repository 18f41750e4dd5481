"""The cards that an endgame is solved by stay in view."""

import pytest
from playwright.sync_api import expect

from tests.browser.felt.helpers import MEETS, SCREENS, ZOOMED, set_font_size
from tests.felt.stage import stage

COVERED_CORNERS = """picker => [...document.querySelectorAll(".felt-held .card")].filter(card => {
    const { x, y, width } = card.getBoundingClientRect();
    return picker.contains(document.elementFromPoint(x + width * 0.2, y + width * 0.45));
}).length"""


@pytest.mark.parametrize("kind", ["open", "counting"])
def test_an_endgames_suit_picker_leaves_every_card_in_view(desktop, kind):
    desktop.goto(stage("8H 2C 5D 7S KS/AH 3D 4D 6S JS QC KC", endgame=kind, people=1))
    desktop.locator("#held-8H").press("Enter")
    picker = desktop.get_by_role("dialog", name="Name a suit")
    expect(picker).to_be_visible()
    for width, height in SCREENS:
        desktop.set_viewport_size({"width": width, "height": height})
        assert not picker.evaluate(MEETS, "#shown .card, #gone .felt-ranks"), (width, height)
        assert picker.evaluate(COVERED_CORNERS) == 0, (width, height)
        assert picker.evaluate("it => it.scrollWidth <= it.clientWidth"), (width, height)


OFF_THE_SCREEN = """parts => parts.filter(part => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
}).length"""


@pytest.mark.parametrize(("width", "height", "font"), ZOOMED)
def test_a_zoomed_endgame_shows_the_suits_with_the_cards_that_decide(new_page, width, height, font):
    page = new_page(viewport={"width": width, "height": height})
    set_font_size(page, font)
    picker, eight = page.get_by_role("dialog", name="Name a suit"), page.locator("#held-8H")
    for kind, cards in [("open", "#shown .card"), ("counting", "#gone .felt-ranks")]:
        page.goto(stage("8H 2C 5D 7S KS/AH 3D 4D 6S JS QC KC", endgame=kind, people=1))
        eight.press("Enter")
        expect(picker).to_be_visible()
        picker.evaluate("it => it.getAnimations().forEach(rise => rise.finish())")
        expect(page.locator(cards).last).to_be_visible()
        assert not picker.evaluate(MEETS, cards), kind
        assert page.locator(f"{cards}, :popover-open button").evaluate_all(OFF_THE_SCREEN) == 0

        picker.get_by_role("button", name="Cancel").click()
        expect(page.locator("#pile")).to_be_visible()
        expect(eight).to_be_in_viewport()


def test_a_tap_that_closes_a_zoomed_endgames_picker_presses_nothing_beneath(new_page):
    page = new_page(phone=True, viewport={"width": 320, "height": 568})
    set_font_size(page, 24)
    page.goto(stage("8H 2C/AH 3D", endgame="open", people=1))
    menu = page.locator(".site-header__menu").bounding_box()
    page.locator("#held-8H").press("Enter")
    expect(page.get_by_role("dialog", name="Name a suit")).to_be_visible()

    page.touchscreen.tap(menu["x"] + menu["width"] / 2, menu["y"] + menu["height"] / 2)

    expect(page.locator("#pile")).to_be_visible()
    expect(page.locator(":popover-open")).to_have_count(0)


def test_an_opponents_open_cards_lie_in_one_row(phone):
    phone.goto(stage("8H 2C/AH 3D 4D 6S JS QC KC TH", endgame="open", people=1))
    boxes = [card.bounding_box() for card in phone.locator("#shown .card").all()]
    assert len({box["y"] for box in boxes}) == 1
    assert all(0 < box["x"] < phone.viewport_size["width"] - box["width"] for box in boxes)
