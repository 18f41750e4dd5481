"""What the site's benchmarks share: a real server, a meter for its CPU, and a printed table."""

import argparse
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import psutil

from testkit.server import CHECKOUT, Server

DEAL_KEY = "a deal key for the benchmarks"


def options(description: str | None) -> argparse.Namespace:
    """Read the command line that every benchmark has."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--quick", action="store_true", help="a short run, for a rough figure")
    against = "another checkout, which daily_move and midnight_rush then measure as well"
    parser.add_argument("--against", type=lambda path: Path(path).resolve(), help=against)
    return parser.parse_args()


def is_quick(description: str | None) -> bool:
    return bool(options(description).quick)


def progress(message: str) -> None:
    print(f"… {message}", file=sys.stderr, flush=True)


@contextmanager
def new_server(checkout: Path = CHECKOUT, /, **settings: str) -> Iterator[Server]:
    """A server on an empty folder, not yet started, so that `run` and `python` can fill it."""
    command = () if checkout == CHECKOUT else (sys.executable, str(checkout / "manage.py"))
    settings = {"DEAL_KEY": DEAL_KEY, "PYTHONPATH": str(checkout)} | settings
    with tempfile.TemporaryDirectory(prefix="dailydeal-bench-") as folder:
        yield Server(Path(folder), command, **settings)


def checkouts(against: Path | None) -> dict[str, Path]:
    return {"This checkout": CHECKOUT} | ({against.name: against} if against else {})


@contextmanager
def running_server(**settings: str) -> Iterator[Server]:
    """A started server with one worker and no rate limits, unless the settings say otherwise."""
    with new_server(**settings) as server, server:
        yield server


def cpu_ms(processes: Iterable[psutil.Process]) -> float:
    """CPU used so far by all of their threads. Linux only: elsewhere it comes in 10 ms ticks."""
    # What clock_getcpuclockid(3) computes. Python has no wrapper for it.
    clocks = [(~process.pid << 3) | 2 for process in processes]
    return sum(time.clock_gettime_ns(clock) for clock in clocks) / 1e6


def percentile(samples: Sequence[float], percent: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(len(samples) * percent / 100))]


class Meter:
    """The server's CPU in ms for what is done inside `with meter("name"):`, kept by name."""

    def __init__(self, processes: Sequence[psutil.Process]) -> None:
        self._processes = processes
        self.samples: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def __call__(self, name: str) -> Iterator[None]:
        before = cpu_ms(self._processes)
        yield
        time.sleep(0.001)  # The server tidies up after the client has its answer.
        self.samples[name].append(cpu_ms(self._processes) - before)

    def median(self, name: str) -> float:
        return statistics.median(self.samples[name])

    def p95(self, name: str) -> float:
        return percentile(self.samples[name], 95)


class Yardstick:
    """The minimal Django view. `sample` it between your requests, so both share the noise."""

    def __init__(self, server: Server) -> None:
        self._meter = Meter([psutil.Process(server.process.pid)])
        self._http = server.visitor().http

    def sample(self, times: int = 1) -> None:
        """After one request that is not counted, so that the processor's caches are warm."""
        self._move()
        time.sleep(0.001)
        for _ in range(times):
            with self._meter("move"):
                self._move()

    def _move(self) -> None:
        self._http.post("/", data={"row": "1"}).raise_for_status()

    @property
    def mean(self) -> float:
        return statistics.fmean(self._meter.samples["move"])

    @property
    def median(self) -> float:
        return self._meter.median("move")


@contextmanager
def yardstick() -> Iterator[Yardstick]:
    command = (sys.executable, "-m", "benchmarks.minimal_site")
    with (
        tempfile.TemporaryDirectory(prefix="dailydeal-bench-") as folder,
        Server(Path(folder), command, PYTHONPATH=str(CHECKOUT)) as server,
    ):
        yield Yardstick(server)


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table, ready for the docs."""
    lines = [list(headings), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    print(f"\n## {title}\n")
    for first, *rest in lines:
        cells = [first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]
        print(f"| {' | '.join(cells)} |", flush=True)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
