"""Sharp: try each option in many imagined deals, and drop those that clearly lose."""

from dataclasses import dataclass

import numpy as np

from dailydeal.eights.kernel.chance import Generator, below
from dailydeal.eights.kernel.jit import entry, inline, routine
from dailydeal.eights.kernel.legal import list_moves
from dailydeal.eights.kernel.play import play
from dailydeal.eights.kernel.scoring import hand_value
from dailydeal.eights.kernel.state import (
    COUNTDOWN_SCORING,
    HAND,
    MOST_OPTIONS,
    PLAYING,
    WENT_OUT,
    HandState,
    Numbers,
    Records,
    record_type,
)

from .imagine import GUESS, first_guess, lay_down, rethink
from .memory import MEMORY, remember
from .textbook import normal

WORK = 150_000  # imagined moves for one choice
BATCH = 64  # deals between two looks at the standings
MOST_DEALS = 4096
SWAPS = 8  # between two deals
SCALE = 1000  # means are kept as integers, in thousandths


@dataclass(slots=True)
class Verdict:
    move: int
    deals: int  # how many it was tried in before it was dropped
    went_out: int  # in that many of them
    worth: int


VERDICT = record_type(Verdict)


@inline
def _worth(hand: HandState, seat: int) -> int:
    went_out = hand.status == WENT_OUT and hand.turn == seat
    if hand.rules.scoring == COUNTDOWN_SCORING:
        return 100 if went_out else 0
    if not went_out:
        return -hand_value(hand, seat)
    total = 0
    for other in range(hand.players):
        total += hand_value(hand, other)
    return total


@routine
def _play_out(hand: HandState, move: int) -> None:
    while True:
        play(hand, move)
        if hand.status != PLAYING:
            return
        move = normal(hand)


@routine
def _drop_losers(verdicts: Records, worths: Numbers, deals: int) -> int:
    """Keep the options that could still be best, and return the leader."""
    leader = -1
    for option in range(len(verdicts)):
        alive = verdicts[option].deals == deals
        if alive and (leader < 0 or verdicts[option].worth > verdicts[leader].worth):
            leader = option
    return leader


@entry
def weigh(seen: HandState, log: Records, rng: Generator, verdicts: Records) -> int:
    """Fill a verdict for each legal move, and say how many there are."""
    moves = np.empty(MOST_OPTIONS, np.int64)
    options = list_moves(seen, moves)
    hands, guess = np.empty(2, HAND), np.zeros(1, GUESS)[0]
    memories = np.zeros(seen.players, MEMORY)
    hands[0] = seen
    world, trial = hands[0], hands[1]
    for word in range(4):
        world.rng[word] = below(rng, 1 << 30) << 30 | below(rng, 1 << 30)
    remember(seen, log, memories)
    first_guess(guess, world, memories, rng)
    for option in range(options):
        verdicts[option].move = moves[option]
        verdicts[option].deals = verdicts[option].went_out = verdicts[option].worth = 0
    work = deals = 0
    while work < WORK and deals < MOST_DEALS:
        rethink(guess, memories, rng, SWAPS)
        lay_down(guess, world)
        deals += 1
        for option in range(options):
            verdict = verdicts[option]
            hands[1] = world
            _play_out(trial, verdict.move)
            work += trial.moves - world.moves
            verdict.deals += 1
            verdict.went_out += trial.status == WENT_OUT and trial.turn == seen.turn
            verdict.worth += _worth(trial, seen.turn)
    for option in range(options):
        verdicts[option].worth = verdicts[option].worth * SCALE // deals
    return options
