"""The tables where a browser's player has a seat, and opening another."""

from datetime import timedelta

from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Case, Prefetch, QuerySet, When
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from accounts.identity import device_id, locked_player
from dailydeal.felt.rulebook import our_rules
from dailydeal.http import limits
from dailydeal.http.links import see_other
from dailydeal.http.request import Request
from dailydeal.tables.changes import lobby
from dailydeal.tables.forms import NewTableForm
from dailydeal.tables.models import ABSENT_AFTER, DELETED_AFTER, EXPIRES_AFTER, Place, Table
from dailydeal.tables.views.viewpoint import Viewpoint
from dailydeal.tables.views.your_turn import awaited, in_play

TABLES_PER_PAGE = 30
# In the units that the pages give them in.
PERIODS = {
    "absent_hours": ABSENT_AFTER // timedelta(hours=1),
    "expiry_days": EXPIRES_AFTER.days,
    "deletion_days": DELETED_AFTER.days,
}


@require_safe
def mine(request: Request) -> HttpResponse:
    """Those that wait for the player come first, then the others in play, then the finished."""
    places = _places_of(request).filter(table__in=Table.objects.kept())
    urgency = Case(When(awaited(), then=0), When(in_play(), then=1), default=2)
    page = Paginator(
        places.select_related("table")
        .prefetch_related(Prefetch("table__places", to_attr="seating"))
        .order_by(urgency, "-table__moved_at", "-pk"),
        TABLES_PER_PAGE,
    ).get_page(request.GET.get("page"))
    context = {
        "page": page,
        # A table that was deleted between two of these queries has no seats.
        "viewpoints": [Viewpoint(each.table, each) for each in page if each.table.seating],
        "turns": places.filter(awaited()).count(),
        "periods": PERIODS,
    }
    return render(request, "tables/mine.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    if request.method != "POST":
        newest = newest_place(request)
        initial = {"name": newest.name, "after": newest.pk} if newest else {"after": 0}
        form = our_rules.opened(NewTableForm, request, initial)
    elif (form := NewTableForm(request.POST)).is_valid():
        limits.spend(limits.NEW_TABLES, request)
        with transaction.atomic():
            name, after = form.cleaned_data["name"], form.cleaned_data["after"]
            table = lobby.open_table(locked_player(request), name, form.settings(), after)
        response = see_other(table.get_absolute_url())
        our_rules.remember(response, form)
        return response
    return render(request, "tables/new.html", {"form": form})


def newest_place(request: Request) -> Place | None:
    """Where this browser last sat down. Its name is offered again, to spare the typing."""
    return _places_of(request).order_by("pk").last()


def _places_of(request: Request) -> QuerySet[Place]:
    return Place.objects.filter(player__devices=device_id(request))
