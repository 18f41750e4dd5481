"""A page that comes back, from the history or from behind another tab, shows the present."""

import re

import pytest
from playwright.sync_api import expect

from testkit import steps, tour
from tests.browser.helpers import TO_THE_FRONT, hand_in, stays_on_coming_back

FROM_THE_CACHE = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"


@pytest.fixture
def other_tab(new_visitor, phone):
    """The same player as `phone`, in the midst of the daily hand that the phone shows."""
    player = new_visitor()
    player.get("/")
    player.move(player.page.moves[0])
    tour.Stop("the daily", player, "/").open_in(phone)
    return player


def expect_kept(page, text):
    """Wait until the page's history entry has caught up with the typing."""
    page.wait_for_function(
        """text => Object.values(history.state?.typed ?? {})
            .filter(value => typeof value === "string").join("") === text""",
        arg=text,
    )


def test_back_shows_the_present_even_without_javascript(no_js, new_visitor):
    player = new_visitor()
    player.get("/")
    player.move(player.page.moves[0])
    tour.Stop("the daily", player, "/").open_in(no_js)
    player.play_out()
    no_js.goto("/board/")
    no_js.go_back()
    expect(no_js.locator("[data-result]")).to_be_visible()


@pytest.mark.parametrize("comeback", [TO_THE_FRONT, FROM_THE_CACHE], ids=["front", "cache"])
def test_a_hand_played_on_elsewhere_catches_up_and_says_so(phone, other_tab, comeback):
    other_tab.move(other_tab.page.moves[0])
    phone.evaluate(comeback)
    expect(phone.locator("#cards-changed")).to_contain_text("The cards have changed")
    assert hand_in(phone) == other_tab.page.hand
    phone.reload()
    expect(phone.locator("#cards-changed")).to_be_empty()


@pytest.mark.parametrize("leg", tour.LEGS)
def test_a_page_that_is_still_true_is_left_alone(leg, phone, new_visitor, expected_errors):
    expected_errors.append("/no-such-page/")
    reloaded = []
    for stop in tour.shown_in(phone, leg(new_visitor)):
        if not stays_on_coming_back(phone):
            reloaded.append(stop.name)
    assert reloaded == []


def test_a_page_catches_up_and_keeps_what_was_typed(phone, other_tab):
    phone.goto("/groups/")
    phone.locator("[name=name]").fill("Half a na")
    steps.found_group(other_tab, "The office", "Ana")
    phone.evaluate(TO_THE_FRONT)
    expect(phone.get_by_role("link", name="The office")).to_be_visible()
    expect(phone.locator("[name=name]")).to_have_value("Half a na")


def test_what_was_chosen_survives_a_reload(phone):
    phone.goto("/tables/new/")
    phone.locator("[name=seats][value='7']").check()
    phone.locator("[name=name]").fill("Mum")
    expect_kept(phone, "Mum")
    phone.reload()
    expect(phone.locator("[name=name]")).to_have_value("Mum")
    expect(phone.locator("[name=seats][value='7']")).to_be_checked()


def test_a_draft_survives_a_reload_and_a_sent_message_does_not_come_back(desktop, new_visitor):
    host = new_visitor()
    table = steps.open_table(host, name="Mum", seats=2)
    host.act("add-bot")
    host.act("start")
    tour.Stop("a table", host, table).open_in(desktop)
    box = desktop.locator("[name=text]")
    box.fill("Good luck")
    for left_in_the_box in ("Good luck", ""):
        expect(box).to_have_value(left_in_the_box)
        expect_kept(desktop, left_in_the_box)
        desktop.reload()
        expect(box).to_have_value(left_in_the_box)
        box.press("Enter")


def test_with_no_network_a_page_stays_and_catches_up_later(phone, other_tab, expected_errors):
    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    other_tab.play_out()
    phone.context.set_offline(True)
    with phone.expect_event("requestfailed"):
        phone.evaluate(TO_THE_FRONT)
    expect(phone.locator("#hand")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.locator("[data-result]")).to_be_visible()


def test_a_page_left_open_catches_up_once_nobody_is_using_it(phone, other_tab):
    phone.clock.install()
    phone.goto("/groups/")
    steps.found_group(other_tab, "The office", "Ana")
    phone.clock.fast_forward("25:00:00")
    expect(phone.get_by_role("link", name="The office")).to_be_visible()


def test_going_back_to_an_address_that_htmx_set_shows_the_whole_page(desktop, new_visitor):
    review = next(stop for stop in tour.daily_deal(new_visitor) if stop.name == "review")
    # Left to itself, a review opens at its turning point, wherever the deal puts that.
    tour.Stop("its first turn", review.visitor, f"{review.path}?at=0").open_in(desktop)
    desktop.get_by_role("link", name="Next turn").click()
    expect(desktop).to_have_url(re.compile(r"at=1$"))
    desktop.get_by_role("link", name="Skip to content").press("Enter")
    expect(desktop).to_have_url(re.compile(r"#main$"))
    with desktop.expect_response(re.compile(r"at=1$")) as answer:
        desktop.evaluate("history.back()")
    assert "hx-request" not in answer.value.request.headers
    expect(desktop.locator("main #review")).to_be_visible()
