"""Pages that were opened before the server's midnight, and are still open after it."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from testkit import tour
from testkit.server import Server
from tests.browser.helpers import TO_THE_FRONT, hand_in, next_page, stays_on_coming_back

MIDNIGHT = datetime(2027, 3, 3, tzinfo=UTC)
TEN_MINUTES = timedelta(minutes=10)


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.set_clock((MIDNIGHT - TEN_MINUTES).timestamp())
    with server:
        yield server


def pass_midnight(server):
    server.stop()
    server.set_clock((MIDNIGHT + TEN_MINUTES).timestamp())
    server.start()


def test_each_page_moves_on_but_a_hand_in_progress_keeps_its_cards(server, new_page, new_visitor):
    def front_page_after(play):
        player, page = new_visitor(), new_page(phone=True)
        player.get("/")
        play(player)
        page.clock.install(time=datetime(2001, 1, 1, tzinfo=UTC))  # a device with the wrong date
        tour.Stop("the daily", player, "/").open_in(page)
        return page

    untouched = front_page_after(lambda player: None)
    finished = front_page_after(lambda player: player.play_out())
    playing = front_page_after(lambda player: player.move(player.page.moves[0]))
    first_title, cards = untouched.title(), hand_in(playing)

    playing.clock.set_system_time(datetime(2040, 1, 1, tzinfo=UTC))
    assert stays_on_coming_back(playing)

    pass_midnight(server)

    with next_page(untouched):
        untouched.evaluate(TO_THE_FRONT)
    expect(untouched).not_to_have_title(first_title)

    with next_page(finished):
        finished.clock.fast_forward("20:00")
    expect(finished).to_have_title(untouched.title())
    expect(finished.locator("[data-result]")).to_have_count(0)

    with next_page(playing):
        playing.evaluate(TO_THE_FRONT)
    expect(playing).to_have_url("/deal/2027-03-02/")
    expect(playing.locator("#table")).to_contain_text("01:00")
    assert hand_in(playing) == cards
