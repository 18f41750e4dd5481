"""Runs Django's WSGI handler in a few threads, which no slow client can hold."""

import asyncio
import io
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, cast

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.utils import translation
from django.utils.translation import gettext_noop

from dailydeal.appearance.languages import language_of
from dailydeal.http import long_work
from dailydeal.http.request import Request

THREADS = 4
MAX_WAITING = 1000
WAIT_SECONDS = 5
TOO_LARGE = 413, gettext_noop("That was too much to send at once.")
BUSY = 503, gettext_noop("The site is busy. Please try again.")

Answer = tuple[int, list[tuple[str, str]], bytes]


class Pool:
    """An ASGI application. Unlike the usual adapters, it hands over whole requests and answers."""

    def __init__(self, django: Any) -> None:
        self._quick = _Threads(django, THREADS, long_work.QUICK)
        self._apart = _Threads(django, 1, long_work.APART)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        environ = _environ(scope)
        limit, stated = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, environ.get("HTTP_CONTENT_LENGTH", 0)
        body, more = b"", True
        while more and max(int(stated), len(body)) <= limit:
            message = await receive()
            if message["type"] == "http.disconnect":
                return  # Half a form must not be taken for a whole one.
            body, more = body + message["body"], message["more_body"]
        if more or len(body) > limit:
            status, headers, body = _refusal(environ, *TOO_LARGE)
        else:
            environ |= {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))}
            status, headers, body = await self._answer(environ) or _refusal(environ, *BUSY)
        encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": status, "headers": encoded})
        await send({"type": "http.response.body", "body": body})

    async def _answer(self, environ: dict[str, Any]) -> Answer | None:
        first = environ.copy()
        answer = await self._quick.queue(first)
        return await self._apart.queue(environ) if long_work.PUT_OFF in first else answer


class _Threads:
    def __init__(self, django: Any, count: int, kind: str) -> None:
        self._django, self._kind = django, kind
        self._threads = ThreadPoolExecutor(count, thread_name_prefix=f"django-{kind}")
        self._waiting = 0

    async def queue(self, environ: dict[str, Any]) -> Answer | None:
        if self._waiting >= MAX_WAITING:
            return None
        self._waiting += 1
        try:
            loop, deadline = asyncio.get_running_loop(), time.monotonic() + WAIT_SECONDS
            return await loop.run_in_executor(self._threads, self._run, environ, deadline)
        finally:
            self._waiting -= 1

    def _run(self, environ: dict[str, Any], deadline: float) -> Answer | None:
        if time.monotonic() > deadline:  # Behind a locked database, the queue outlasts patience.
            return None
        environ[long_work.THREAD] = self._kind
        headers: list[tuple[str, str]] = []
        response = self._django(environ, lambda status, given: headers.extend(given))
        with closing(response):
            return response.status_code, headers, b"".join(response)


def _environ(scope: Any) -> dict[str, Any]:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": (scope["client"] or [""])[0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "wsgi.url_scheme": scope["scheme"],
    }
    for name, value in scope["headers"]:
        if b"_" not in name:  # It would pass for a header with a hyphen.
            key, text = "HTTP_" + name.decode().upper().replace("-", "_"), value.decode("latin-1")
            separator = "; " if name == b"cookie" else ","
            environ[key] = environ[key] + separator + text if key in environ else text
    return environ | {"CONTENT_TYPE": environ.pop("HTTP_CONTENT_TYPE", "")}


def _refusal(environ: dict[str, Any], status: int, message: str) -> Answer:
    request = WSGIRequest(environ | {"wsgi.input": io.BytesIO(), "CONTENT_TYPE": ""})
    headers = [("content-type", "text/plain; charset=utf-8"), ("cache-control", "no-store")]
    with translation.override(language_of(cast("Request", request))):
        return status, headers, translation.gettext(message).encode()
