"""Runs Django's WSGI handler in a few threads, which no slow client can hold."""

import asyncio
import io
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import quote_from_bytes

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from a2wsgi.wsgi import Body, build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

THREADS = 4
MAX_WAITING = 1000
WAIT_SECONDS = 5
PRINTABLE_ASCII = bytes(range(33, 127))


@dataclass(frozen=True)
class Answer:
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class TurnedAway(Exception):
    """A request that is answered without Django."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        headers = [("content-type", "text/plain; charset=utf-8"), ("cache-control", "no-store")]
        self.answer = Answer(status, headers, message.encode())


class TooLarge(TurnedAway):
    def __init__(self) -> None:
        super().__init__(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That was too much to send at once.")


class CutShort(TurnedAway):
    def __init__(self) -> None:
        super().__init__(HTTPStatus.BAD_REQUEST, "Only part of that arrived. Please try again.")


class Busy(TurnedAway):
    def __init__(self) -> None:
        super().__init__(HTTPStatus.SERVICE_UNAVAILABLE, "The site is busy. Please try again.")


class Pool:
    """An ASGI application. A request enters a thread whole, and its answer leaves whole.

    a2wsgi's own WSGIMiddleware streams both instead. That parks the thread on the event loop
    for every chunk, which lets a slow client hold it and costs four hand-overs on every move.
    """

    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="django")
        self._waiting = 0

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        try:
            answer = await self._queue(_environ(scope, await _read_body(scope, receive)))
        except TurnedAway as refusal:
            answer = refusal.answer
        headers = [
            (name.encode(), value.strip().encode("latin-1")) for name, value in answer.headers
        ]
        await send({"type": "http.response.start", "status": answer.status, "headers": headers})
        await send({"type": "http.response.body", "body": answer.body})

    async def _queue(self, environ: dict[str, Any]) -> Answer:
        if self._waiting >= MAX_WAITING:
            raise Busy
        self._waiting += 1
        try:
            deadline = time.monotonic() + WAIT_SECONDS
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, self._answer, environ, deadline)
        finally:
            self._waiting -= 1

    def _answer(self, environ: dict[str, Any], deadline: float) -> Answer:
        # Behind a locked database the queue would otherwise outlast everyone's patience.
        if time.monotonic() > deadline:
            raise Busy
        headers: list[tuple[str, str]] = []

        def start_response(status: str, response_headers: list[tuple[str, str]]) -> None:
            headers.extend(response_headers)

        response: Any = self._django(environ, start_response)  # type: ignore[arg-type]
        try:
            return Answer(response.status_code, headers, b"".join(response))
        finally:
            response.close()


async def _read_body(scope: HTTPScope, receive: Receive) -> bytes:
    """The whole body. GuardedProtocol hangs up on one that is slow to come."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        raise TooLarge
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message["body"]
        if len(body) > limit:
            raise TooLarge
        if not message["more_body"]:
            return body
    raise CutShort  # Half a form must not be taken for a whole one.


def _environ(scope: HTTPScope, body: bytes) -> dict[str, Any]:
    # a2wsgi decodes the query as ASCII, but uvicorn lets any byte through.
    scope["query_string"] = quote_from_bytes(scope["query_string"], PRINTABLE_ASCII).encode()
    environ = cast("dict[str, Any]", build_environ(scope, cast("Body", io.BytesIO(body))))
    environ["CONTENT_LENGTH"] = str(len(body))  # Django takes a chunked body for an empty one.
    return environ
