"""Tables on the real server, where requests really do arrive together and on different workers."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import islice

import psutil
import pytest

from testkit.server import wait_until
from tests.tables.helpers import gather, look, seated, start


@pytest.fixture
def new_visitor(server):
    with ExitStack() as visitors:
        yield lambda: visitors.enter_context(server.visitor())


def all_at_once(calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def test_of_six_who_take_the_last_seat_at_once_one_sits(new_visitor):
    address, [host] = gather(new_visitor, 1, seats=2)
    guests = [new_visitor() for _ in range(6)]
    look(address, guests)

    pages = all_at_once(
        [lambda g=g, n=n: g.act("sit", name=n) for g, n in zip(guests, "UVWXYZ", strict=True)]
    )

    assert sum("last seat has just been taken" in page.text() for page in pages) == 5
    assert len(seated(host.get(address))) == 2


def test_the_same_draw_sent_six_times_at_once_draws_one_card(new_visitor):
    _, [_, ben] = start(new_visitor)
    draw = ben.page.move_form("draw")

    pages = all_at_once([lambda: ben.send(draw, htmx=True)] * 6)

    assert [len(page.hand) for page in pages] == [8] * 6
    assert sum("moved on" in page.text() for page in pages) == 5


def test_a_new_browser_that_sends_one_form_six_times_at_once_opens_one_table(new_visitor):
    ana = new_visitor()
    form = ana.get("/tables/new/").form("input[name=name]", name="Ana")

    pages = all_at_once([lambda: ana.http.post(form.url, data=form.fields)] * 6)

    assert len({page.headers["Location"] for page in pages}) == 1
    assert len(ana.get("/tables/").all(".table-list a")) == 1


@pytest.mark.parametrize("action", ["add-bot", "free-seat", "say", "start", "resign"])
def test_a_form_sent_six_times_at_once_acts_once_and_always_succeeds(new_visitor, action):
    address, [ana, _] = gather(new_visitor)
    form, version = ana.page.form(f"[value={action}]", text="Hi"), int(ana.page.data("version"))

    answers = all_at_once([lambda: ana.http.post(form.url, data=form.fields)] * 6)

    assert [answer.status_code for answer in answers] == [303] * 6
    assert int(ana.get(address).data("version")) == version + 1


def test_chatting_while_both_players_delete_their_data_never_deadlocks(new_visitor):
    for _ in range(10):
        _, players = start(new_visitor)
        forms = [(player, player.page.form("[value=say]", text="Bye")) for player in players]
        forms += [
            (player, player.get("/you/delete/").form("main form button")) for player in players
        ]

        answers = all_at_once([partial(who.http.post, it.url, data=it.fields) for who, it in forms])

        assert max(answer.status_code for answer in answers) < 500


def test_a_move_made_on_one_worker_reaches_a_stream_on_the_other(server, new_visitor):
    address, [_, ben] = start(new_visitor)
    draw, version = ben.page.move_form("draw"), int(ben.page.data("version"))
    first, second = server.workers

    with ExitStack() as streams:
        # A stopped worker accepts nothing, so the other must take the connection.
        with paused(server, first):
            response = streams.enter_context(new_visitor().http.stream("GET", f"{address}events"))
            lines = filter(None, response.iter_lines())
            assert next(lines) == f"data: {version}"
        mover = new_visitor()
        mover.http.cookies = ben.http.cookies
        with paused(server, second):
            mover.send(draw, htmx=True)

        news = (line for line in islice(lines, 10) if line != f"data: {version}")  # not a heartbeat
        assert next(news) == f"data: {version + 1}"


def test_a_stream_and_a_ping_each_say_who_is_here(server, new_visitor):
    address, [ana, ben] = start(new_visitor)
    open_pages = (
        "from dailydeal.tables.models import Table\n"
        f"seating = Table.find({address.split('/')[2]!r}).seating\n"
        "print(*(place.name for place in seating if place.here_until is None))"
    )

    def both_are_heard():
        with ana.http.stream("GET", f"{address}events"):
            assert ben.http.head(f"{address}events").status_code == 204
            return server.python(open_pages) == "Ana Ben"

    wait_until(both_are_heard, 300)


@contextmanager
def paused(server, worker):
    try:
        with no_writer(server):  # A worker writes its roll unasked, and must not stop midway.
            worker.suspend()
            wait_until(lambda: worker.status() == psutil.STATUS_STOPPED)
        yield
    finally:
        worker.resume()


@contextmanager
def no_writer(server):
    """On PostgreSQL, one writer holds up no other, and this file is an empty one."""
    with closing(sqlite3.connect(server.data_dir / "db.sqlite3", timeout=60)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield
