import re

from playwright.sync_api import expect

from testkit import tour


def test_going_back_to_an_address_that_htmx_set_shows_the_whole_page(server, desktop):
    with server.visitor() as player:
        stops = tour.daily_deal(lambda: player)
        next(stop for stop in stops if stop.name == "review").open_in(desktop)
    desktop.get_by_role("link", name="Next turn").click()
    expect(desktop).to_have_url(re.compile(r"at=1$"))
    desktop.get_by_role("link", name="Skip to content").press("Enter")
    expect(desktop).to_have_url(re.compile(r"#main$"))
    with desktop.expect_response(re.compile(r"at=1$")) as answer:
        desktop.evaluate("history.back()")
    assert "hx-request" not in answer.value.request.headers
    expect(desktop.locator("main #review")).to_be_visible()
