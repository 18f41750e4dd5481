"""A group's results, and how one member played."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dailydeal.daily.days import today
from dailydeal.daily.models import Deal, Try
from dailydeal.daily.results import in_words
from dailydeal.groups.standings import standings, week_around
from dailydeal.groups.views.access import as_member


@require_safe
def results(request: HttpRequest, group_id: int, day: date | None = None) -> HttpResponse:
    you = as_member(request, group_id)
    if day and not (day <= today() and Deal.objects.filter(day=day).exists()):
        raise Http404
    day = day or today()
    context = {
        "you": you,
        "day": day,
        "today": today(),
        "week": week_around(day),
        "standings": standings(you.group, day),
        "has_finished": Try.objects.filter(
            player=you.player_id, deal=day, result__isnull=False
        ).exists(),
        "in_words": in_words,
    }
    return render(request, "groups/results.html", context)
