"""A simulated crowd, for screenshots and benchmarks."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice
from typing import Any

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import Device, Player
from accounts.names import generate_name
from dailydeal.daily import days, extras, store
from dailydeal.daily.board import tallies
from dailydeal.daily.models import Answer, Try
from dailydeal.daily.record.marks import marks_of
from dailydeal.daily.review.choices import Review
from dailydeal.daily.store import DailyDeal
from dailydeal.daily.tree import Tree, Turn

# An option that can expect this many points fewer is chosen half as often.
APPEAL_HALVES_EVERY = 5
BATCH = 10_000
CHALLENGERS = 10


@transaction.atomic
def gather(trees: Sequence[Tree], players: int, history: int, regulars: int) -> None:
    """`players` finish today's deal, and `regulars` of them each of `history` earlier days.

    The regulars also play as many extra deals, and answer a challenge each day. The deals take
    the trees in turn.
    """
    rng = random.Random(0)
    ids = _add_players(players, rng)
    for age in range(history, -1, -1):
        day, tree = days.today() - age * days.ONE_DAY, trees[age % len(trees)]
        deal = DailyDeal(store.save(day, tree).id, day, 0, tree)
        _add_tries(deal, ids[:regulars] if age else ids, rng)
        _add_answers(deal, ids[:regulars], age)
    for number in range(1, history + extras.MOST_UNTOUCHED + 1):
        tree = trees[number % len(trees)]
        deal = DailyDeal(extras.save(number, tree).deal_id, None, number, tree)
        if number <= history:
            extras.note_begun(number)
            _add_tries(deal, ids[:regulars], rng)
    while tallies.settle_closed_boards():
        pass


def _add_players(count: int, rng: random.Random) -> list[int]:
    ids: list[int] = []
    for start in range(0, count, BATCH):
        names = [generate_name(rng) for _ in range(min(BATCH, count - start))]
        players = Player.objects.bulk_create(Player(name=name) for name in names)
        Device.objects.bulk_create(Device(id=f"{it.id:032x}", player=it) for it in players)
        ids += [player.id for player in players]
    return ids


def _add_tries(deal: DailyDeal, player_ids: Sequence[int], rng: random.Random) -> None:
    day, tree, ranked = deal.day or days.today(), deal.tree, deal.day is not None
    chances = dict(_endings(tree.opening, 1))
    endings = rng.choices(list(chances), list(chances.values()), k=len(player_ids))
    first_finish = timezone.now() - (days.today() - day) - timedelta(milliseconds=len(endings))

    marks = {end: marks_of(Review(tree, end)).values() for end in set(endings)}

    def rows() -> Iterator[tuple[object, ...]]:
        for number, (player_id, end) in enumerate(zip(player_ids, endings, strict=True)):
            finish = first_finish + timedelta(milliseconds=number)
            at = connection.ops.adapt_datetimefield_value(finish)
            outcome = end.line, end.best, end.best == tree.best, *marks[end]
            yield player_id, deal.id, at, at, *outcome, ranked, False, 0, ""

    _insert_tries(
        "player_id, deal_id, started_at, finished_at, line, result, found_best, skill, "
        "themes_right, themes_missed, ranked, repeat, practice_round, practice_line",
        rows(),
    )
    for ending, count in Counter(endings if ranked else ()).items():
        tallies.add(deal.id, ending, count)


def _add_answers(deal: DailyDeal, player_ids: Sequence[int], turn: int) -> None:
    """The first few players take turns to challenge all the others."""
    tries = Try.objects.filter(deal=deal.id, player__in=player_ids).order_by("player")
    if ids := list(tries.values_list("id", flat=True)):
        challenge = ids.pop(turn % min(CHALLENGERS, len(ids)))
        Answer.objects.bulk_create(Answer(challenge_id=challenge, reply_id=it) for it in ids)


def _endings(turn: Turn, chance: float) -> Iterator[tuple[Turn, float]]:
    """Each ending, with the chance that a player who leans toward good moves gets there."""
    if turn.is_ending:
        yield turn, chance
    appeal = {
        option: math.exp2(option.odds.result / APPEAL_HALVES_EVERY) if option.odds else 1
        for option in turn.options.values()
    }
    for option, weight in appeal.items():
        yield from _endings(option, chance * weight / sum(appeal.values()))


def _insert_tries(columns: str, rows: Iterator[Any]) -> None:
    """For a million rows, bulk_create takes minutes."""
    places = ", ".join("%s" for _ in columns.split(","))
    statement = f"INSERT INTO {Try._meta.db_table} ({columns}) VALUES ({places})"
    with connection.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(statement, batch)
