"""What a legal move does."""

from .bits import (
    ACE,
    DRAW,
    NO_CARD,
    PASS,
    QUEEN,
    TWO,
    card_played,
    rank_of,
    suit_mask,
    suit_named,
    with_card,
    without_card,
)
from .dealing import has_stock, seat_after, show, take
from .jit import inline, routine
from .legal import wilds
from .state import BLOCKED, MOST_MOVES, PLAYING, WENT_OUT, HandState


@inline
def _end_turn(hand: HandState) -> None:
    hand.drawn = 0
    hand.turn = seat_after(hand, hand.turn)


@routine
def _pay_debt(hand: HandState, seat: int) -> None:
    while hand.owed and has_stock(hand):
        take(hand, seat)
        hand.owed -= 1
    hand.owed = 0


@inline
def _follow(hand: HandState, suit: int) -> None:
    hand.suit = suit
    hand.fits = suit_mask(suit)


@inline
def _act(hand: HandState, rank: int) -> None:
    if hand.status == WENT_OUT:
        if rank == TWO and hand.rules.last_two_counts:
            hand.owed += 2
            _pay_debt(hand, seat_after(hand, hand.turn))
    elif rank == TWO:
        hand.owed += 2
    elif rank == QUEEN:
        _end_turn(hand)
    elif rank == ACE and hand.players > 2:
        hand.direction = -hand.direction


@inline
def _play_card(hand: HandState, move: int) -> None:
    seat, card = hand.turn, card_played(move)
    is_wild = wilds(hand) >> card & 1
    hand.held[seat], hand.held_twice[seat] = without_card(
        hand.held[seat], hand.held_twice[seat], card
    )
    hand.size[seat] -= 1
    hand.pile, hand.pile_twice = with_card(hand.pile, hand.pile_twice, hand.top)
    hand.passes = 0
    show(hand, card)
    if move != card:
        _follow(hand, suit_named(move))
    if hand.size[seat] == 0:
        hand.status = WENT_OUT
    if hand.rules.action_cards and not is_wild:
        _act(hand, rank_of(card))
    if hand.status == WENT_OUT:
        hand.owed = 0
    else:
        _end_turn(hand)


@inline
def play(hand: HandState, move: int) -> None:
    if card_played(move) != NO_CARD:
        _play_card(hand, move)
    elif hand.owed:
        _pay_debt(hand, hand.turn)
        _end_turn(hand)
    elif move == DRAW:
        take(hand, hand.turn)
        hand.drawn += 1
    elif move == PASS:
        hand.passes = 0 if has_stock(hand) else hand.passes + 1
        if hand.passes == hand.players:
            hand.status = BLOCKED
        _end_turn(hand)
    else:
        _follow(hand, suit_named(move))
        _end_turn(hand)
    hand.moves += 1
    if hand.moves == MOST_MOVES and hand.status == PLAYING:
        hand.status = BLOCKED
