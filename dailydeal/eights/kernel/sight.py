"""The one filter between a hand and a seat: whatever is not copied here stays hidden."""

from .jit import entry
from .state import PLAYING, HandState, Records


@entry
def reveal(hand: HandState, viewer: int, seen: HandState) -> None:
    """Copy into the blank `seen` what `viewer`, a seat or NOBODY, may know."""
    seen.rules = hand.rules
    seen.players, seen.dealer, seen.status = hand.players, hand.dealer, hand.status
    seen.moves, seen.turn, seen.direction = hand.moves, hand.turn, hand.direction
    seen.top, seen.suit, seen.fits = hand.top, hand.suit, hand.fits
    seen.owed, seen.drawn, seen.passes = hand.owed, hand.drawn, hand.passes
    seen.pile, seen.pile_twice, seen.stock_size = hand.pile, hand.pile_twice, hand.stock_size
    for seat in range(hand.players):
        seen.wild[seat], seen.size[seat] = hand.wild[seat], hand.size[seat]
        shown = seat == viewer or hand.status != PLAYING
        seen.held[seat] = hand.held[seat] if shown else 0
        seen.held_twice[seat] = hand.held_twice[seat] if shown else 0


@entry
def recount(log: Records, moves: int, viewer: int, told: Records) -> None:
    """Copy the first `moves` events into `told`, less the cards that others drew."""
    for index in range(moves):
        told[index] = log[index]
        if log[index].taker != viewer:
            told[index].cards = told[index].cards_twice = 0
