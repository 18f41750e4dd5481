"""CPU to find puzzles of each depth, and the most that a request asks of the solver."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from benchmarks.harness import is_quick, percentile, print_table
from dailydeal.coach import Tactic
from dailydeal.puzzles.proving import DEPTHS, Proved, find, refute, wins

STOCK = 5000


def refutations_ms(puzzle: Proved) -> list[float]:
    """A wrong first move costs most: it is judged, and two lines are played to their ends."""
    hand, times = puzzle.position.hand(), []
    for move in hand.legal_moves():
        start = time.process_time()
        if not wins(hand, move):
            refute(hand, move)
            times.append(1000 * (time.process_time() - start))
    return times


def search(depth: int, count: int) -> tuple[float, list[float], list[Tactic]]:
    """The seconds that finding them took, each refutation's ms, and their themes."""
    start = time.process_time()
    puzzles = find(seed=1000 + depth, count=count, depths=[depth])
    seconds = time.process_time() - start
    times = [ms for puzzle in puzzles for ms in refutations_ms(puzzle)]
    return seconds, times, [theme for puzzle in puzzles for theme in puzzle.themes]


def main() -> None:
    each = 20 if is_quick(__doc__) else -(-STOCK // len(DEPTHS))
    find(seed=0, count=1)
    rows, total, themes = [], 0.0, Counter[Tactic]()
    with ProcessPoolExecutor() as pool:
        searches = {depth: pool.submit(search, depth, each) for depth in reversed(DEPTHS)}
    for depth in DEPTHS:
        seconds, times, found = searches[depth].result()
        total += seconds
        themes.update(found)
        rows.append((depth, 1000 * seconds / each, percentile(times, 50), max(times)))
    print_table(
        f"{each * len(DEPTHS):,} puzzles in {total:.0f} s of CPU",
        ["Only-moves", "ms to find one", "ms to refute, median", "Most"],
        rows,
    )
    print_table("Their themes", ["Theme", "Puzzles"], themes.most_common())


if __name__ == "__main__":
    main()
