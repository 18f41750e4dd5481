"""Many hands among bots, without a trip through Python for each move."""

import numpy as np

from dailydeal.eights.kernel.chance import Generator
from dailydeal.eights.kernel.dealing import deal
from dailydeal.eights.kernel.jit import entry
from dailydeal.eights.kernel.play import play
from dailydeal.eights.kernel.scoring import score
from dailydeal.eights.kernel.state import NOBODY, PLAYING, HandState, Numbers

from .chooser import EASY
from .textbook import easy, normal


@entry
def play_hands(
    hand: HandState,
    sizes: Numbers,
    levels: Numbers,
    hands: int,
    rng: Generator,
    wins: Numbers,
    points: Numbers,
) -> int:
    """Play Easy and Normal seats for `hands` deals, and return the number of moves."""
    moves, scores = 0, np.zeros(hand.players, np.int64)
    for _ in range(hands):
        deal(hand, sizes)
        while hand.status == PLAYING:
            play(hand, easy(hand, rng) if levels[hand.turn] == EASY else normal(hand))
        moves += hand.moves
        winner = score(hand, scores)
        if winner != NOBODY:
            wins[winner] += 1
        for seat in range(hand.players):
            points[seat] += scores[seat]
        hand.dealer = (hand.dealer + 1) % hand.players
    return moves
