"""The daily reminder's timetable. What it says, and whether it is needed, is the daily deal's."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.db import transaction
from django.utils import timezone

from dailydeal.push.keys import topic_for
from dailydeal.push.models import Notification, Subscription

REMINDER = "reminder"
# Any later, and it would no longer come at the hour that was asked for.
LASTS = timedelta(hours=3)
BATCH = 100


def next_reminder(hour: int | None, time_zone: str, after: datetime) -> datetime | None:
    """An hour that the clocks repeat comes once, and one that they skip comes as they jump."""
    if hour is None:
        return None
    try:
        zone = ZoneInfo(time_zone)
    except ZoneInfoNotFoundError:  # A site can move to a machine that knows fewer names.
        zone = timezone.get_default_timezone()
    days = (after.astimezone(zone).date() + timedelta(days=ahead) for ahead in range(3))
    moments = (datetime.combine(day, time(hour), zone).astimezone(UTC) for day in days)
    return next(moment for moment in moments if moment > after)


def write_some() -> None:
    now = timezone.now()
    due = Subscription.objects.filter(remind_at__lte=now)
    if not due.exists():  # Asked first, since on SQLite every transaction takes the write lock.
        return
    with transaction.atomic():
        for each in due.select_for_update(skip_locked=True, no_key=True)[:BATCH]:
            # After an outage, only the latest can still be in time.
            latest = next_reminder(each.reminder_hour, each.time_zone, now - LASTS)
            if latest and latest <= now:
                Notification.objects.create(
                    subscription=each,
                    occasion=REMINDER,
                    topic=topic_for(REMINDER),
                    expires_at=latest + LASTS,
                )
            each.remind_at = next_reminder(each.reminder_hour, each.time_zone, now)
            each.save(update_fields=["remind_at"])
