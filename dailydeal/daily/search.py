"""Choosing a day's deal: the first of the key's shuffles that makes a good puzzle.

docs/daily.md gives the reasons. The tests run from cheapest to dearest, since Sharp's
choices are nearly all of the cost.
"""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import count

from dailydeal.bots import Level
from dailydeal.daily.puzzle import DEALER, PLAYERS, RULES, Puzzle
from dailydeal.daily.results import went_out
from dailydeal.daily.solver import Node, solve
from dailydeal.eights import Hand


@dataclass(frozen=True)
class Shape:
    """What is asked of a deal's tree. Chances and averages are under random play."""

    least_choices: float
    least_going_out: float
    most_going_out: float
    least_results: int
    most_size: int
    """In real choices and endings."""

    def fits(self, root: Node) -> bool:
        """Walks the likeliest lines first, so that most misfits show early."""
        size = 0
        choices = out = not_out = 0.0
        results = set()
        for node, chance in root.likeliest_first():
            if node.is_choice:
                size += 1
                choices += chance
            elif not node.moves:
                size += 1
                results.add(result := node.result)
                if went_out(result):
                    out += chance
                else:
                    not_out += chance
            if size > self.most_size or out > self.most_going_out:
                return False
            if 1 - not_out < self.least_going_out:
                return False
        return choices >= self.least_choices and len(results) >= self.least_results


GOOD = Shape(
    least_choices=3, least_going_out=0.1, most_going_out=0.5, least_results=8, most_size=500
)
# Against Normal opponents a tree costs next to nothing, and is a fair forecast of the real one.
PROMISING = Shape(
    least_choices=3, least_going_out=0.05, most_going_out=0.6, least_results=8, most_size=250
)


def find_puzzle(key: str, day: date) -> Puzzle:
    seed = bot_seed(day)
    for hand in candidates(key, day):
        root = Node(hand, Level.SHARP, seed)
        if (
            root.is_choice
            and PROMISING.fits(Node(hand, Level.NORMAL, seed))
            and _rewards_thought(root)
            and GOOD.fits(root)
        ):
            return solve(root)
    raise AssertionError("The candidates never run out.")


def candidates(key: str, day: date) -> Iterator[Hand]:
    for number in count():
        shuffle = hmac.digest(key.encode(), f"{day}/{number}".encode(), "sha256")
        yield Hand.deal(RULES, PLAYERS, DEALER, shuffle)


def bot_seed(day: date) -> int:
    """No secret: it steers only the bots' guesses about cards that they cannot see."""
    return day.toordinal()


def _rewards_thought(root: Node) -> bool:
    sharp = root.result_of(Level.SHARP)
    return went_out(sharp) and root.result_of(Level.NORMAL) < sharp
