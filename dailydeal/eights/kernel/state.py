"""The structs that the kernel works on.

Each class is both the type that the checker sees and the source of a NumPy
structured type with the same fields.
"""

from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias, get_type_hints

import numpy as np
from numpy.typing import NDArray

MOST_PLAYERS = 8
MOST_CARDS = 104
MOST_MOVES = 1000
MOST_OPTIONS = 52 + 3 * 4 + 2  # every card, the wild ones in each suit, draw and pass
MOST_SETS = 540 + 12 * 135  # with two decks: in the rank of the pile, and in each other

NOBODY = -1
PLAYING, WENT_OUT, BLOCKED = range(3)
WINNER_SCORING, PENALTY_SCORING, COUNTDOWN_SCORING = range(3)

Structs: TypeAlias = NDArray[Any]
Numbers: TypeAlias = NDArray[np.int64]
BySeat: TypeAlias = Annotated[Numbers, ("i8", MOST_PLAYERS)]
Tiny: TypeAlias = Annotated[int, "i1"]


def struct_type(fields: type) -> np.dtype[np.void]:
    hints = get_type_hints(fields, include_extras=True)
    layout = [(name, getattr(hint, "__metadata__", [hint])[0]) for name, hint in hints.items()]
    return np.dtype(layout, align=True)


@dataclass(slots=True)
class RulesState:
    free_draw: bool
    reshuffle: bool
    names_starter: bool
    action_cards: bool
    last_two_counts: bool
    break_ties: bool
    sets: bool
    last_call: bool
    draw_limit: Annotated[int, "i2"]
    scoring: Tiny
    wild: Tiny  # the rank that is worth 50, and that the starter rule is for
    # Each is NO_RANK without action cards.
    draw_rank: Tiny
    skip_rank: Tiny
    reverse_rank: Tiny


RULES = struct_type(RulesState)


@dataclass(slots=True)
class HandState:
    rules: Annotated[RulesState, RULES]
    players: int
    dealer: int
    status: int
    moves: int
    turn: Annotated[int, "u1"]  # unsigned, so that as an index it is never checked for a sign
    direction: int  # 1, or -1 once reversed
    top: int
    suit: int  # to follow; NO_SUIT until the dealer names one for a wild starter
    fits: int  # the cards that go on the pile, wild ones aside
    owed: int
    drawn: int  # in this turn
    passes: int  # in a row, toward a block
    pile: int  # the cards under the top one
    pile_twice: int
    stock_size: int
    wild: BySeat  # each seat's wild rank
    size: BySeat
    # The rest is hidden from the other seats.
    held: BySeat
    held_twice: BySeat
    stock: Annotated[NDArray[np.int8], ("i1", MOST_CARDS)]  # the top card last
    rng: Annotated[NDArray[np.uint64], ("u8", 4)]


HAND = struct_type(HandState)


@dataclass(slots=True)
class EventState:
    """One move, what it was made against, and what came of it."""

    move: Annotated[int, "i4"]
    skipped: Annotated[int, "u4"]  # four bits for each turn, the first lowest: 1 + its seat
    seat: Tiny
    top: Tiny
    suit: Tiny
    owed_before: Tiny
    owed: Tiny
    next_size: Tiny  # of the hand that was due to play next
    taker: Tiny
    drew: Tiny
    reversed: bool
    reshuffled: bool
    forgot_call: bool
    fitting: int  # every card that this seat could have played, held or not
    # Hidden from all but the taker.
    cards: int
    cards_twice: int


EVENT = struct_type(EventState)
