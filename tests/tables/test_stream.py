"""The stream handler and its watcher, on the test's database: SQLite or PostgreSQL."""

import asyncio
import queue
import threading
from dataclasses import replace

import pytest
from django.db import OperationalError, connection, transaction

from accounts.models import Player
from dailydeal.http import limits
from dailydeal.tables.changes import chat, lobby
from dailydeal.tables.forms import NewTableForm
from dailydeal.tables.live import feeds, stream, watcher
from dailydeal.tables.live.roll_call import RollCall
from testkit.server import wait_until

pytestmark = pytest.mark.django_db(transaction=True)

PATIENCE = 120


class Listener:
    """One request to the handler, as an ASGI server would make it."""

    def __init__(self, worker, code, method, address):
        self._loop, self._gone, self._sent = worker.loop, asyncio.Event(), queue.Queue()
        scope = {"method": method, "path": f"/t/{code}/events", "client": (address, 1)}
        scope["headers"] = []
        serving = worker.streams.serve(scope, self._receive, self._send)
        self.served = asyncio.run_coroutine_threadsafe(serving, worker.loop)
        start = self._sent.get(timeout=PATIENCE)
        self.status, self.headers = start["status"], dict(start["headers"])

    def read(self):
        return self._sent.get(timeout=PATIENCE)["body"].decode()

    def hang_up(self):
        self._loop.call_soon_threadsafe(self._gone.set)
        self.served.result(timeout=PATIENCE)

    async def _receive(self):
        await self._gone.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message):
        self._sent.put(message)


class Worker:
    def __init__(self):
        self.loop, self._listeners = asyncio.new_event_loop(), []
        self.streams = stream.Streams(RollCall(), most=3)
        self._thread = threading.Thread(target=self.loop.run_forever)
        self._thread.start()

    def listen(self, code, method="GET", address="127.0.0.1"):
        self._listeners.append(Listener(self, code, method, address))
        return self._listeners[-1]

    def stop(self):
        self.streams.close_all()
        for listener in self._listeners:
            listener.served.result(timeout=PATIENCE)
        wait_until(lambda: not watcher_threads())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()


def watcher_threads():
    return [thread for thread in threading.enumerate() if thread.name == "table-watcher"]


@pytest.fixture
def worker(transactional_db, monkeypatch):
    """However slow the machine, it neither repeats itself nor gives up on a first read."""
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(stream, "FIRST_READ_SECONDS", PATIENCE)
    worker = Worker()
    yield worker
    worker.stop()


def new_table():
    form = NewTableForm({"name": "Ana"})
    assert form.is_valid()
    return lobby.open_table(Player.objects.create(), "Ana", form.settings())


def change(table):
    chat.say(table, table.host.player_id, "A secret")


def test_a_stream_carries_its_table_s_version_and_nothing_else(worker):
    table, other = new_table(), new_table()
    first, second = worker.listen(table.code), worker.listen(table.code.upper())
    assert (first.status, first.headers[b"content-type"]) == (200, b"text/event-stream")
    assert first.read() == second.read() == "data: 1\n\n"

    change(other)
    change(table)

    assert first.read() == second.read() == "data: 2\n\n"
    assert len(watcher_threads()) == 1


def test_a_change_that_was_undone_is_not_announced(worker):
    table = new_table()
    listener = worker.listen(table.code)
    listener.read()

    with transaction.atomic():
        change(table)
        change(table)
        transaction.set_rollback(True)
    change(table)

    assert listener.read() == "data: 2\n\n"


def test_a_quiet_stream_repeats_itself(worker, monkeypatch):
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.01)
    listener = worker.listen(new_table().code)

    assert [listener.read() for _ in range(3)] == ["data: 1\n\n"] * 3


def test_a_change_made_while_the_database_was_lost_is_announced(worker, monkeypatch):
    monkeypatch.setattr(watcher, "RECONNECT_SECONDS", 0.01)
    table = new_table()
    listener = worker.listen(table.code)
    listener.read()
    lost, changed = threading.Event(), threading.Event()

    def lose_the_connection_and_the_news(feed, seconds):
        if not lost.is_set():
            connection.connection.close()
            lost.set()
            changed.wait()
            raise OperationalError
        return {}

    monkeypatch.setattr(type(feeds.for_database()), "wait", lose_the_connection_and_the_news)
    lost.wait()
    change(table)
    changed.set()

    assert listener.read() == "data: 2\n\n"


def test_a_deleted_table_s_stream_ends(worker, monkeypatch):
    monkeypatch.setattr(watcher, "REREAD_SECONDS", 0.01)
    table = new_table()
    listener = worker.listen(table.code)
    listener.read()

    table.delete()

    assert listener.read() == ""


def test_only_a_real_table_can_be_listened_to(worker):
    assert worker.listen("nosuchtable").status == 404
    assert worker.listen(new_table().code, "POST").status == 405


def test_a_full_worker_refuses_until_someone_hangs_up(worker):
    code = new_table().code
    listeners = [worker.listen(code) for _ in range(4)]
    assert [listener.status for listener in listeners] == [200, 200, 200, 503]

    listeners[0].hang_up()

    assert worker.listen(code).status == 200


def test_an_address_may_only_open_so_many(worker, monkeypatch, settings):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "STREAMS", replace(limits.STREAMS, count=1, seconds=10**9))
    code = new_table().code

    assert [worker.listen(code).status for _ in range(2)] == [200, 429]


def test_an_address_may_only_hold_so_many_open(worker, monkeypatch, settings):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "OPEN_STREAMS", 1)
    code = new_table().code
    first = worker.listen(code, address="2001:db8::1")

    assert worker.listen(code, address="2001:db8::2").status == 429
    assert worker.listen(code, address="192.0.2.1").status == 200

    first.hang_up()

    assert worker.listen(code, address="2001:db8::2").status == 200


def test_an_address_may_hold_any_number_with_the_limits_off(worker, monkeypatch, settings):
    settings.RATE_LIMITS = False
    monkeypatch.setattr(limits, "OPEN_STREAMS", 1)
    code = new_table().code

    assert [worker.listen(code).status for _ in range(2)] == [200, 200]


def test_stopping_ends_every_stream_and_admits_no_more(worker):
    code = new_table().code
    listener = worker.listen(code)
    listener.read()

    worker.streams.close_all()

    assert listener.read() == ""
    assert worker.listen(code).status == 503
