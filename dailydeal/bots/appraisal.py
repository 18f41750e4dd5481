"""What each option of a choice is worth, by Sharp's search."""

from collections.abc import Sequence
from dataclasses import dataclass

from dailydeal.eights import Hand, Move, Seed, View

from .choice import choose, moves_of
from .kernel.playout import result
from .kernel.search import Sums
from .levels import Level
from .sharp import search

LONGEST_DEDUCED = 100  # moves. Later, few deals fit all that Normal did, and they are slow to find.


@dataclass(frozen=True)
class Prospect:
    """A legal move, as Sharp sees it."""

    move: Move
    goes_out: float  # the chance, from 0 to 1
    result: float  # the daily result to expect


@dataclass(frozen=True)
class Appraisal:
    prospects: tuple[Prospect, ...]  # whose results are by the hand's own scoring
    work: int  # imagined moves


def estimate(view: View, seed: Seed) -> tuple[Prospect, ...]:
    """Every legal move: first Sharp's choice, then the rest from best to worst."""
    chosen = choose(Level.SHARP, view, seed)
    options = search(view, view.legal_moves, seed).options
    options.sort(key=lambda sums: (sums.move != chosen.code, -sums.worth))
    return tuple(map(_prospect, options))


def estimate_against_normal(view: View, seed: Seed, deals: int) -> tuple[Prospect, ...]:
    """Every legal move in order, tried in the same `deals`, given that the others are Normal."""
    if deals < 1:
        raise ValueError(f"deals must be 1 or more, not {deals!r}.")
    found = search(view, moves_of(view), seed, deals=deals, all_normal=True)
    return tuple(map(_prospect, found.options))


def result_of(hand: Hand, seat: int) -> int:
    """The daily result: plus the other hands if `seat` went out, or else minus its own."""
    if not hand.outcome:
        raise ValueError("A hand has no result until it is over.")
    state, _ = hand.view(seat).structs
    return result(state[0], int(seat))


def appraise(
    view: View, seed: Seed, deals: int, moves: Sequence[Move], *, opponents: Level | None
) -> Appraisal:
    """For a review: try the `moves` in the same `deals`. Only Normal's habits are certain."""
    deduces = opponents is Level.NORMAL and view.move_count <= LONGEST_DEDUCED
    found = search(view, moves, seed, deals=deals, all_normal=deduces)
    prospects = (
        Prospect(move, sums.went_out / deals, sums.worth / deals)
        for move, sums in zip(moves, found.options, strict=True)
    )
    return Appraisal(tuple(prospects), found.work)


def _prospect(sums: Sums) -> Prospect:
    return Prospect(Move.from_code(sums.move), sums.went_out / sums.deals, sums.result / sums.deals)
