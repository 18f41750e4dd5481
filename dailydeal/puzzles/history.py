"""A player's rating over time, kept to a fixed size."""

from datetime import date
from typing import Any, NamedTuple

from dailydeal.puzzles.rating import NEWCOMER

MOST_POINTS = 100

Stored = list[list[Any]]


class Point(NamedTuple):
    rated: int
    """How many puzzles had been rated by then."""
    day: date
    rating: int


def points_in(history: Stored) -> list[Point]:
    return [Point(rated, date.fromisoformat(day), rating) for rated, day, rating in history]


def extended(history: Stored, day: date, rating: int) -> Stored:
    """With one more rated puzzle. A long history keeps evenly spaced points, and the latest."""
    earlier = history or [[0, day.isoformat(), round(NEWCOMER.value)]]
    rated = earlier[-1][0] + 1
    spacing = 1 << (rated // MOST_POINTS).bit_length()
    kept = [point for point in earlier if point[0] % spacing == 0]
    return [*kept, [rated, day.isoformat(), rating]]
