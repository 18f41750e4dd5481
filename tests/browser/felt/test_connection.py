"""Slow and failing connections, and updates that come from elsewhere."""

from playwright.sync_api import expect

from tests.browser.felt.helpers import (
    FOUR_SEATS,
    NOTHING_FITS,
    TOP_CARD,
    card,
    expect_pile,
    hold_moves,
    next_held,
    push,
    record,
    settle,
    skip,
    watch_the_deal,
)
from tests.felt.stage import stage

FRIENDS = stage("9D 8H 2H/2D 3D 4S/3S 3H", stock="4H 5H", people=1)


def expect_on_top(page, notation):
    page.wait_for_function(f"wanted => {TOP_CARD} === wanted", arg=notation)


def test_your_card_moves_before_a_slow_server_answers(desktop):
    desktop.goto(FOUR_SEATS)
    held = hold_moves(desktop)
    card(desktop, "9D").click()
    expect_on_top(desktop, "9D")
    expect(card(desktop, "9D")).to_be_hidden()
    expect(desktop.locator("#remark")).to_have_text("Still sending…")
    next_held(desktop, held).continue_()
    skip(desktop)
    expect_pile(desktop, "8S", "H")
    expect(desktop.locator("#remark")).to_be_empty()


def test_taps_while_a_draw_is_on_its_way_send_nothing_more(desktop):
    desktop.goto(NOTHING_FITS)
    held = hold_moves(desktop)
    desktop.locator("#stock").click(click_count=3)
    desktop.keyboard.press("d")
    next_held(desktop, held).continue_()
    settle(desktop)
    assert held == []
    expect(desktop.locator("#hand [data-card]")).to_have_count(5)


def test_a_lost_move_comes_back_and_can_be_tried_again(moving, expected_errors):
    expected_errors += ["ERR_INTERNET_DISCONNECTED", "htmx:"]
    watch_the_deal(moving, FRIENDS)
    moving.context.set_offline(True)
    card(moving, "8H").click()
    moving.get_by_role("button", name="Spades").click()
    expect(moving.locator("#trouble")).to_contain_text("Check your connection")
    expect(card(moving, "8H")).to_be_visible()
    expect_on_top(moving, "9C")
    moving.context.set_offline(False)
    moving.get_by_role("button", name="Try again").click()
    expect_pile(moving, "8H", "S")
    expect(moving.locator("#trouble")).to_be_hidden()


def test_the_servers_own_reason_is_shown(desktop, expected_errors):
    expected_errors.append("503")
    desktop.goto(FOUR_SEATS)
    held = hold_moves(desktop)
    card(desktop, "9D").click()
    next_held(desktop, held).fulfill(status=503, content_type="text/plain", body="We are busy.")
    expect(desktop.locator("#trouble p")).to_have_text("We are busy.")
    expect(desktop.locator("[name=move][value='9D']")).to_be_visible()


def test_a_stale_move_comes_back_with_the_reason(desktop):
    desktop.goto(FOUR_SEATS)
    desktop.locator("#move [name=step]").evaluate("step => step.value = 'old'")
    card(desktop, "9D").click()
    expect(desktop.locator("#remark")).to_contain_text("already moved on")
    expect(desktop.locator("[name=move][value='9D']")).to_be_visible()
    expect_on_top(desktop, "9C")


def test_a_push_is_acted_out_from_the_last_move_seen(desktop):
    desktop.goto(f"{FRIENDS}&moves=9D")
    tops = record(desktop, TOP_CARD)
    push(desktop, f"{FRIENDS}&moves=9D+3D+3S")
    assert tops() == ["9D", "3D", "3S"]


def test_a_push_keeps_a_lifted_card_an_open_picker_and_focus(phone):
    phone.goto(FRIENDS)
    card(phone, "8H").tap()
    push(phone, f"{FRIENDS}&names=Al,Bo,Cy")
    card(phone, "8H").tap()
    phone.keyboard.press("ArrowRight")
    push(phone, f"{FRIENDS}&names=Al,Di,Cy")
    expect(phone.locator("#seat-1 .felt-name")).to_have_text("Di")
    expect(phone.get_by_role("button", name="Diamonds You hold")).to_be_focused()
    expect(card(phone, "8H")).to_have_attribute("data-lifted", "")


def test_a_push_keeps_a_half_typed_message(desktop):
    desktop.goto(f"{FRIENDS}&moves=9D")
    desktop.get_by_role("button", name="Chat").click()
    desktop.get_by_label("Message").press_sequentially("good pl")
    push(desktop, f"{FRIENDS}&moves=9D+3D+3S")
    desktop.keyboard.type("ay")
    expect(desktop.get_by_label("Message")).to_have_value("good play")


def test_an_older_table_that_arrives_late_is_dropped(desktop):
    desktop.goto(f"{FRIENDS}&moves=9D+3D")
    desktop.evaluate("url => htmx.ajax('GET', url, {target: '#table'})", f"{FRIENDS}&moves=9D")
    expect(desktop.locator("#table")).to_have_attribute("data-moves", "2")


def test_a_whole_set_comes_back_if_the_move_fails(desktop, expected_errors):
    expected_errors += ["ERR_FAILED", "htmx:"]
    desktop.goto(stage("9D 9D KS 2D/3D 4D", rules="family"))
    held = hold_moves(desktop)
    desktop.click("#held-9D", position={"x": 8, "y": 20})
    desktop.click('[value="9D+9D"]')
    expect(desktop.locator(".felt-held:visible")).to_have_count(2)
    next_held(desktop, held).abort()
    expect(desktop.locator(".felt-held:visible")).to_have_count(4)
    expect(desktop.locator(".felt-pile .card")).to_have_count(1)
