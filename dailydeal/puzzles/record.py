"""A player's puzzles, for the record page, which belongs to another mode."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.http import HttpRequest

from accounts.identity import player_id
from dailydeal.puzzles.attempts import progress_of
from dailydeal.puzzles.history import Point, Stored, points_in
from dailydeal.puzzles.models import Progress

MOST_LEVELS = 5
LEVEL_GAPS = (100, 200, 500, 1000)


@dataclass(frozen=True)
class Plot:
    """Positions are percentages of the plot's width and height, from its top left."""

    history: Stored

    @cached_property
    def points(self) -> list[Point]:
        return points_in(self.history)

    @cached_property
    def levels(self) -> range:
        """Round ratings to rule lines at, from the highest down."""
        ratings = [point.rating for point in self.points]
        for gap in LEVEL_GAPS:
            low, high = (min(ratings) - 1) // gap, math.ceil((max(ratings) + 1) / gap)
            if high - low < MOST_LEVELS:
                break
        return range(high * gap, low * gap - 1, -gap)

    def y(self, rating: int) -> float:
        return round(100 * (self.levels[0] - rating) / (self.levels[0] - self.levels[-1]), 1)

    @property
    def polyline(self) -> str:
        rated = self.points[-1].rated
        return " ".join(f"{100 * it.rated / rated:.1f},{self.y(it.rating)}" for it in self.points)


class Record(NamedTuple):
    progress: Progress
    plot: Plot | None


def puzzle_record(request: HttpRequest) -> Record:
    progress = progress_of(player_id(request)) or Progress()
    return Record(progress, Plot(progress.history) if progress.history else None)
