"""A bot's move, from its view of the hand and a seed."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from dailydeal.eights import Hand, Move, Seed, View
from dailydeal.eights.kernel.chance import generator
from dailydeal.eights.kernel.state import MOST_OPTIONS

from .kernel.chooser import EASY, NORMAL, by_rule_of_thumb
from .kernel.search import SCALE, VERDICT, Verdict, weigh
from .levels import Level

RULES_OF_THUMB = {Level.EASY: EASY, Level.NORMAL: NORMAL}


@dataclass(frozen=True)
class Option:
    """A legal move, as Sharp sees it."""

    move: Move
    goes_out: float  # the chance, from 0 to 1
    result: float  # expected: plus the other hands on going out, or else minus one's own


def choose(level: Level | str, view: View, seed: Seed) -> Move:
    """The same view and seed give the same move, on every machine."""
    level, moves = Level(level), _moves_of(view)
    if len(moves) == 1:
        return moves[0]
    if level is Level.SHARP:
        return estimate(view, seed)[0].move
    record, _ = view.records
    return Move.from_code(by_rule_of_thumb(RULES_OF_THUMB[level], record[0], generator(seed)))


def estimate(view: View, seed: Seed) -> tuple[Option, ...]:
    """Every legal move, best first. The first is Sharp's choice."""
    _moves_of(view)
    record, log = view.records
    rows = np.empty(MOST_OPTIONS, VERDICT)
    found = weigh(record[0], log, generator(seed), rows)
    verdicts = sorted((Verdict(*row) for row in rows[:found].tolist()), key=lambda v: -v.worth)
    return tuple(
        Option(Move.from_code(v.move), v.went_out / v.deals, v.worth / SCALE) for v in verdicts
    )


def play_on(hand: Hand, bots: Mapping[int, Level | str], seed: Seed) -> Hand:
    """Let the seats in `bots` move until it is someone else's turn, or the hand is over."""
    stream = generator(seed).tobytes()
    while hand.turn in bots and (moves := hand.legal_moves()):
        if len(moves) == 1:
            hand = hand.after(moves[0])
        else:
            move_seed = b"%s/%d" % (stream, hand.move_count)
            hand = hand.after(choose(bots[hand.turn], hand.view(hand.turn), move_seed))
    return hand


def _moves_of(view: View) -> tuple[Move, ...]:
    if not isinstance(view, View):
        raise TypeError("A bot chooses from a view: pass hand.view(hand.turn).")
    if not view.legal_moves:
        raise ValueError("This seat has no move: the hand is over, or it is another's turn.")
    return view.legal_moves
