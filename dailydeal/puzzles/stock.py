"""Making puzzles, and how many the site wants."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter

from django.db.models import Max

from dailydeal import spare_time
from dailydeal.puzzles import proving, rating
from dailydeal.puzzles.models import Progress, Puzzle
from dailydeal.puzzles.proving import Proved
from dailydeal.puzzles.tracks import Kind

BATCH = 36
# A new site waits for these, so they leave out the deepest, which are slow to find.
FIRST_BATCH, FIRST_DEPTHS = 48, (1, 1, 1, 2, 2, 3, 3, 4)
LEAST = 6_000
MOST = 60_000
# The scarcest sort, counting puzzles of one depth, is an eighteenth of the stock. The keenest
# player could have had only those, and must still find some to spare.
SHARE_OF_SCARCEST = 18
SPARE = 100


def wanted() -> int:
    keenest = Progress.objects.aggregate(most=Max("finished", default=0))["most"]
    return min(max(LEAST, SHARE_OF_SCARCEST * (int(keenest) + SPARE)), MOST)


def add_first_batch() -> None:
    add(proving.find(0, FIRST_BATCH, FIRST_DEPTHS))


def add_batch() -> None:
    """The size of the stock is the seed, so each batch is new."""
    seed = Puzzle.objects.count()
    add(spare_time.make(lambda: proving.find(seed, BATCH)))


def add(found: Iterable[Proved]) -> None:
    """The easiest first. A position that is already stored keeps its kind and its rating."""
    Puzzle.objects.bulk_create(_sorted_into_kinds(found), ignore_conflicts=True)


def _sorted_into_kinds(found: Iterable[Proved]) -> Iterator[Puzzle]:
    """Of each depth, counting takes every other one of the smaller two thirds."""
    in_order = sorted(found, key=lambda proved: (proved.depth, _cards(proved)))
    for _, group in groupby(in_order, attrgetter("depth")):
        alike = list(group)
        for place, proved in enumerate(alike):
            is_counting = place % 2 and place < len(alike) * 2 / 3
            yield _puzzle(proved, Kind.COUNTING if is_counting else Kind.OPEN)


def _cards(proved: Proved) -> int:
    return sum(proved.position.hand().hand_sizes)


def _puzzle(proved: Proved, kind: Kind) -> Puzzle:
    puzzle = Puzzle(
        position=str(proved.position),
        kind=kind,
        depth=proved.depth,
        theme_keys=f" {' '.join(sorted(proved.themes))} ",
    )
    puzzle.rate(
        rating.of_new_puzzle(
            proved.depth,
            _cards(proved),
            counting=kind is Kind.COUNTING,
            action_cards=proved.position.hand().rules.action_cards,
        )
    )
    return puzzle
