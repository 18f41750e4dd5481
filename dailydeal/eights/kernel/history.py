"""Making a move and noting what happened."""

from .bits import (
    CALL,
    NO_CARD,
    NO_SUIT,
    card_played,
    cards_played,
    number_played,
    rank_of,
    suit_named,
    without_cards,
)
from .dealing import seat_after
from .jit import inline, routine
from .legal import fitting, needs_call
from .play import play, turns_skipped
from .state import NOBODY, PLAYING, EventState, HandState


@inline
def _to_be_skipped(hand: HandState, move: int) -> int:
    if suit_named(move) != NO_SUIT or rank_of(move) != hand.rules.skip_rank:
        return 0
    seat, seats = hand.turn, 0
    for turn in range(turns_skipped(hand, move)):
        seat = seat_after(hand, seat)
        seats |= seat + 1 << 4 * turn
    return seats


@routine
def play_and_note(hand: HandState, move: int, event: EventState) -> None:
    seat, following = hand.turn, seat_after(hand, hand.turn)
    event.seat, event.move, event.top, event.suit = seat, move, hand.top, hand.suit
    event.next_size, event.owed_before = hand.size[following], hand.owed
    event.fitting = 0 if hand.suit == NO_SUIT else fitting(hand)
    event.forgot_call = needs_call(hand, move) and not move & CALL

    # A play gives cards to a seat that forgot its call, or as a last two to the next seat.
    taker = seat if card_played(move) == NO_CARD or event.forgot_call else following
    size, once, twice = hand.size[taker], hand.held[taker], hand.held_twice[taker]
    if event.forgot_call:
        gone, gone_twice = cards_played(move)
        once, twice = without_cards(once, twice, gone, gone_twice)
        size -= number_played(move)
    stock_size, direction, skipped = hand.stock_size, hand.direction, _to_be_skipped(hand, move)
    play(hand, move)

    event.owed = hand.owed
    event.drew = hand.size[taker] - size
    event.taker = taker if event.drew else NOBODY
    first_copies, second_copies = hand.held[taker] ^ once, hand.held_twice[taker] ^ twice
    event.cards, event.cards_twice = first_copies | second_copies, first_copies & second_copies
    event.reshuffled = event.drew > stock_size
    event.reversed = hand.direction != direction
    event.skipped = skipped if hand.status == PLAYING else 0
