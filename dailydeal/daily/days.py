"""The site's one calendar: which deal is today's, and when its board closes.

Moments are returned in UTC, because Python subtracts two local times by the
wall clock, which is an hour out when daylight saving changes between them.
"""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

ONE_DAY = timedelta(days=1)
CLOSING_TIME = time(1)


def today() -> date:
    return _day_of(timezone.now())


def next_deal_at() -> datetime:
    return _moment(today() + ONE_DAY, time.min)


def closes_at(day: date) -> datetime:
    """An hour past midnight, so that a hand begun late at night still counts."""
    return _moment(day + ONE_DAY, CLOSING_TIME)


def is_open(day: date) -> bool:
    """Whether a first try of this day's deal that finished now would be ranked."""
    return oldest_open_day() <= day <= today()


def oldest_open_day() -> date:
    """Today, or yesterday until its board closes."""
    now = timezone.now()  # Read once, or midnight could fall between two readings.
    day = _day_of(now)
    return day - ONE_DAY if now < closes_at(day - ONE_DAY) else day


def _day_of(moment: datetime) -> date:
    return moment.astimezone(timezone.get_default_timezone()).date()


def _moment(day: date, at: time) -> datetime:
    return datetime.combine(day, at, timezone.get_default_timezone()).astimezone(UTC)
