"""A page that loses touch says so, and catches up by itself."""

import re

import pytest
from playwright.sync_api import expect

from testkit.server import Server
from testkit.steps import confirm
from tests.browser.tables.helpers import finish_turn, wait_for_answers
from tests.tables.helpers import gather, start

WATCH_STREAMS = """
window.streams = [];
window.EventSource = class extends EventSource {
  constructor(url) { super(url); streams.push(this); }
};
"""
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
OPEN_STREAMS = "streams.filter((stream) => stream.readyState !== EventSource.CLOSED).length"


@pytest.mark.usefixtures("_network_fails")
def test_a_dropped_connection_is_shown_and_made_good(new_visitor, browser_of):
    _, [ana, ben] = start(new_visitor)
    page = browser_of(ana, phone=True)

    page.context.set_offline(True)
    expect(page.locator("#table-warning")).to_contain_text("Out of touch")
    played = finish_turn(ben)
    ben.act("say", text="Still there?")
    page.context.set_offline(False)

    expect(page.locator("#pile")).to_have_attribute("data-card", played)
    expect(page.locator("#chat-messages")).to_contain_text("Still there?")
    expect(page.locator("#table-warning")).to_be_empty()


@pytest.mark.usefixtures("_network_fails")
def test_a_page_that_is_refused_a_stream_polls(new_visitor, browser_of):
    _, [ana, ben] = start(new_visitor)
    page = browser_of(ana)
    page.route("**/events", lambda route: route.fulfill(status=503))
    page.reload()

    played = finish_turn(ben)

    expect(page.locator("#pile")).to_have_attribute("data-card", played)
    expect(page.locator("#table-warning")).to_be_empty()


def test_a_hidden_tab_closes_its_stream_and_its_title_still_calls_you(new_visitor, browser_of):
    _, [ana, ben] = start(new_visitor)
    page = browser_of(ana)
    page.add_init_script(WATCH_STREAMS)
    page.clock.install()
    page.reload()
    assert page.evaluate(OPEN_STREAMS) == 1

    page.evaluate(SET_HIDDEN, True)
    assert page.evaluate(OPEN_STREAMS) == 0
    finish_turn(ben)
    page.clock.fast_forward(15_000)
    expect(page).to_have_title(re.compile("^Your turn"))

    ben.act("say", text="Wake up")
    page.evaluate(SET_HIDDEN, False)
    assert page.evaluate(OPEN_STREAMS) == 1
    expect(page.locator("#chat-messages")).to_contain_text("Wake up")


def test_a_line_that_has_gone_silent_is_replaced(new_visitor, browser_of):
    _, [ana, ben] = start(new_visitor)
    page = browser_of(ana)
    page.route("**/events", lambda route: None)  # As after a phone's sleep: open, and dead.
    page.clock.install()
    page.reload()
    played = finish_turn(ben)

    page.clock.fast_forward(45_000)

    expect(page.locator("#pile")).to_have_attribute("data-card", played)


@pytest.mark.usefixtures("_network_fails")
def test_a_server_restart_ends_the_stream_and_loses_nothing(tmp_path, browser_of):
    with Server(tmp_path) as server, server.visitor() as ana, server.visitor() as ben:
        start(iter([ana, ben]).__next__)
        page = browser_of(ana)
        with page.expect_response("**/events"):
            page.reload()

        server.stop()
        expect(page.locator("#table-warning")).to_contain_text("Out of touch")
        server.start()
        played = finish_turn(ben)

        expect(page.locator("#pile")).to_have_attribute("data-card", played)
        expect(page.locator("#table-warning")).to_be_empty()
        assert "Traceback" not in server.log


@pytest.mark.usefixtures("_network_fails")
@pytest.mark.parametrize("arrives", [True, False])
def test_a_message_whose_answer_is_lost_is_sent_once(new_visitor, browser_of, arrives):
    address, [ana, ben] = gather(new_visitor)
    page = browser_of(ana)
    draft, problem = page.get_by_label("Your message"), page.locator("#chat-problem")

    def cut_off(route):
        if route.request.method != "POST":
            return route.continue_()
        if arrives:
            route.fetch()
        return route.abort()

    page.route(f"**{address}", cut_off)
    draft.fill(" Hello  there")
    draft.press("Enter")
    if not arrives:
        expect(problem).to_contain_text("wasn’t sent")
        page.unroute(f"**{address}")
        draft.press("Enter")

    expect(draft).to_have_value("")
    expect(problem).to_be_empty()
    expect(page.locator("#chat-messages .message__text")).to_have_text(["Hello there"])
    assert len(ben.get(address).all(".message")) == 1


@pytest.mark.usefixtures("_network_fails")
def test_a_hand_over_with_no_network_can_be_tried_again(new_visitor, browser_of):
    _, [ana, _] = start(new_visitor)
    page = browser_of(ana, phone=True)
    page.context.set_offline(True)

    page.get_by_role("button", name="This table").tap()
    page.get_by_role("button", name="Let a bot play for me").tap()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").tap()

    expect(page.get_by_role("button", name="Take my seat back")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()


@pytest.mark.usefixtures("_network_fails")
def test_sitting_down_with_no_network_keeps_the_name(new_visitor, phone):
    address, _ = gather(new_visitor, 1)
    phone.goto(address)
    wait_for_answers(phone)
    phone.route(f"**{address}", lambda route: route.abort())

    phone.get_by_label("Your name").fill("Ben")
    phone.get_by_role("button", name="Sit down").tap()

    expect(phone.locator("#table-warning")).to_contain_text("didn’t go through")
    expect(phone.get_by_label("Your name")).to_have_value("Ben")


def test_a_deleted_player_s_name_and_words_leave_an_open_page(new_visitor, browser_of):
    _, [ana, ben, _] = start(new_visitor, 3)
    finish_turn(ben)
    page = browser_of(ana)
    ben.act("say", text="Forget me")
    page.get_by_label("Your message").fill("Half typ")
    expect(page.locator("#chat-messages")).to_contain_text("Forget me")

    confirm(ben, "/you/delete/")

    expect(page.locator("body")).not_to_contain_text(re.compile("Ben|Forget me"))
    expect(page.get_by_label("Your message")).to_have_value("Half typ")


@pytest.mark.parametrize("listed", [False, True])
def test_a_page_that_comes_back_from_history_shows_the_present(new_visitor, browser_of, listed):
    _, [ana, ben] = start(new_visitor)
    if listed:
        ana.get("/tables/")
    page = browser_of(ana)
    stale = page.request.get(page.url).text()
    page.route("**/events", lambda route: None)
    page.goto("/rules/")
    finish_turn(ben)
    page.route(
        str(ana.page.response.url),
        lambda route: route.fulfill(body=stale, content_type="text/html"),
        times=1,
    )

    page.go_back()

    expect(page).to_have_title(re.compile("^Your turn"))
