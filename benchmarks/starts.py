"""How long a start and a restart take, and the first requests after a start and after midnight."""

import shutil
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack

from benchmarks.harness import is_quick, new_server, print_table, progress
from benchmarks.midnight import at_midnight
from testkit.server import Server, wait_until

STREAMS = 50


def seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def start_and_fetch(server: Server) -> None:
    server.start()
    with server.visitor() as player:
        assert player.get("/").moves


def restart(server: Server) -> None:
    server.stop()
    start_and_fetch(server)


def reload(server: Server) -> None:
    old = set(server.workers)
    server.process.send_signal(signal.SIGHUP)
    wait_until(lambda: old.isdisjoint(server.workers))


def with_streams_open(server: Server, action: Callable[[Server], None]) -> float:
    with ExitStack() as stack:
        host = stack.enter_context(server.visitor())
        host.get("/tables/new/")
        table = host.submit("[name=seats]", name="Ana").path
        for _ in range(STREAMS):
            stack.enter_context(host.http.stream("GET", f"{table}events"))
        return seconds(lambda: action(server))


def first_requests(server: Server) -> list[float]:
    """A visitor's wait, in ms, for the deal, a move, the board and a full game."""
    with server.visitor() as player:
        pages = [player.get("/"), player.move(player.page.moves[0], htmx=True)]
        pages += [player.get("/board/"), player.get("/play/")]
    return [page.response.elapsed.total_seconds() * 1000 for page in pages]


def main() -> None:
    is_quick(__doc__)
    with new_server(WEB_CONCURRENCY="2", CHORES="on", TIME_ZONE="UTC") as server:
        progress("a first start, with nothing compiled")
        shutil.rmtree(server.data_dir)
        try:
            times = {"First start, to the first page": seconds(lambda: start_and_fetch(server))}
            server.run("chores", "--stock-seconds=0")
            server.stop()
            times["Later start, to the first page"] = seconds(lambda: start_and_fetch(server))
            times[f"Reload with {STREAMS} streams"] = with_streams_open(server, reload)
            times[f"Stop and start with {STREAMS} streams"] = with_streams_open(server, restart)
            server.stop()
            server.environment["WEB_CONCURRENCY"] = "1"
            server.start()
            wait_until(lambda: server.chores)
            waits = {"After a start": first_requests(server), "Warm": first_requests(server)}
        finally:
            server.kill()
        progress("waiting for midnight")
        with at_midnight(server):
            waits["After midnight"] = first_requests(server)

    print_table("Starting and restarting", ["", "Seconds"], times.items())
    print_table(
        "The first visitor's wait, ms",
        ["", "Today's deal", "A move", "The board", "A full game"],
        [(when, *ms) for when, ms in waits.items()],
    )


if __name__ == "__main__":
    main()
