"""The share of whole games that one player wins against copies of another.

The player takes each seat in turn. Intervals are Wilson's, at 95%. Nothing was tuned on
these seeds, or against Shedder or Counter.
"""

import math
import random
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from benchmarks.harness import is_quick, print_table, progress
from benchmarks.rivals import PLAYERS
from dailydeal.bots import warm_up
from dailydeal.eights import PRESETS, Game


class Match(NamedTuple):
    player: str
    against: str
    copies: int
    games: int
    preset: str = "classic"


OTHER_PRESETS = [preset for preset in PRESETS if preset != "classic"]
MATCHES = [
    # Enough games of these three for an interval within 1.5 points.
    Match("Sharp", "Normal", 3, 4200),
    Match("Sharp", "Counter", 3, 4000),
    Match("Sharp", "Counter", 1, 3200),
    Match("Sharp", "Normal", 1, 200),
    Match("Sharp", "Shedder", 3, 600),
    Match("Sharp", "Shedder", 1, 200),
    *(Match(rival, "Normal", 3, 1000) for rival in ("Shedder", "Counter")),
    *(Match("All-seeing", "Normal", copies, 120) for copies in (3, 1)),
    *(Match("Sharp", "Normal", 1, 80, preset) for preset in OTHER_PRESETS),
    Match("Sharp", "Normal", 3, 200, "family"),
    *(Match("Normal", "Easy", 1, 400, preset) for preset in PRESETS),
]


def winner(game: Game, names: list[str], seat: int, costs: list[float], rng: random.Random) -> int:
    while not game.winners:
        hand = game.deal(rng.getrandbits(128))
        while not (outcome := hand.outcome):
            move, *others = hand.legal_moves()
            if others:
                start = time.process_time()
                move = PLAYERS[names[hand.turn]](game, hand, rng.getrandbits(64))
                if hand.turn == seat:
                    costs.append(time.process_time() - start)
            hand = hand.after(move)
        game = game.after(outcome)
    return game.winners[0]


def interval(wins: int, games: int) -> str:
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return f"{middle - reach:.1%} to {middle + reach:.1%}"


def row(match: Match) -> list[object]:
    player, rival, copies, games, preset = match
    players = copies + 1
    rng, wins = random.Random(f"{player} {rival} {players} {preset}"), 0
    costs: list[float] = []
    for number in range(games):
        seat = number % players
        names = [player if at == seat else rival for at in range(players)]
        wins += winner(Game(PRESETS[preset], players), names, seat, costs, rng) == seat
    against = f"{copies} {rival}"
    progress(f"{player} against {against}, {preset}: {wins} of {games}")
    share, cost = f"{wins / games:.1%}", 1000 * sum(costs) / len(costs)
    return [player, against, preset, games, share, interval(wins, games), cost]


def main() -> None:
    shrink = 10 if is_quick(__doc__) else 1
    matches = [match._replace(games=match.games // shrink) for match in MATCHES]
    warm_up()
    headings = ["Player", "Against", "Preset", "Games", "Won", "95% interval", "ms a choice"]
    with ProcessPoolExecutor() as pool:
        print_table("Whole games", headings, pool.map(row, matches))


if __name__ == "__main__":
    main()
