"""The rules of Crazy Eights. This package knows nothing of the site."""

from .cards import DECK, Card, Rank, Seat, Suit
from .events import Event, Outcome, pile_after
from .game import SINGLE_HAND, TARGETS, Game, Goal
from .hand import Hand
from .kernel.chance import Seed
from .moves import IllegalMove, Move, MoveKind
from .refusals import Refusal, RefusalKind
from .rules import CHOICES, PRESETS, RankClash, RanksInForce, Rules
from .seating import PLAYERS
from .view import View

__all__ = [
    "CHOICES",
    "DECK",
    "PLAYERS",
    "PRESETS",
    "SINGLE_HAND",
    "TARGETS",
    "Card",
    "Event",
    "Game",
    "Goal",
    "Hand",
    "IllegalMove",
    "Move",
    "MoveKind",
    "Outcome",
    "Rank",
    "RankClash",
    "RanksInForce",
    "Refusal",
    "RefusalKind",
    "Rules",
    "Seat",
    "Seed",
    "Suit",
    "View",
    "pile_after",
]
