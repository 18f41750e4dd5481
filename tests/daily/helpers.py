"""Stored deals and finished tries, without a search."""

from django.db.models import F
from django.utils import timezone

from dailydeal.daily import days
from dailydeal.daily.models import Deal, Tally, Try


def store_deal(day=None):
    day = day or days.today()
    return Deal.objects.get_or_create(day=day, defaults={"number": 1, "best": 100})[0]


def finished_try(player, day=None, result=-12, ranked=True):
    """A first try that is over, counted in the day's tally if it is ranked."""
    deal = store_deal(day)
    if ranked:
        Tally.objects.get_or_create(deal=deal, result=result, defaults={"count": 0})
        Tally.objects.filter(deal=deal, result=result).update(count=F("count") + 1)
    now = timezone.now()
    return Try.objects.create(
        player=player, deal=deal, started_at=now, finished_at=now, result=result, ranked=ranked
    )
