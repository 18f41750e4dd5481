"""A player's record over every deal that they have begun."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import NamedTuple

from django.db.models import F, FilteredRelation, Q

from dailydeal.coach import Theme
from dailydeal.daily.board.ranking import Standing
from dailydeal.daily.models import Tally, Try
from dailydeal.daily.record.streaks import Streaks
from dailydeal.daily.results import went_out
from dailydeal.felt.words import reasons


class PastTry(NamedTuple):
    """One first try. `result` is None until it is finished."""

    day: date
    result: int | None
    best: int
    ranked: bool
    repeat: bool
    skill: int | None
    themes_right: str
    themes_missed: str
    settled: bool | None
    share_beaten: float | None


class ThemeScore(NamedTuple):
    name: str
    description: str
    right: int
    met: int


@dataclass(frozen=True)
class Record:
    entries: dict[date, PastTry]
    streaks: Streaks
    played: int
    went_out: int
    found_best: int
    average_skill: int | None
    average_share_beaten: float | None
    themes: list[ThemeScore]
    """The most often missed first."""

    def has_finished(self, day: date) -> bool:
        return day in self.entries and self.entries[day].result is not None


def record_of(device: str) -> Record:
    entries = _entries(device)
    counted = [entry for entry in entries if entry.result is not None and not entry.repeat]
    ranked = [entry for entry in entries if entry.ranked]
    skills = [entry.skill for entry in counted if entry.skill is not None]
    shares = [share for share in _shares_beaten(ranked) if share is not None]
    return Record(
        entries={entry.day: entry for entry in entries},
        streaks=Streaks.of(entry.day for entry in ranked),
        played=len(counted),
        went_out=sum(went_out(entry.result or 0) for entry in counted),
        found_best=sum(entry.result == entry.best for entry in counted),
        average_skill=round(fmean(skills)) if skills else None,
        average_share_beaten=fmean(shares) if shares else None,
        themes=_theme_scores(counted),
    )


def _entries(device: str) -> list[PastTry]:
    same_result = FilteredRelation("deal__tallies", condition=Q(deal__tallies__result=F("result")))
    rows = (
        Try.objects.filter(player__devices=device, deal__day__isnull=False)
        .annotate(tally=same_result)
        .values_list(
            "deal__day",
            "result",
            "deal__best",
            "ranked",
            "repeat",
            "skill",
            "themes_right",
            "themes_missed",
            "tally__settled",
            "tally__share_beaten",
        )
    )
    return [PastTry._make(row) for row in rows]


def _theme_scores(entries: list[PastTry]) -> list[ThemeScore]:
    right = Counter(" ".join(entry.themes_right for entry in entries).split())
    met = right + Counter(" ".join(entry.themes_missed for entry in entries).split())
    scores = [
        ThemeScore(reasons.label(theme), reasons.description(theme), right[theme], met[theme])
        for theme in Theme
        if met[theme]
    ]
    return sorted(scores, key=lambda score: (score.right / score.met, -score.met))


def _shares_beaten(ranked: list[PastTry]) -> list[float | None]:
    """A closed board has stored its shares. The few others are counted now."""
    unsettled = {
        entry.day: entry.result
        for entry in ranked
        if not entry.settled and entry.result is not None
    }
    boards: defaultdict[date | None, dict[int, int]] = defaultdict(dict)
    tallies = Tally.objects.filter(deal__day__in=unsettled)
    for day, result, count in tallies.values_list("deal__day", "result", "count"):
        boards[day][result] = count
    return [entry.share_beaten for entry in ranked if entry.settled] + [
        Standing.among(boards[day], result).share_beaten for day, result in unsettled.items()
    ]
