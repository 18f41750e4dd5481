"""A day's board. It reads the tally and a few rows of an index, however many have played."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from django.db import connection

from accounts.names import in_readers_language
from dailydeal.daily.models import Try
from dailydeal.daily.results import went_out

TOP_ROWS = 5
NEIGHBOURS = 2

# The ORM took 1.1 ms to build these, a third of the page, which every finisher opens.
RANKED = """
    SELECT daily_try.id, result, skill, name
    FROM daily_try JOIN accounts_player ON accounts_player.id = player_id
    WHERE deal_id = %(deal)s AND ranked
"""
# Best first. Among equals, whoever finished first.
DOWNWARD = "ORDER BY result DESC, finished_at, daily_try.id LIMIT %(size)s"
UPWARD = "ORDER BY result, finished_at DESC, daily_try.id DESC LIMIT %(size)s"
YOUR_FINISH = "(SELECT finished_at FROM daily_try WHERE id = %(you)s)"
TOP = f"{RANKED} {DOWNWARD}"
# Equals and the rest are asked for apart: one query with an OR could not seek the index.
ABOVE = (
    f"{RANKED} AND result = %(result)s AND finished_at < {YOUR_FINISH} {UPWARD}",
    f"{RANKED} AND result > %(result)s {UPWARD}",
)
ONWARD = (
    f"{RANKED} AND result = %(result)s AND finished_at >= {YOUR_FINISH} {DOWNWARD}",
    f"{RANKED} AND result < %(result)s {DOWNWARD}",
)

Ranked = tuple[int, int, int | None, str]
"""A ranked try's id, result, Skill and player's name."""


@dataclass(frozen=True, slots=True)
class Standing:
    """How many other players did better, the same and worse."""

    above: int
    level: int
    below: int

    @classmethod
    def among(cls, counts: Mapping[int, int], result: int, *, ranked: bool = True) -> Self:
        """`counts` is players by result. It includes this result only if that is `ranked`."""
        return cls(
            above=sum(count for other, count in counts.items() if other > result),
            level=max(counts.get(result, 0) - ranked, 0),
            below=sum(count for other, count in counts.items() if other < result),
        )

    @property
    def rank(self) -> int:
        """Ties share a rank."""
        return self.above + 1

    @property
    def others(self) -> int:
        return self.above + self.level + self.below

    @property
    def share_beaten(self) -> float | None:
        """Of the other players, or None if there are none."""
        return self.below / self.others if self.others else None

    @property
    def percent_beaten(self) -> int | None:
        """Rounded down, so that 100 means everyone."""
        return 100 * self.below // self.others if self.others else None


class Row(NamedTuple):
    rank: int
    name: str
    result: int
    skill: int | None
    is_you: bool


@dataclass(frozen=True)
class Board:
    deal_id: int
    counts: Mapping[int, int]
    """Ranked tries, by result."""

    @property
    def finishers(self) -> int:
        return sum(self.counts.values())

    @property
    def went_out(self) -> int:
        return sum(count for result, count in self.counts.items() if went_out(result))

    def standing(self, yours: Try) -> Standing | None:
        """Where a finished try ranks or, if it is not on the board, where it would have."""
        if yours.result is None:
            return None
        return Standing.among(self.counts, yours.result, ranked=yours.ranked)

    def rows(self, yours: Try | None) -> list[list[Row]]:
        """The top of the board and, as a second run if there is a gap, the rows around yours."""
        top = self._first(TOP_ROWS, TOP)
        around: list[Ranked] = []
        if yours and yours.ranked:
            around += reversed(self._first(NEIGHBOURS, *ABOVE, yours=yours))
            around += self._first(1 + NEIGHBOURS, *ONWARD, yours=yours)
        further = [row for row in around if row not in top]
        runs = [top, further] if further == around else [top + further]
        return [[self._row(row, yours) for row in run] for run in runs if run]

    def _first(self, size: int, *queries: str, yours: Try | None = None) -> list[Ranked]:
        """The first rows of the queries put end to end, running only those that are needed."""
        place = {"you": yours.id, "result": yours.result} if yours else {}
        rows: list[Ranked] = []
        with connection.cursor() as cursor:
            for query in queries:
                if len(rows) < size:
                    cursor.execute(query, {"deal": self.deal_id, "size": size - len(rows), **place})
                    rows += cursor.fetchall()
        return rows

    def _row(self, ranked: Ranked, yours: Try | None) -> Row:
        try_id, result, skill, name = ranked
        rank = Standing.among(self.counts, result).rank
        is_you = yours is not None and try_id == yours.id
        return Row(rank, in_readers_language(name), result, skill, is_you=is_you)
