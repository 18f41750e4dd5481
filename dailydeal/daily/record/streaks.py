"""A player's streak: days in a row with a ranked first try."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Self

from django.db import connection

from dailydeal.daily import days

# Every result reads these. The ORM takes 0.2 ms to build the query, a fifteenth of a last move.
RANKED_DAYS = """
    SELECT day FROM daily_try JOIN daily_deal ON daily_deal.id = deal_id
    WHERE player_id = %s AND ranked AND day IS NOT NULL
"""


@dataclass(frozen=True)
class Streaks:
    current: int
    longest: int
    hangs_on: date | None = None
    """Yesterday, while finishing its deal would still save a streak."""

    @classmethod
    def of(cls, ranked_days: Iterable[date]) -> Self:
        played = set(ranked_days)
        run = longest = 0
        following = date.min
        for day in sorted(played):
            run = run + 1 if day == following else 1
            longest = max(longest, run)
            following = day + days.ONE_DAY
        # A streak is not broken while the board of the day that would extend it is open.
        oldest = days.oldest_open_day()
        is_at_stake = (
            oldest < days.today() and oldest not in played and oldest - days.ONE_DAY in played
        )
        return cls(run if following >= oldest else 0, longest, oldest if is_at_stake else None)


def streaks(player_id: int) -> Streaks:
    with connection.cursor() as cursor:
        cursor.execute(RANKED_DAYS, [player_id])
        return Streaks.of(day for (day,) in cursor.fetchall())
