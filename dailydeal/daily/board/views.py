"""The day's board, and the archive of every day so far."""

from datetime import date

from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.identity import device_id, player_id
from dailydeal.daily import days
from dailydeal.daily.board import tallies
from dailydeal.daily.board.histogram import histogram
from dailydeal.daily.board.ranking import Board
from dailydeal.daily.lookups import published_deal
from dailydeal.daily.models import Deal, Try
from dailydeal.daily.playing import tries
from dailydeal.http.request import Request

EARLIER_DAYS = 5
DEALS_PER_PAGE = 28


@require_safe
def board(request: Request, day: date | None = None) -> HttpResponse:
    deal = published_deal(request, day)
    assert deal.day
    _player, yours = tries.find(device_id(request), deal)
    day_board = Board(deal.id, tallies.result_counts(deal.id))
    context = {
        "deal": deal,
        "board": day_board,
        "yours": yours,
        "standing": day_board.standing(yours) if yours else None,
        "bars": histogram(deal.tree, day_board.counts, yours.result if yours else None),
        "rows": day_board.rows(yours),
        "today": days.today(),
        "closes_at": days.closes_at(deal.day) if deal.is_open else None,
        "changes_at": days.next_change(),
        "earlier": Deal.objects.filter(day__lt=deal.day).order_by("-day")[:EARLIER_DAYS],
    }
    return render(request, "daily/board/page.html", context)


@require_safe
def archive(request: Request) -> HttpResponse:
    today = days.today()
    deals = Deal.objects.filter(day__lte=today).order_by("-day")
    deals = deals.annotate(difficulty=F("solution__document__difficulty"))
    page = Paginator(deals, DEALS_PER_PAGE).get_page(request.GET.get("page"))
    yours = Try.objects.filter(player=player_id(request), deal__in=list(page))
    context = {
        "page": page,
        "today": today,
        "yours": {try_.deal_id: try_ for try_ in yours},
        "changes_at": days.next_change(),
    }
    return render(request, "daily/board/archive.html", context)
