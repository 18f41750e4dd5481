"""How often the judge agrees with each theme, and how many errors and hints have a reason.

The themes' reach was chosen on a part of these choices.
"""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import count, islice, permutations
from types import NoneType

from benchmarks.harness import is_quick, print_table, progress
from dailydeal.bots import Level, appraise, choose, play_on, warm_up
from dailydeal.coach import (
    CloseCall,
    Forced,
    Judgement,
    Odds,
    Reason,
    Stakes,
    Theme,
    advise,
    explain,
    judge,
    reasons_for,
)
from dailydeal.coach.sampling import rivals_of
from dailydeal.eights import PRESETS, Hand, Move, Rules, View

DAILY_CHOICES = 6000
HOUSE_CHOICES = 2400  # for each preset
HINTS = 300  # for each preset and number of players
DEALS = 2048
TABLES = (2, 3, 4, 6)
NOISE = 1  # point: about the error of a gap in that many deals
GAME_COLUMNS = {
    "Classic": ("classic",),
    "Free draw and Action": ("free-draw", "action"),
    "Low score": ("low-score",),
    "Countdown": ("countdown",),
    "Family": ("family",),
}


@dataclass
class Shares:
    """For each key, how often something held."""

    held: Counter[str] = field(default_factory=Counter)
    tried: Counter[str] = field(default_factory=Counter)

    def add(self, key: str, held: bool) -> None:
        self.held[key] += held
        self.tried[key] += 1

    def cells(self, key: str) -> list[object]:
        tried = self.tried[key]
        return [tried, f"{self.held[key] / tried:.1%}"] if tried else ["", ""]


def turns(rules: Rules, players: int, pick: Callable[[View], Move]) -> Iterator[View]:
    """Seat 0's turns against Normal, hand after hand. It leads, as in the daily deal."""
    others = dict.fromkeys(range(1, players), Level.NORMAL)
    for number in count():
        hand = Hand.deal(rules, players, players - 1, b"themes/%d/%d" % (players, number))
        while not hand.outcome:
            yield hand.view(0)
            hand = play_on(hand.after(pick(hand.view(0))), others, seed=0)


def choices(rules: Rules, players: int, number: int) -> list[View]:
    """Met by a player who picks at random half the time, and otherwise plays as Normal."""
    rng = random.Random(players)

    def pick(view: View) -> Move:
        at_random = rng.random() < 0.5
        return rng.choice(view.legal_moves) if at_random else choose(Level.NORMAL, view, seed=0)

    views = turns(rules, players, pick)
    return list(islice((v for v in views if len(v.legal_moves) > 1), number))


def second_opinion(view: View, moves: Sequence[Move] = ()) -> Judgement:
    """As a game's review judges, by the scoring in force, but in a fixed number of deals."""
    first = view.legal_moves[0]
    found = appraise(view, 2, DEALS, moves or [first, *rivals_of(view, first)], opponents=None)
    return Judgement({it.move: Odds(it.goes_out, it.result) for it in found.prospects})


def agreement(judged: Iterable[tuple[View, Judgement]], *, daily: bool) -> tuple[Shares, Shares]:
    """Over the pairs of options that a theme tells apart: all, and those beyond the noise.

    An exact tie counts against it.
    """
    every, decided = Shares(), Shares()
    for view, judgement in judged:
        stakes = Stakes.DAILY if daily else Stakes.of(view.rules)
        for better, worse in permutations(judgement.odds, 2):
            gap = judgement.cost(worse) - judgement.cost(better)
            for reason in reasons_for(view, better, worse, all_normal=daily, stakes=stakes):
                for shares in (every, decided) if abs(gap) > NOISE else (every,):
                    shares.add(reason.theme, gap > 0)
    return every, decided


def report_themes(shrink: int) -> None:
    views = choices(Rules(), 4, DAILY_CHOICES // shrink)
    start = time.process_time()
    daily = [(view, judge(view, seed=1, deals=DEALS)) for view in views]
    cost = (time.process_time() - start) / len(views) / DEALS
    progress(f"judged {len(daily)} choices of the daily deal at {1e6 * cost:.1f} µs a deal")
    columns = {"Daily": agreement(daily, daily=True)}
    for title, presets in GAME_COLUMNS.items():
        house = (
            (view, second_opinion(view))
            for preset in presets
            for players in TABLES
            for view in choices(PRESETS[preset], players, HOUSE_CHOICES // len(TABLES) // shrink)
        )
        columns[title] = agreement(house, daily=False)
        progress(f"judged {title}")
    for which, pairs in enumerate(("every pair", f"pairs over {NOISE} point apart")):
        print_table(
            f"The judge's agreement with each theme, over {pairs}",
            ["Theme", *(cell for title in columns for cell in (f"{title}: pairs", "Agrees"))],
            (
                [theme, *(cell for both in columns.values() for cell in both[which].cells(theme))]
                for theme in Theme
            ),
        )
    reasons, rng = Shares(), random.Random(0)
    for view, judgement in daily:
        picked = rng.choice(view.legal_moves)
        for move in view.legal_moves if judgement.is_telling else ():
            has_reason = explain(view, judgement, move).reason is not None
            kind = "Right answers to telling choices" if judgement.is_sound(move) else "Errors"
            reasons.add(kind, has_reason)
            if move == picked and not judgement.is_sound(move):
                reasons.add("Errors, as random play makes them", has_reason)
    rows = ([kind, *reasons.cells(kind)] for kind in sorted(reasons.tried))
    print_table("Reasons in the daily deal", ["Moves", "Count", "With a reason"], rows)


def report_hints(shrink: int) -> None:
    kinds = {key: Counter[type]() for key in (*PRESETS, "all")}
    checks = Shares()
    hint_for = lru_cache(maxsize=1)(partial(advise, seed=1))
    for preset, rules in PRESETS.items():
        for players in range(2, 9):
            views = turns(rules, players, lambda view: hint_for(view).move)
            for view in islice(views, HINTS // shrink):
                advice = hint_for(view)
                for key in (preset, "all"):
                    kinds[key][type(advice.reason)] += 1
                if isinstance(advice.reason, CloseCall):
                    opinion = second_opinion(view, (advice.move, advice.reason.rival))
                    gap = abs(opinion.cost(advice.move) - opinion.cost(advice.reason.rival))
                    for points in (1, 2, 3):
                        checks.add(f"{points} or less", gap <= points)
        progress(f"hints in {preset}")

    def cells(found: Counter[type]) -> list[object]:
        at_a_choice = found.total() - found[Forced]
        shares = (f"{found[kind] / at_a_choice:.1%}" for kind in (Reason, CloseCall, NoneType))
        return [found.total(), at_a_choice, *shares]

    print_table(
        "Hints, for two to eight players",
        ["Preset", "Hints", "At a choice", "A reason", "A close call", "Neither"],
        ([key, *cells(found)] for key, found in kinds.items()),
    )
    rows = ([key, *checks.cells(key)] for key in checks.tried)
    print_table("Close calls, by a second opinion", ["Points apart", "Count", "Share"], rows)


def main() -> None:
    shrink = 10 if is_quick(__doc__) else 1
    warm_up()
    report_themes(shrink)
    report_hints(shrink)


if __name__ == "__main__":
    main()
