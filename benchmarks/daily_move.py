"""The server's CPU for a daily move beside the minimal Django view, and for a whole hand.

Each day's deal is played at random by new players, so every hand is ranked.
"""

import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import fmean, median

from benchmarks.harness import (
    Meter,
    Yardstick,
    checkouts,
    new_server,
    options,
    percentile,
    print_table,
    progress,
    yardstick,
)
from testkit.server import Server

DAY = 24 * 60 * 60
WARM_UP_HANDS = 5

PAGE = "The page"
FIRST = "The first move, which makes the player"
MIDDLE = "A move in mid-hand"
LAST = "The last, with result, board and review"


class Site:
    """A server, and its CPU in ms for each kind of request and for each whole hand."""

    def __init__(self, name: str, server: Server) -> None:
        self.name, self.server = name, server
        self.requests: dict[str, list[float]] = defaultdict(list)
        self.hands: list[float] = []
        self._rng = random.Random(0)

    @contextmanager
    def running(self, days_on: int) -> Iterator[None]:
        self.server.set_clock((time.time() // DAY + days_on + 0.5) * DAY)
        with self.server:
            for _ in range(WARM_UP_HANDS):
                self._play()
            yield
            self.server.stop()

    def play_a_hand(self, minimal: Yardstick) -> None:
        page, first, *middle, last = costs = self._play()
        for kind, ms in {PAGE: [page], FIRST: [first], MIDDLE: middle, LAST: [last]}.items():
            self.requests[kind] += ms
        self.hands.append(sum(costs))
        minimal.sample(len(costs))

    def _play(self) -> list[float]:
        meter = Meter(self.server.workers)
        with self.server.visitor() as visitor:
            with meter("hand"):
                visitor.get("/")
            while moves := visitor.page.moves:
                form = visitor.page.move_form(self._rng.choice(moves))
                with meter("hand"):
                    visitor.send(form, htmx=True)
            assert visitor.page.data("streak") == "1"
        return meter.samples["hand"]


def main() -> None:
    given = options(__doc__)
    deals, hands = (3, 15) if given.quick else (7, 60)

    with ExitStack() as stack:
        minimal = stack.enter_context(yardstick())
        sites = [
            Site(name, stack.enter_context(new_server(checkout)))
            for name, checkout in checkouts(given.against).items()
        ]
        for day in range(deals):
            progress(f"deal {day + 1} of {deals}")
            with ExitStack() as running:
                for site in sites:
                    running.enter_context(site.running(day))
                for site in sites * hands:
                    site.play_a_hand(minimal)
    report(sites, minimal.mean, deals)


def report(sites: list[Site], unit: float, deals: int) -> None:
    for site in sites:
        moves = [ms for kind in (FIRST, MIDDLE, LAST) for ms in site.requests[kind]]
        print_table(
            f"{site.name}: ms of server CPU over {deals} deals. The minimal view takes {unit:.2f}",
            ["Request", "Count", "Mean", "Median", "p95", "Mean ÷ minimal"],
            [
                [kind, len(ms), fmean(ms), median(ms), percentile(ms, 95), fmean(ms) / unit]
                for kind, ms in (site.requests | {"Every move": moves}).items()
            ],
        )
    print_table(
        "A whole hand, from the page to the result",
        ["Site", "Hands", "Requests in each", "Mean, ms"],
        [
            [
                site.name,
                len(site.hands),
                sum(map(len, site.requests.values())) / len(site.hands),
                fmean(site.hands),
            ]
            for site in sites
        ],
    )


if __name__ == "__main__":
    main()
