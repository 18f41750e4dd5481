"""A bot's move, from its view of the hand and a seed."""

from collections.abc import Mapping
from dataclasses import dataclass

from dailydeal.eights import Hand, Move, Seed, View
from dailydeal.eights.kernel.chance import generator

from .kernel.chooser import EASY, NORMAL, by_rule_of_thumb
from .kernel.search import Verdict, search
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
        code, _ = search(view, generator(seed), race=True)
    else:
        record, _ = view.records
        code = by_rule_of_thumb(RULES_OF_THUMB[level], record[0], generator(seed))
    return Move.from_code(code)


def estimate(view: View, seed: Seed) -> tuple[Option, ...]:
    """Every legal move: first Sharp's choice, then the rest from best to worst."""
    chosen = choose(Level.SHARP, view, seed)
    _, rows = search(view, generator(seed), race=False)
    verdicts = [Verdict(*row) for row in rows.tolist()]
    verdicts.sort(key=lambda verdict: (verdict.move != chosen.code, -verdict.worth))
    return tuple(
        Option(Move.from_code(v.move), v.went_out / v.deals, v.result / v.deals) for v in verdicts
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
