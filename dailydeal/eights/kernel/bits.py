"""Cards and moves as integers.

A card is `16 * suit + rank`, with the ace as 1, and a set of cards is a mask
with one bit for each. A move is a card plus `64 * (1 + the suit it names)`.
"""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .jit import inline

SUITS = 4
ACE, TWO, EIGHT, TEN, QUEEN, KING = 1, 2, 8, 10, 12, 13
ONE_SUIT = 0x3FFE
ONE_RANK = 0x0001_0001_0001_0001
DECK = ONE_SUIT * ONE_RANK

NO_CARD = 0
NO_SUIT = -1
DRAW = 320
PASS = 384


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """One machine instruction that Numba has no name for."""

    def typed(_context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


count = _instruction(lambda ir, mask: ir.ctpop(mask))
lowest = _instruction(lambda ir, mask: ir.cttz(mask, cgutils.false_bit))
_leading_zeros = _instruction(lambda ir, mask: ir.ctlz(mask, cgutils.false_bit))


@inline
def highest(mask: int) -> int:
    return 63 - _leading_zeros(mask)


@inline
def suit_of(card: int) -> int:
    return card >> 4


@inline
def rank_of(card: int) -> int:
    return card & 15


@inline
def suit_mask(suit: int) -> int:
    return ONE_SUIT << 16 * suit


@inline
def rank_mask(rank: int) -> int:
    return ONE_RANK << rank


@inline
def with_card(once: int, twice: int, card: int) -> tuple[int, int]:
    """Add to a set of cards from two decks: those held at all, and those held twice."""
    return once | 1 << card, twice | once & 1 << card


@inline
def without_card(once: int, twice: int, card: int) -> tuple[int, int]:
    return once ^ (1 << card & ~twice), twice & ~(1 << card)


@inline
def naming(card: int, suit: int) -> int:
    """The move that plays `card` and names `suit`."""
    return card | (suit + 1) << 6


@inline
def card_played(move: int) -> int:
    return move & 63


@inline
def suit_named(move: int) -> int:
    return (move >> 6) - 1


@inline
def rank_value(rank: int) -> int:
    return 50 if rank == EIGHT else min(rank, TEN)
