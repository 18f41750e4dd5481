"""A server whose clock is about to strike midnight."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import uvloop

from benchmarks.rush_players import rush
from testkit.server import Server

LEAD_SECONDS = 8
DAY = 24 * 60 * 60


def prepare_week(server: Server) -> None:
    """The deals that a running site has ready. Its stocks of extra deals and puzzles stay low."""
    with server:
        keeps_stocks = "--stock-seconds" in server.run("chores", "--help").stdout
        server.run("chores", *["--stock-seconds=0"] * keeps_stocks)


@contextmanager
def at_midnight(server: Server) -> Iterator[None]:
    """The server is started and used just before it. The block begins as the day changes."""
    strikes = time.time() + LEAD_SECONDS
    server.set_clock((time.time() // DAY + 1) * DAY - LEAD_SECONDS)
    with server:
        assert not uvloop.run(rush(server.port, per_second=20, seconds=1)).errors
        assert time.time() < strikes, "The server was too slow to start before midnight."
        time.sleep(strikes - time.time() + 0.1)
        yield
