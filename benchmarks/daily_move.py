"""The server's CPU for a daily move, beside the minimal Django view."""

import random
from statistics import fmean, median

from benchmarks.harness import Meter, is_quick, percentile, print_table, running_server, yardstick

WARM_UP_HANDS = 5


def main() -> None:
    hands = 20 if is_quick(__doc__) else 200
    rng = random.Random(0)
    first: list[float] = []
    middle: list[float] = []
    last: list[float] = []
    with running_server() as server, yardstick() as minimal:
        meter = Meter(server.workers)
        for hand in range(-WARM_UP_HANDS, hands):
            with server.visitor() as visitor:
                visitor.get("/")
                while moves := visitor.page.moves:
                    with meter(str(hand)):
                        visitor.move(rng.choice(moves), htmx=True)
                    minimal.sample()
                assert visitor.page.has("[data-result]")
            if hand >= 0:
                opening, *between, ending = meter.samples[str(hand)]
                first += [opening]
                middle += between
                last += [ending]
        unit = minimal.median
    kinds = {
        "Every move": first + middle + last,
        "The first, which makes the player": first,
        "Those between": middle,
        "The last, with result, board and review": last,
    }
    print_table(
        f"A daily move, in ms of server CPU. The minimal view takes {unit:.2f}",
        ["Move", "Median", "Mean", "p95", "Median ÷ minimal"],
        [
            [kind, median(ms), fmean(ms), percentile(ms, 95), median(ms) / unit]
            for kind, ms in kinds.items()
        ],
    )


if __name__ == "__main__":
    main()
