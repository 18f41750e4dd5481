"""Clients that are slow, endless or malformed are refused, and stall nobody."""

import asyncio
import re
import socket
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlencode

import pytest
import uvicorn
import uvloop
from django.http import HttpResponse
from uvicorn.server import ServerState

from dailydeal.server import pool, worker
from testkit.server import CHECKOUT

POST = b"POST /play/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"
UNFINISHED = [b"", POST, POST + b"Content-Length: 100\r\n\r\nmove="] * 20
PATIENCE = 120


@pytest.fixture
def connect(server):
    with ExitStack() as stack:

        def connect(opening):
            client = socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)
            stack.enter_context(client)
            with suppress(ConnectionError):
                client.sendall(opening)
            return client

        yield connect


def answer(client):
    """The start of the answer, which is empty if the server just hung up."""
    try:
        return client.recv(12)
    except ConnectionError:
        return b""


def test_slow_clients_are_cut_off_while_others_play(server, connect):
    slow = [connect(opening) for opening in UNFINISHED]
    with server.visitor() as player:
        player.get("/play/")
        assert player.move(player.page.moves[0]).status == 200
    assert {answer(client) for client in slow} == {b""}


def test_a_huge_body_is_refused_before_it_is_sent(connect):
    assert answer(connect(POST + b"Content-Length: 10000000000\r\n\r\n")) == b"HTTP/1.1 413"


def test_a_body_of_unstated_length_is_refused_once_it_is_too_long(connect):
    chunks = (b"400\r\n" + b"x" * 1024 + b"\r\n") * 17
    assert answer(connect(POST + b"Transfer-Encoding: chunked\r\n\r\n" + chunks)) == b"HTTP/1.1 413"


def test_endless_headers_are_refused(connect):
    assert answer(connect(POST + b"X-Padding: " + b"x" * 33_000)) == b"HTTP/1.1 400"


def test_endless_trailers_are_refused(connect):
    opening = POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\nX-Padding: "
    assert answer(connect(opening + b"x" * 33_000)) == b"HTTP/1.1 400"


def test_a_pile_of_requests_on_one_connection_is_refused(connect):
    request = b"GET /robots.txt HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"
    assert answer(connect(request * 100)) == b"HTTP/1.1 400"


def test_a_client_that_sends_all_of_a_huge_body_reads_why_and_can_go_on(server):
    with server.visitor() as player:
        assert player.http.post("/play/", data={"move": "x" * 5_000_000}).status_code == 413
        assert player.get("/play/").moves


def test_a_form_sent_in_chunks_is_read(server):
    with server.visitor() as player:
        form = player.get("/play/").move_form(player.page.moves[0])
        body = iter([urlencode(form.fields).encode()])
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        assert player.http.post(form.url, content=body, headers=headers).status_code == 303


@pytest.mark.parametrize(
    "request_line",
    [
        b"GET /?\xff\xfe=\x80",
        b"GET /\xff",
        b"GET /%ff%00/",
        b"GET //example.org/play",
        b"GET /static/../../secret_key",
        b"GET /static/%00",
        b"GET /t/%00/events",
        b"OPTIONS *",
        b"TRACE /",
        b"NONSENSE",
    ],
)
def test_a_malformed_request_gives_no_500(connect, request_line):
    status = answer(connect(request_line + b" HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"))
    assert status.startswith((b"HTTP/1.1 2", b"HTTP/1.1 4"))


def test_two_requests_sent_together_are_both_answered(connect):
    request = b"GET /robots.txt HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    client = connect(request + b"\r\n" + request + b"Connection: close\r\n\r\n")
    with client.makefile("rb") as answers:
        assert answers.read().count(b"HTTP/1.1 200") == 2


@pytest.mark.parametrize("kind", [b"a/b; charset=hex", b"a/b; charset*=nope''%41"])
def test_an_unreadable_content_type_is_refused(connect, kind):
    assert answer(connect(POST + b"Content-Type: " + kind + b"\r\n\r\n")) == b"HTTP/1.1 400"


def serve_one_client(application, client):
    """Run `client(reader, writer)` against a guarded uvicorn in this process."""

    async def both():
        config = uvicorn.Config(application, http=worker.Guard, lifespan="off", log_config=None)
        server = uvicorn.Server(config)
        listener = socket.create_server(("127.0.0.1", 0))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        serving = asyncio.create_task(server.serve([listener]))
        try:
            await asyncio.wait_for(client(reader, writer), PATIENCE)
        finally:
            writer.close()
            server.should_exit = server.force_exit = True
            await serving

    uvloop.run(both())


GET = b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"


def test_slow_clients_hold_no_thread(monkeypatch):
    monkeypatch.setitem(worker.SECONDS_TO, "send", 10 * PATIENCE)  # Nobody can wait them out.
    monkeypatch.setattr(pool, "WAIT_SECONDS", PATIENCE)
    begun, statuses = [], []

    def django(environ, start_response):
        start_response("200 OK", [])
        return HttpResponse()

    pages = pool.Pool(django)

    async def application(scope, receive, send):
        begun.append(scope)
        await pages(scope, receive, send)

    async def client(reader, writer):
        with ExitStack() as slow:
            for opening in UNFINISHED:
                _, other = await asyncio.open_connection(*writer.get_extra_info("peername"))
                slow.enter_context(closing(other)).write(opening)
            while len(begun) < sum(opening.endswith(b"move=") for opening in UNFINISHED):
                await asyncio.sleep(0.01)
            writer.write(GET)
            statuses.append(await reader.readline())

    serve_one_client(application, client)
    assert statuses == [b"HTTP/1.1 200 OK\r\n"]


@pytest.mark.parametrize("requests", [1, 2])
def test_a_client_that_does_not_read_is_cut_off_and_its_answer_is_told(monkeypatch, requests):
    monkeypatch.setitem(worker.SECONDS_TO, "read", 0.05)
    told = asyncio.Event()

    async def endless(scope, receive, send):
        await receive()
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": bytes(50_000_000), "more_body": True})
        if (await receive())["type"] == "http.disconnect":
            told.set()

    async def client(reader, writer):
        writer.write(GET * requests)
        await told.wait()

    serve_one_client(endless, client)
    assert told.is_set()


class StoppedClock(asyncio.SelectorEventLoop):
    """Its time moves only when it is told to wait."""

    now = 0

    def time(self):
        return self.now

    def wait(self, seconds):
        self.now += seconds
        self.run_until_complete(asyncio.sleep(0))


@pytest.fixture
def clock():
    with closing(StoppedClock()) as loop:
        yield loop


@pytest.fixture
def guard(clock):
    """A new connection to an application that refuses everything before it has been sent."""

    async def refuse(scope, receive, send):
        await send({"type": "http.response.start", "status": 413})
        await send({"type": "http.response.body"})

    config = uvicorn.Config(refuse, ws="none", log_config=None, timeout_keep_alive=3600)
    ours, theirs = socket.socketpair()
    with theirs:
        accepting = clock.connect_accepted_socket(
            lambda: worker.Guard(config, ServerState(), {}), ours
        )
        transport, guard = clock.run_until_complete(accepting)
        yield guard
        transport.abort()
        clock.wait(0)


def test_the_server_waits_as_long_as_the_page_however_old_the_connection(clock, guard):
    scripts = "".join(path.read_text() for path in (CHECKOUT / "static" / "js").rglob("*.js"))
    page_waits = max(map(int, re.findall(r"GIVE_UP_MS = ([\d_]+)", scripts))) / 1000
    clock.wait(worker.SECONDS_TO["send"] - 1)
    guard.data_received(POST)
    clock.wait(page_waits)
    assert not guard.transport.is_closing()
    clock.wait(worker.SECONDS_TO["send"])
    assert guard.transport.is_closing()


def test_a_connection_is_not_kept_for_ever_after_an_early_refusal(clock, guard):
    guard.data_received(POST + b"Content-Length: 4\r\n\r\n")
    clock.run_until_complete(asyncio.gather(*guard.tasks))
    guard.data_received(b"tail")
    assert not guard.transport.is_closing()
    clock.wait(worker.SECONDS_TO["send"])
    assert guard.transport.is_closing()
