"""The server's CPU for a daily move, beside the minimal Django view."""

import random
from statistics import fmean, median

from benchmarks.harness import (
    Meter,
    Yardstick,
    is_quick,
    percentile,
    print_table,
    running_server,
    yardstick,
)
from testkit.visitor import Visitor

WARM_UP_HANDS = 3

FIRST = "The first, which makes the player"
KNOWN = "To a position that someone has reached"
NEW = "To a position that nobody has"
LAST = "The last, with result, board and review"
LAST_NEW = "Of those, to an ending that nobody has reached"


def play_a_hand(
    visitor: Visitor, rng: random.Random, meter: Meter, minimal: Yardstick, reached: set[str]
) -> None:
    """At random, with each move's cost filed under its kind."""
    line = ""
    visitor.get("/")
    while moves := visitor.page.moves:
        move = rng.choice(moves)
        with meter("move"):
            page = visitor.move(move, htmx=True)
        minimal.sample()
        is_first, line = not line, f"{line} {move}"
        kind = FIRST if is_first else LAST if not page.moves else KNOWN if line in reached else NEW
        meter.samples[kind].append(meter.samples["move"][-1])
        if kind == LAST and line not in reached:
            meter.samples[LAST_NEW].append(meter.samples["move"][-1])
        reached.add(line)
    assert visitor.page.has("[data-result]")


def main() -> None:
    hands = 40 if is_quick(__doc__) else 300
    rng = random.Random(0)
    reached: set[str] = set()
    with running_server() as server, yardstick() as minimal:
        meter = Meter(server.workers)
        for hand in range(WARM_UP_HANDS + hands):
            if hand == WARM_UP_HANDS:
                meter.samples.clear()
            with server.visitor() as visitor:
                play_a_hand(visitor, rng, meter, minimal, reached)
        unit = minimal.median
    kinds = {"Every move": meter.samples["move"]}
    kinds |= {kind: meter.samples[kind] for kind in (FIRST, KNOWN, NEW, LAST, LAST_NEW)}
    print_table(
        f"A daily move, in ms of server CPU. The minimal view takes {unit:.2f}",
        ["Move", "Count", "Median", "Mean", "p95", "Median ÷ minimal"],
        [
            [kind, len(ms), median(ms), fmean(ms), percentile(ms, 95), median(ms) / unit]
            for kind, ms in kinds.items()
        ],
    )


if __name__ == "__main__":
    main()
