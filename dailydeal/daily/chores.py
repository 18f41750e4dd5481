"""What the server's background process does for the Daily Deal."""

import logging
import time
from datetime import date

from django.conf import settings

from dailydeal import spare_time
from dailydeal.daily import days, extras, store
from dailydeal.daily.board import tallies
from dailydeal.daily.composing import compose, compose_extra
from dailydeal.daily.models import Deal, SpentTry
from dailydeal.daily.record import marks

DAYS_AHEAD = 7
# A longer gap is more likely a clock that was wrong than a site that was down.
DAYS_BEHIND = 90
# Between two batches of tidying, so that players' moves get the write lock.
PAUSE_SECONDS = 0.05

logger = logging.getLogger(__name__)


def prepare_today() -> None:
    today = days.today()
    if today in waiting_days():
        _prepare(today)
    elif store.todays_deal() is None:
        logger.warning("The clock says %s, which is before this site's first deal.", today)


def run() -> bool:
    """Prepare the most urgent deal, and do one batch of tidying. True if more is waiting."""
    if waiting := waiting_days():
        _prepare(waiting[0])
    SpentTry.objects.filter(deal__day__lt=days.oldest_open_day()).delete()
    if tallies.settle_closed_boards() or marks.mark_earlier_tries():
        time.sleep(PAUSE_SECONDS)
        return True
    return bool(waiting)


def stock_is_low() -> bool:
    return extras.wanted(extras.FEWEST_UNTOUCHED) is not None


def restock() -> bool:
    if number := extras.wanted():
        difficulty = extras.difficulty_of(number)
        tree = spare_time.make(lambda: compose_extra(settings.DEAL_KEY, number, difficulty))
        logger.info("%s is ready.", extras.save(number, tree))
    return number is not None


def waiting_days() -> list[date]:
    """Most urgent first: today, the week ahead, then the days missed while the site was down."""
    today = days.today()
    first = store.first_day() or today
    # The day that midnight brings within reach can wait until the rush is over.
    ahead = DAYS_AHEAD - (today - days.day_of_last_rush()).days
    offsets = [*range(ahead + 1), *range(-1, -DAYS_BEHIND - 1, -1)]
    wanted = [day for offset in offsets if (day := today + offset * days.ONE_DAY) >= first]
    stored = set(Deal.objects.filter(day__in=wanted).values_list("day", flat=True))
    outdated = set(store.outdated().values_list("day", flat=True))
    return [day for day in wanted if day not in stored or day in outdated]


def _prepare(day: date) -> None:
    deal = store.replace(day, spare_time.make(lambda: compose(settings.DEAL_KEY, day)))
    logger.info("%s is ready for %s.", deal, day)
