"""Stored deals and finished tries, without a search.

puzzle.json is a deal as the first release stored it, so later releases must still read it.
The player holds 2C 8C QC 7H JS, and the starter is 9H.
"""

import json
from pathlib import Path

from django.db.models import F
from django.utils import timezone

from dailydeal.daily import days, puzzle_format, store
from dailydeal.daily.models import Deal, Tally, Try

DOCUMENT = json.loads(Path(__file__).with_name("puzzle.json").read_text())
PUZZLE = puzzle_format.load(DOCUMENT)
ENDINGS = [position for position in PUZZLE.opening.subtree() if position.is_ending]


def store_deal(day=None):
    """The same deal on any day, by default today."""
    day = day or days.today()
    store.load.cache_clear()
    return Deal.objects.filter(day=day).first() or store.save(day, PUZZLE)


def finished_try(player, day=None, result=-12, ranked=True):
    """A try that is over, on the line nearest to `result`, and in the tally if it is ranked."""
    deal = store_deal(day)
    if ranked:
        Tally.objects.get_or_create(deal=deal, result=result, defaults={"count": 0})
        Tally.objects.filter(deal=deal, result=result).update(count=F("count") + 1)
    now = timezone.now()
    return Try.objects.create(
        player=player,
        deal=deal,
        line=min(ENDINGS, key=lambda ending: abs(ending.best - result)).line,
        started_at=now,
        finished_at=now,
        result=result,
        ranked=ranked,
    )


def play(visitor, line, *, htmx=False):
    for move in line.split():
        visitor.move(move, htmx=htmx)
    return visitor.page
