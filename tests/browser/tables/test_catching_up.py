"""A page that loses touch says so, and catches up by itself."""

import re

import pytest
from playwright.sync_api import expect

from testkit.server import Server
from tests.tables.helpers import start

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


@pytest.fixture
def _network_fails(expected_errors):
    expected_errors.extend(["net::ERR_", "htmx:sendError", "htmx:afterRequest", "status of 503"])


def finish_turn(visitor):
    """Returns the card that was played."""
    visitor.play_out(lambda moves: next((move for move in moves if move != "draw"), "draw"))
    return visitor.page.pile[0]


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
