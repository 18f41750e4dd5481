"""Limits on a connection that uvicorn's httptools protocol does not set by itself."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_CONNECTIONS = 12_000  # for each worker: its full share of streams, and room for pages
MAX_HEAD_BYTES = 32 * 1024
HEAD_SECONDS = 5
READ_SECONDS = 30
LAST_CALL_SECONDS = 0.5


class GuardedProtocol(HttpToolsProtocol):
    """Hangs up on a client whose headers are slow or endless, or that does not read its answer."""

    _timer: asyncio.TimerHandle | None = None
    _write_timer: asyncio.TimerHandle | None = None
    _reading_head = True
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MAX_CONNECTIONS:
            transport.abort()
        else:
            self._hang_up_in(HEAD_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_hang_up()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._reading_head:
            self._hang_up_in(HEAD_SECONDS)
            # Fed in two parts, so that a body in the same packet does not count as headers.
            room = MAX_HEAD_BYTES - self._head_bytes
            head, data = data[:room], data[room:]
            self._head_bytes += len(head)
            super().data_received(head)
        if self.transport.is_closing():
            return
        if self._head_bytes >= MAX_HEAD_BYTES:
            self.send_400_response("The request's headers are too large.")
        elif data:
            super().data_received(data)

    def on_headers_complete(self) -> None:
        self._reading_head = False
        self._head_bytes = 0
        self._cancel_hang_up()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._reading_head = True

    def pause_writing(self) -> None:
        super().pause_writing()
        self._write_timer = self.loop.call_later(READ_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._write_timer:
            self._write_timer.cancel()

    def shutdown(self) -> None:
        """Give an idle connection a last call: its next request may already be on the way."""
        self.retire(within=LAST_CALL_SECONDS)
        if self.cycle is not None:
            self.cycle.keep_alive = False
        self.loop.call_later(LAST_CALL_SECONDS, super().shutdown)

    def _hang_up_in(self, seconds: float) -> None:
        if self._timer is None:
            self._timer = self.loop.call_later(seconds, self.transport.abort)

    def _cancel_hang_up(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
