"""What there is to say about a choice afterwards, in a review."""

from dataclasses import dataclass
from functools import cache, partial
from itertools import product

from dailydeal.bots import Level, choose
from dailydeal.eights import Move, View

from .judgement import Judgement, Odds, Verdict
from .reasons import Finding, Reason, Theme
from .situation import Situation
from .stakes import Stakes
from .themes import findings

LEAST_SHARE = 1 / 12  # of a gap: a reason that is worth less is true, but beside the point


@dataclass(frozen=True, slots=True)
class Outweighed:
    """A theme that spoke for the worse move, and why it lost."""

    theme: Theme
    on_chances: bool  # or else on points
    percents: tuple[int, int]  # the chance of going out: after the better move, and the worse


@dataclass(frozen=True, slots=True)
class Lesson:
    """One of `better` and `worse` is the move played. A toss-up has neither, and no reason."""

    verdict: Verdict
    played: Move
    better: Move | None = None
    worse: Move | None = None
    reason: Reason | None = None
    outweighed: Outweighed | None = None


def reasons_for(
    view: View, better: Move, worse: Move, *, all_normal: bool = True, stakes: Stakes = Stakes.DAILY
) -> tuple[Reason, ...]:
    """All that the player could see for `better` and not for `worse`, the weightiest first.

    Unless the others are `all_normal`, nothing is read into their habits.
    """
    for move in (better, worse):
        if move not in view.legal_moves:
            raise ValueError(f"{move} is not one of this seat's legal moves.")
    now = Situation(view, all_normal=all_normal, stakes=stakes)
    return tuple(finding.reason for finding in findings(now, better, worse))


def explain(
    view: View,
    judgement: Judgement,
    played: Move,
    *,
    all_normal: bool = True,
    stakes: Stakes = Stakes.DAILY,
) -> Lesson:
    """Why a sound move beats the error that was `played`, or why `played` beats an error."""
    verdict = judgement.verdict(played)
    if verdict is Verdict.EITHER:
        return Lesson(verdict, played)
    if verdict is Verdict.SOUND:
        errors = [move for move in judgement.odds if not judgement.is_sound(move)]
        # The most tempting is what the rules of thumb would play, and then the nearest miss.
        habit = choose(Level.NORMAL, view, seed=0)
        pairs = [(played, move) for move in sorted(errors, key=lambda move: move != habit)]
    else:
        pairs = [(move, played) for move in judgement.odds if judgement.is_sound(move)]
    now = Situation(view, all_normal=all_normal, stakes=stakes)
    better, worse, reason = _first_explained(now, judgement, pairs)
    return Lesson(
        verdict, played, better, worse, reason, _outweighed(now, judgement, better, worse)
    )


def _first_explained(
    now: Situation, judgement: Judgement, pairs: list[tuple[Move, Move]]
) -> tuple[Move, Move, Reason | None]:
    """The first pair that has a plain reason, or else a fine point, or else the first of all."""
    compared = cache(partial(findings, now))
    for is_fine, (better, worse) in product((False, True), pairs):
        found = [it for it in compared(better, worse) if it.reason.theme.is_fine_point == is_fine]
        if reason := _behind_the_gap(now, found, judgement.odds[better], judgement.odds[worse]):
            return better, worse, reason
    return *pairs[0], None


def _outweighed(
    now: Situation, judgement: Judgement, better: Move, worse: Move
) -> Outweighed | None:
    against = findings(now, worse, better)
    if not against or against[0].reason.theme.is_fine_point:
        return None
    theme, ours, theirs = against[0].reason.theme, judgement.odds[better], judgement.odds[worse]
    percents = round(100 * ours.goes_out), round(100 * theirs.goes_out)
    by_chances = now.stakes.prize * (ours.goes_out - theirs.goes_out)
    if percents[0] > percents[1] and by_chances >= (ours.result - theirs.result) / 2:
        return Outweighed(theme, True, percents)
    # A tip about points that loses on points has no short explanation.
    is_about_points = theme in (Theme.SHED_POINTS, Theme.SPEND_THE_EIGHT)
    return None if is_about_points else Outweighed(theme, False, percents)


def _behind_the_gap(
    now: Situation, found: list[Finding], better: Odds, worse: Odds
) -> Reason | None:
    """The reason that accounts for most of the gap, which is part chances and part points."""
    gap = better.result - worse.result
    by_chances = now.stakes.prize * (better.goes_out - worse.goes_out)

    def worth(finding: Finding) -> float:
        if finding.reason.theme is not Theme.SHED_POINTS:
            return min(finding.weight, max(by_chances, gap / 3))
        shed, kept, *_ = finding.reason.counts
        return min(shed - kept, 2 * finding.weight, max(gap - by_chances, finding.weight / 2))

    best = max(found, key=worth, default=None)
    return best.reason if best and worth(best) >= LEAST_SHARE * gap else None
