"""Perfect play for two, once the stock has gone and each can tell what the other holds."""

from dataclasses import dataclass

import numpy as np

from dailydeal.eights import Hand, Move
from dailydeal.eights.kernel.state import HAND, MOST_OPTIONS

from .kernel.exact import SOONEST, minimax

MOST_WORK = 60_000  # moves tried, which take about 2 ms


class TooDeep(ValueError):
    """A position with more ways to play it than the solver will try."""


@dataclass(frozen=True, order=True, slots=True)
class Fate:
    """How a hand ends with best play, for the seat that moves. A greater fate is a better one.

    Going out beats a blocked hand, which beats being caught. Sooner is better for whoever goes out.
    """

    worth: int

    @property
    def goes_out(self) -> bool:
        return self.worth > 0

    @property
    def moves(self) -> int | None:
        """Both players', until someone is out."""
        return SOONEST - abs(self.worth) if self.worth else None


def solve(hand: Hand) -> dict[Move, Fate]:
    """Every legal move, in order. A position that can be solved leads only to others that can."""
    if hand.players != 2 or hand.stock_size or hand.rules.reshuffle:
        raise ValueError("The solver needs two players, and nothing left to draw.")
    if hand.rules.sets:
        raise ValueError("The solver plays no sets.")
    if not (moves := hand.legal_moves()):
        return {}
    longest = 3 * sum(hand.hand_sizes) + 3  # a card, then at most two passes
    hands = np.empty(longest, HAND)
    hands[:1] = hand.struct
    options = np.empty((longest, MOST_OPTIONS + 2), np.int64)
    worths = np.empty(len(moves), np.int64)
    if not minimax(hands, options, worths, MOST_WORK):
        raise TooDeep(f"The solver tries at most {MOST_WORK} moves.")
    return dict(zip(moves, map(Fate, worths.tolist()), strict=True))


def best_move(hand: Hand) -> Move:
    """The quickest way out, or else the longest resistance."""
    fates = solve(hand)
    return max(fates, key=fates.__getitem__)


def best_line(hand: Hand) -> list[Move]:
    """Both players' best moves, to the end."""
    line = []
    while hand.legal_moves():
        line.append(best_move(hand))
        hand = hand.after(line[-1])
    return line
