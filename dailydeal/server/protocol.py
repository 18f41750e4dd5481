"""Limits on a connection that uvicorn's httptools protocol does not set by itself."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

MAX_CONNECTIONS = 12_000  # for each worker: its full share of streams, and room for pages
MAX_HEADER_BYTES = 32 * 1024
MAX_PIPELINED = 16
SLICE_BYTES = 8 * 1024
REQUEST_SECONDS = 5
READ_SECONDS = 30
LAST_CALL_SECONDS = 0.5


class GuardedProtocol(HttpToolsProtocol):
    """Hangs up on a client whose request is slow or endless, or that does not read its answer."""

    _request_timer: asyncio.TimerHandle | None = None
    _read_timer: asyncio.TimerHandle | None = None
    _running: RequestResponseCycle | None = None
    _header_bytes = 0  # all of the request so far that is not body, trailers included

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_request_timer()
        if len(self.connections) > MAX_CONNECTIONS:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_request_timer()
        if self._running:
            # uvicorn tells only the last of several pipelined requests.
            self._running.disconnected = True
            self._running.message_event.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # In slices, so that the parser is stopped before it has stored much too much.
        for start in range(0, len(data), SLICE_BYTES):
            if self.transport.is_closing():
                return
            self._start_request_timer()
            part = data[start : start + SLICE_BYTES]
            self._header_bytes += len(part)
            super().data_received(part)
            if self._header_bytes > MAX_HEADER_BYTES or len(self.pipeline) > MAX_PIPELINED:
                self.send_400_response("The request is too large.")

    def on_body(self, body: bytes) -> None:
        self._header_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        self._stop_request_timer()
        super().on_message_complete()
        if self.cycle.response_complete:
            # The tail of a refused body has stopped uvicorn's idle timer. This starts it again.
            self.on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._read_timer = self.loop.call_later(READ_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._read_timer:
            self._read_timer.cancel()

    def shutdown(self) -> None:
        """Give an idle connection a last call: its next request may already be on the way."""
        self.retire(within=LAST_CALL_SECONDS)
        if self.cycle is not None:
            self.cycle.keep_alive = False
        self.loop.call_later(LAST_CALL_SECONDS, super().shutdown)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        super()._start_asgi_task(cycle, app)

    def _start_request_timer(self) -> None:
        if self._request_timer is None:
            self._request_timer = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _stop_request_timer(self) -> None:
        if self._request_timer is not None:
            self._request_timer.cancel()
            self._request_timer = None
