"""The arena: bots against bots, counted."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dailydeal.eights import Hand, Rules, Seed
from dailydeal.eights.kernel.chance import generator
from dailydeal.eights.seating import check_table, empty_table, hand_sizes

from .choice import RULES_OF_THUMB, play_on
from .kernel.arena import play_hands
from .levels import Level


@dataclass(frozen=True)
class ArenaResult:
    wins: tuple[int, ...]  # by seat
    points: tuple[int, ...]  # by seat
    moves: int  # in all


def arena(rules: Rules, levels: Sequence[Level | str], hands: int, seed: Seed) -> ArenaResult:
    """Play `hands` deals with a bot in each seat. The deal moves on one seat each hand."""
    seats = [Level(level) for level in levels]
    check_table(len(seats), dealer=0)
    if hands < 0:
        raise ValueError(f"hands must be 0 or more, not {hands!r}.")
    wins, points = np.zeros((2, len(seats)), np.int64)
    stream = generator(seed).tobytes()
    if Level.SHARP in seats:
        # Sharp's thinking dwarfs the trip through Python, where it gets only its view.
        moves = 0
        for number in range(hands):
            hand = Hand.deal(rules, len(seats), number % len(seats), b"%s/%d" % (stream, number))
            hand = play_on(hand, dict(enumerate(seats)), b"%s/bots/%d" % (stream, number))
            assert hand.outcome
            moves += hand.move_count
            points += hand.outcome.points
            if hand.outcome.winner is not None:
                wins[hand.outcome.winner] += 1
    else:
        state = empty_table(rules, len(seats), 0, stream, None)
        codes = np.array([RULES_OF_THUMB[level] for level in seats])
        sizes = hand_sizes(rules, state)
        moves = play_hands(state[0], sizes, codes, hands, generator(seed), wins, points)
    return ArenaResult(tuple(wins.tolist()), tuple(points.tolist()), moves)
