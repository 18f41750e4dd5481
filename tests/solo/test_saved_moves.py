from itertools import product

from dailydeal.eights import DECK, Card, Move, Rank, Suit
from dailydeal.solo.saved_moves import move_numbered, number_of


def every_play():
    yield from (Move.of([card], suit) for card in DECK for suit in (None, *Suit))
    for first, last, times in product(Suit, Suit, product(range(3), repeat=4)):
        suits = [first, *(suit for suit in Suit for _ in range(times[suit])), last]
        if max(map(suits.count, Suit)) <= 2:
            yield from (Move.of([Card(suit, rank) for suit in suits]) for rank in Rank)


def test_every_play_comes_back_from_a_number_of_two_bytes():
    for play in every_play():
        for move in (play, Move.of(play.cards, play.suit, calls=True)):
            assert number_of(move) < 2**16
            assert move_numbered(number_of(move)) == move


def test_saved_numbers_keep_their_meaning():
    moves = ["draw", "AC", "8S:S", ":S", "9C:C", "AC+AC", "KS+KH!"]
    assert [number_of(Move.parse(move)) for move in moves] == [0, 2, 181, 185, 186, 266, 45_708]
