"""Clients that are slow, endless or malformed are refused, and stall nobody."""

import select
import socket
from contextlib import ExitStack, suppress
from urllib.parse import urlencode

import pytest

POST = b"POST /play/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"


@pytest.fixture
def connect(server):
    with ExitStack() as stack:

        def connect(opening):
            client = socket.create_connection(("127.0.0.1", server.port), timeout=30)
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


def test_slow_clients_hold_no_thread_and_are_cut_off(server, connect):
    silent = [connect(b"") for _ in range(20)]
    slow_heads = [connect(POST) for _ in range(20)]
    slow_bodies = [connect(POST + b"Content-Length: 100\r\n\r\nmove=") for _ in range(20)]
    with server.visitor() as player:
        player.get("/play/")
        assert player.move(player.page.moves[0]).status == 200
    assert select.select(slow_bodies, [], [], 0)[0] == [], "the player had to wait for them"
    assert {answer(client) for client in silent + slow_heads + slow_bodies} == {b""}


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


def test_an_unknown_host_is_told_about_site_url(server):
    with server.visitor() as stranger:
        response = stranger.http.get("/", headers={"Host": "cards.example.org"})
    assert response.status_code == 400
    assert "SITE_URL" in response.text
