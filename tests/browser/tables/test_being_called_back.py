from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.tables.helpers import finish_turn
from tests.tables.helpers import gather, start


def test_the_header_s_count_follows_the_turn_and_a_nudge_leaves_with_it(new_visitor, browser_of):
    _, [ana, ben] = start(new_visitor, pace="slow")
    page = browser_of(ana, phone=True)
    count, nudge = page.locator("[data-your-turn]"), page.get_by_role("button", name="Nudge")
    expect(nudge).to_be_visible()
    expect(count).to_have_count(0)

    finish_turn(ben)
    expect(count).to_have_attribute("data-your-turn", "1")
    expect(count).to_be_visible()
    expect(nudge).to_have_count(0)

    ben.act("resign")
    expect(count).to_have_count(0)


def test_an_open_page_says_that_it_is_still_there(new_visitor, browser_of):
    _, [ana, _] = start(new_visitor)
    page = browser_of(ana)
    page.clock.install()
    page.reload()

    with page.expect_response(lambda response: response.request.method == "HEAD") as ping:
        page.clock.fast_forward(15_000)

    assert ping.value.status == 204


def test_a_host_who_is_changing_the_rules_is_still_at_the_table(new_visitor, browser_of):
    address, [ana, _] = gather(new_visitor)
    ana.get(f"{address}settings/")
    page = browser_of(ana)
    page.clock.install()
    page.reload()

    with page.expect_response(lambda response: response.request.method == "HEAD") as ping:
        page.clock.fast_forward(15_000)

    assert (ping.value.status, urlsplit(ping.value.url).path) == (204, f"{address}events")
