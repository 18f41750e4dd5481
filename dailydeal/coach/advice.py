"""What there is to say about a choice beforehand, as a hint."""

from dataclasses import dataclass
from enum import StrEnum

from dailydeal.bots import shortlist
from dailydeal.eights import SINGLE_HAND, Game, Move, MoveKind, Seed, View

from .reasons import Reason
from .situation import Situation
from .stakes import Stakes
from .themes import findings

CLOSE_WITHIN = 2  # points, by Sharp's own estimate
CLOSE_ERROR = 2  # a lead that is less sure than this may hide a real gap


class Forced(StrEnum):
    """Why there is nothing to choose."""

    GOES_OUT = "goes-out"
    SET_GOES_OUT = "set-goes-out"
    ONLY_CARD = "only-card"
    NO_ANSWER = "no-answer"  # to a debt
    NOTHING_FITS = "nothing-fits"
    NOTHING_TO_DRAW = "nothing-to-draw"


@dataclass(frozen=True, slots=True)
class CloseCall:
    """Not a reason: another move is about as good."""

    rival: Move


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason | Forced | CloseCall | None


def advise(view: View, seed: Seed, *, single_hand: bool = False) -> Advice:
    """Sharp's move, and why it beats the closest rival that a reason tells it from."""
    game = Game(view.rules, view.players, goal=SINGLE_HAND) if single_hand else None
    sharp = shortlist(view, seed, game)
    if forced := _forced(view, sharp.move):
        return Advice(sharp.move, forced)
    stakes = Stakes.of(view.rules, single_hand=single_hand)
    now = Situation(view, all_normal=False, stakes=stakes)
    found = [each[0].reason for rival in sharp.rivals if (each := findings(now, sharp.move, rival))]
    if found:
        return Advice(sharp.move, min(found, key=lambda reason: reason.theme.is_fine_point))
    is_close = sharp.lead <= CLOSE_WITHIN and sharp.error <= CLOSE_ERROR
    return Advice(sharp.move, CloseCall(sharp.rivals[0]) if is_close else None)


def _forced(view: View, move: Move) -> Forced | None:
    if len(move.cards) == len(view.cards):
        return Forced.GOES_OUT if len(move.cards) == 1 else Forced.SET_GOES_OUT
    if len(view.legal_moves) > 1:
        return None
    if move.card:
        return Forced.ONLY_CARD
    if view.owed:
        return Forced.NO_ANSWER
    return Forced.NOTHING_FITS if move.kind is MoveKind.DRAW else Forced.NOTHING_TO_DRAW
