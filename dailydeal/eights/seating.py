"""From rules and a number of players to the kernel's record, ready to deal."""

from collections.abc import Sequence

import numpy as np

from .kernel import state
from .kernel.bits import EIGHT
from .kernel.chance import Seed, generator
from .rules import Rules

PLAYERS = range(2, state.MOST_PLAYERS + 1)
FULL_COUNT = 8

_SCORING = {
    "winner": state.WINNER_SCORING,
    "penalty": state.PENALTY_SCORING,
    "countdown": state.COUNTDOWN_SCORING,
}


def check_table(players: int, dealer: int) -> None:
    if players not in PLAYERS:
        raise ValueError(f"players must be from {PLAYERS[0]} to {PLAYERS[-1]}, not {players!r}.")
    if dealer not in range(players):
        raise ValueError(f"dealer must be a seat from 0 to {players - 1}, not {dealer!r}.")


def empty_table(
    rules: Rules, players: int, dealer: int, seed: Seed, counts: Sequence[int] | None
) -> state.Records:
    """An array of one record, with no cards in it yet."""
    check_table(players, dealer)
    record = np.zeros(1, state.HAND)
    record["rules"] = (
        rules.free_draw,
        rules.reshuffle,
        rules.starter_eight == "name",
        rules.action_cards,
        rules.last_two_counts,
        rules.break_ties,
        rules.draw_limit or state.MOST_MOVES,
        _SCORING[rules.scoring],
    )
    record["players"], record["dealer"], record["rng"] = players, dealer, generator(seed)
    record["wild"][0, :players] = _wild_ranks(rules, players, counts)
    return record


def hand_sizes(rules: Rules, record: state.Records) -> state.Numbers:
    if rules.scoring == "countdown":
        return np.array(record["wild"][0])
    size = rules.two_player_cards if record["players"][0] == 2 else 5
    return np.full(state.MOST_PLAYERS, size)


def _wild_ranks(rules: Rules, players: int, counts: Sequence[int] | None) -> Sequence[int]:
    if counts is None:
        return [EIGHT] * players
    if rules.scoring != "countdown":
        raise ValueError("counts are for Countdown scoring only.")
    if len(counts) != players or not set(counts) <= set(range(1, FULL_COUNT + 1)):
        raise ValueError(f"counts must give each of {players} seats a number from 1 to 8.")
    return counts
