"""Cards and moves as integers.

A card is `16 * suit + rank`, with the ace as 1, and several cards are a mask
with one bit for each. From its lowest bit up, a move holds:

    6 bits  the card that it leaves on top
    3 bits  1 + the suit that it names
    1 bit   the call
    2 bits  the suit of a set's first card
    8 bits  the suits of a set's cards under the top one: there at all, and there twice
"""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .jit import inline

SUITS = 4
ACE, EIGHT, TEN, KING = 1, 8, 10, 13
ONE_SUIT = 0x3FFE
ONE_RANK = 0x0001_0001_0001_0001
DECK = ONE_SUIT * ONE_RANK

NO_CARD = NO_RANK = 0
NO_SUIT = -1
DRAW = 320
PASS = 384
CALL = 1 << 9
_FIRST_SUIT, _UNDER, _UNDER_TWICE = 10, 12, 16

WILD_VALUE = 50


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
    """Add to cards from two decks: those held at all, and those held twice."""
    return once | 1 << card, twice | once & 1 << card


@inline
def without_card(once: int, twice: int, card: int) -> tuple[int, int]:
    return once ^ (1 << card & ~twice), twice & ~(1 << card)


@inline
def with_cards(once: int, twice: int, more: int, more_twice: int) -> tuple[int, int]:
    return once | more, twice | more_twice | once & more


@inline
def without_cards(once: int, twice: int, gone: int, gone_twice: int) -> tuple[int, int]:
    return once & ~gone | twice & ~gone_twice, twice & ~gone


@inline
def naming(card: int, suit: int) -> int:
    """The move that plays `card` and names `suit`."""
    return card | (suit + 1) << 6


@inline
def card_played(move: int) -> int:
    """Of a set, the last."""
    return move & 63


@inline
def suit_named(move: int) -> int:
    return (move >> 6 & 7) - 1


@inline
def is_set(move: int) -> bool:
    return move >> _UNDER != 0


@inline
def _suits_among(cards: int, rank: int) -> int:
    """Cards of one rank, as a bit for each suit."""
    cards >>= rank
    return (cards | cards >> 15 | cards >> 30 | cards >> 45) & 15


@inline
def _cards_in_suits(suits: int, rank: int) -> int:
    return ((suits | suits << 15 | suits << 30 | suits << 45) & ONE_RANK) << rank


@inline
def set_move(first: int, last: int, once: int, twice: int) -> int:
    """The move that plays all these cards of one rank, from `first` to `last`."""
    once, twice = without_card(once, twice, last)
    under = _suits_among(once, rank_of(last)) << _UNDER
    under |= _suits_among(twice, rank_of(last)) << _UNDER_TWICE
    return last | suit_of(first) << _FIRST_SUIT | under if under else last


@inline
def first_played(move: int) -> int:
    return 16 * (move >> _FIRST_SUIT & 3) + rank_of(move) if is_set(move) else card_played(move)


@inline
def cards_under(move: int) -> tuple[int, int]:
    """A set's cards but for the last."""
    once, twice = move >> _UNDER & 15, move >> _UNDER_TWICE
    return _cards_in_suits(once, rank_of(move)), _cards_in_suits(twice, rank_of(move))


@inline
def cards_played(move: int) -> tuple[int, int]:
    once, twice = cards_under(move)
    return (0, 0) if card_played(move) == NO_CARD else with_card(once, twice, card_played(move))


@inline
def number_played(move: int) -> int:
    return (card_played(move) != NO_CARD) + count(move >> _UNDER)


@inline
def rank_value(rank: int, wild: int) -> int:
    return WILD_VALUE if rank == wild else min(rank, TEN)
