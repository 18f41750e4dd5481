"""Playing a set, and calling "Last card", by each way of playing."""

from playwright.sync_api import expect

from tests.browser.felt.helpers import card, expect_pile, record, settle, watch_the_deal
from tests.felt.stage import stage

STRIP = {"x": 8, "y": 20}


def family(hands, **options):
    return stage(hands, stock="4H 5H 6D 2S 3S", rules="family", **options)


def test_two_taps_play_a_set(phone, assert_accessible):
    phone.goto(family("9D 9H KS 2D/3D 4D", people=1))
    card(phone, "9D").tap(position=STRIP)
    assert_accessible(phone)
    phone.get_by_role("button", name="the nine of diamonds and the nine of hearts").tap()
    expect_pile(phone, "9H", "H")
    expect(phone.locator("#hand [data-card]")).to_have_count(2)


def test_a_set_is_called_by_keyboard(desktop):
    desktop.goto(family("9D 9H KS/3D 4D", people=1))
    card(desktop, "9D").focus()
    for key in ("Enter", "!", "ArrowRight", "Enter"):
        desktop.keyboard.press(key)
    expect_pile(desktop, "9D", "D")
    expect(desktop.locator("#spoken")).to_contain_text("You called “Last card”.")
    expect(desktop.locator(":popover-open")).to_have_count(0)


def test_only_the_play_that_would_leave_one_card_carries_the_warning(phone):
    phone.goto(family("9D 9H KS/3D 4D", people=1))
    card(phone, "9D").tap(position=STRIP)
    expect(phone.locator('[value="9D"]')).to_have_accessible_description("")
    warning = "Down to one card? Call it, or take two."
    expect(phone.locator('[value="9D+9H"]')).to_have_accessible_description(warning)


def test_a_set_is_called_without_javascript(no_js):
    no_js.goto(family("9D 9H KS/3D 4D", people=1))
    no_js.click("#call")
    no_js.click('[value="9D+9H!"]')
    expect_pile(no_js, "9H", "H")
    expect(no_js.locator("#hand [data-card]")).to_have_count(1)


def test_a_forgotten_call_and_anothers_set_are_acted_out(moving):
    watch_the_deal(moving, family("9D KS/3D 3H 4S"))
    remarks = record(moving, "document.querySelector('#remark').textContent")
    card(moving, "9D").click(position=STRIP)
    expect(moving.locator("#seat-1 .felt-chip--call")).to_be_visible()
    settle(moving)
    expect(moving.locator("#hand [data-card]")).to_have_count(3)
    expect(moving.locator("#seat-1 .felt-holds")).to_have_text("1")
    expect(moving.locator("#spoken")).to_contain_text("You didn’t call “Last card”")
    assert any("You didn’t call “Last card”" in remark for remark in remarks())
