"""What the page does by itself: the turn clock, and a reaction that comes and goes."""

from playwright.sync_api import expect

from tests.browser.tables.helpers import let_time_pass, wait_for_answers
from tests.tables.helpers import start


def test_an_open_page_has_a_bot_move_once_the_clock_has_run_out(server, new_visitor, browser_of):
    address, [ana, ben] = start(new_visitor, rules="classic", clock=60)
    let_time_pass(server, address, seconds=60)

    page = browser_of(ana, phone=True)

    expect(page.locator("#table[data-to-play]")).to_be_visible()
    assert "a bot moved for you" in ben.get(address).text(".table-news")


def test_the_page_counts_down_and_asks_again_at_the_deadline(server, new_visitor, browser_of):
    address, [ana, _] = start(new_visitor, clock=60)
    let_time_pass(server, address, seconds=-3600)  # However slow the machine, time is left.
    page, asked = browser_of(ana), []

    def nothing_new(route):
        asked.append(route)
        route.fulfill(status=204, headers={"Table-Deadline": "2"})

    page.route("**/events", lambda route: None)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto("about:blank")
    page.route(lambda url: "unless=" in url, nothing_new)
    page.goto(address)
    at_first = int(page.get_by_role("timer").inner_text())

    for seconds in range(1, 40):  # A silent stream would have it ask after 45.
        wait_for_answers(page)
        page.clock.run_for(1000)
        expect(page.get_by_role("timer")).to_have_text(str(at_first - seconds))
        if len(asked) > 2:
            break
    assert len(asked) > 2


def test_a_reaction_is_seen_and_read_out_at_the_other_seat(new_visitor, browser_of):
    _, [ana, ben] = start(new_visitor)
    here, there = browser_of(ana, phone=True), browser_of(ben)

    here.get_by_role("button", name="Well played").tap()

    expect(there.locator("#spoken")).to_contain_text("Ana: Well played")
    expect(there.locator(".reaction")).to_have_count(0)


def test_a_short_screen_keeps_the_reactions_behind_a_button(new_visitor, browser_of):
    _, [ana, _] = start(new_visitor)
    page = browser_of(ana, phone=True, viewport={"width": 320, "height": 568})
    expect(page.locator("#reactions")).to_be_hidden()

    page.get_by_role("button", name="React").tap()
    page.get_by_role("button", name="Well played").tap()

    expect(page.locator("#reactions")).to_be_hidden()
