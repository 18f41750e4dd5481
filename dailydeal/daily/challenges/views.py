"""A player's challenges, and the two lines of one."""

from http import HTTPStatus

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.identity import player_id
from dailydeal.daily import store
from dailydeal.daily.challenges import answers
from dailydeal.daily.challenges.answers import Versus
from dailydeal.daily.challenges.parting import Parting
from dailydeal.daily.models import Answer
from dailydeal.daily.playing.next_step import next_step
from dailydeal.daily.record.streaks import streaks
from dailydeal.daily.review.choices import Review
from dailydeal.daily.review.views import show_line
from dailydeal.http.errors import Problem
from dailydeal.http.links import url
from dailydeal.http.request import Request

PER_PAGE = 25


@require_safe
def mine(request: Request) -> HttpResponse:
    player = player_id(request)
    every = answers.of_player(player)
    page = Paginator(every, PER_PAGE).get_page(request.GET.get("page"))
    shown = every[(page.number - 1) * PER_PAGE : page.end_index()]
    context = {"page": page, "challenges": answers.seen_by(player, shown)}
    return render(request, "daily/challenges/mine.html", context)


@require_safe
def side_by_side(request: Request, answer_id: int) -> HttpResponse:
    versus = own_versus(request, answer_id)
    if not versus.yours.is_over:
        return redirect(versus.link_to_play)
    deal, player = store.load(versus.deal_key), versus.yours.player_id
    parting = None
    if versus.theirs.is_over:
        lines = versus.yours.line, versus.theirs.line
        parting = Parting(*(Review(deal.tree, deal.tree.at(line)) for line in lines))
    context = {
        "versus": versus,
        "deal": deal,
        "parting": parting,
        "next_step": next_step(player, deal, streaks(player)),
    }
    return render(request, "daily/challenges/side_by_side.html", context)


@require_safe
def their_line(request: Request, answer_id: int) -> HttpResponse:
    versus = own_versus(request, answer_id)
    back = url("challenges:lines", answer_id)
    if versus.lead is None:
        return redirect(back)
    return show_line(request, versus.deal_key, versus.theirs.line, whose=versus.name, back=back)


def own_versus(request: Request, answer_id: int) -> Versus:
    """Nobody but its two players can tell whether an answer exists."""
    player = player_id(request)
    for versus in answers.in_full(player, Answer.objects.filter(id=answer_id)):
        if versus.yours.player_id == player:
            return versus
    message = _(
        "It is between two other players, or one of you has deleted their data. If you played on "
        "another device, open your private link here."
    )
    raise Problem(_("No such challenge"), message, HTTPStatus.NOT_FOUND)
