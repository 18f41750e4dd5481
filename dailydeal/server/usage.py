"""How much the site is played, counted from what it stores anyway."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.models import Player
from dailydeal.daily.models import Try
from dailydeal.puzzles.models import Attempt
from dailydeal.tables.models import Table


class Day(NamedTuple):
    day: date
    players: int  # who finished a deal or a puzzle
    new_players: int
    returning_players: int  # of `players`, those who began on an earlier day
    deals: int  # first tries that were finished
    puzzles: int  # likewise
    tables: int  # that were opened, for as long as they are kept


def by_day(days: int) -> list[Day]:
    """The last `days`, ending with today."""
    first = timezone.localdate() - timedelta(days - 1)
    since = timezone.make_aware(datetime.combine(first, time.min))
    joined = Player.objects.filter(created_at__gte=since).values_list("created_at", flat=True)
    opened = Table.objects.filter(opened_at__gte=since).values_list("opened_at", flat=True)
    new_players, tables = _counted(joined.iterator()), _counted(opened.iterator())

    deals, puzzles = Counter[date](), Counter[date]()
    is_returning: dict[date, dict[int, bool]] = defaultdict(dict)
    for played, finished in ((Try.objects, deals), (Attempt.objects, puzzles)):
        rows = played.filter(finished_at__gte=since)
        fields = rows.values_list("player", "player__created_at", "finished_at")
        for player, began, ended in fields.iterator():
            day = timezone.localdate(ended)
            finished[day] += 1
            is_returning[day][player] = timezone.localdate(began) < day

    return [
        Day(
            day,
            players=len(is_returning[day]),
            new_players=new_players[day],
            returning_players=sum(is_returning[day].values()),
            deals=deals[day],
            puzzles=puzzles[day],
            tables=tables[day],
        )
        for day in (first + timedelta(offset) for offset in range(days))
    ]


def _counted(moments: Iterable[datetime]) -> Counter[date]:
    return Counter(map(timezone.localdate, moments))
