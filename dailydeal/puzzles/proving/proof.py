"""What the solver says of a puzzle in play."""

from dataclasses import dataclass

from dailydeal.bots.exact import best_line, best_move, solve
from dailydeal.coach import Flaw, Variation, flaw_in
from dailydeal.eights import Hand, Move

defence = best_move
solution = best_line


@dataclass(frozen=True, slots=True)
class Refutation:
    line: list[Move]  # both players' best moves after the wrong one, to the end
    reason: Flaw


def winning(hand: Hand) -> list[Move]:
    return [move for move, fate in solve(hand).items() if fate.goes_out]


def wins(hand: Hand, move: Move) -> bool:
    return solve(hand)[move].goes_out


def refute(hand: Hand, move: Move) -> Refutation:
    """How the opponent punishes `move`, made in a position that was won."""
    worse, better = Variation(hand, move), Variation(hand, best_move(hand))
    return Refutation(worse.line, flaw_in(worse, better))
