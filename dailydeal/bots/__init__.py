"""Easy, Normal and Sharp, and the arena that measures them. No bot sees a hidden card."""

from dailydeal.eights import Hand, Rules

from .appraisal import Prospect, appraise, estimate, estimate_against_normal, result_of
from .choice import choose, play_on, shortlist
from .contests import ArenaResult, arena
from .exact import solve
from .hints import Hint, hint
from .levels import Level

__all__ = [
    "ArenaResult",
    "Hint",
    "Level",
    "Prospect",
    "appraise",
    "arena",
    "choose",
    "estimate",
    "estimate_against_normal",
    "hint",
    "play_on",
    "result_of",
    "shortlist",
    "warm_up",
]


def warm_up() -> None:
    """Compile, or load from the cache, all that a request can call."""
    Hand.deal(Rules(), players=2, dealer=0, seed=0).after_all([])
    Hand.from_cards(Rules(sets=True), [["2C", "2D"], ["4C"]], "5C", [], dealer=1).legal_moves()
    hand = Hand.from_cards(Rules(), [["2C", "3C"], ["4C"]], starter="5C", stock=[], dealer=1)
    for level in (Level.NORMAL, Level.SHARP):
        result_of(play_on(hand, {0: level, 1: level}, seed=0), seat=0)
    solve(hand)
