"""The pages that start another game: its form, and the question before one is discarded."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from dailydeal.felt.cast import BOTS
from dailydeal.felt.rulebook import our_rules
from dailydeal.felt.rulebook.presets import rules_name
from dailydeal.http.links import see_other, url
from dailydeal.http.request import Request
from dailydeal.solo import cookie
from dailydeal.solo.forms import NewGameForm, settings_fields
from dailydeal.solo.game import NO_WINS, GameSettings, SoloGame


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    saved, at_stake = _save_and_stake(request)
    wins = saved.wins if saved else NO_WINS
    if request.method == "POST":
        form = NewGameForm(request.POST)
    else:
        last = saved.settings if saved else GameSettings()
        form = our_rules.opened(NewGameForm, request, settings_fields(last))

    if not form.is_valid():
        context = {"form": form, "bots": BOTS, "wins": wins, "in_progress": saved and at_stake}
        return render(request, "solo/new.html", context)
    if at_stake and form.cleaned_data["discard"] != at_stake:
        return see_other(form.question_link())
    response = see_other(url("solo:play"))
    cookie.write(response, SoloGame.start(form.chosen_settings(), wins, form.seed()))
    our_rules.remember(response, form)
    return response


@require_safe
def discard(request: Request) -> HttpResponse:
    """The question has a page to itself, so that no key or tap meant for the form can answer it."""
    saved, at_stake = _save_and_stake(request)
    form = NewGameForm(request.GET)
    if not (at_stake and form.is_valid()):
        return see_other(url("solo:new"))
    context = {"form": form, "saved": saved, "at_stake": at_stake, "rules_name": rules_name}
    return render(request, "solo/discard.html", context)


def _save_and_stake(request: Request) -> tuple[SoloGame | None, str]:
    """The saved game, and what a yes to replacing it must name: "" if nothing would be lost."""
    try:
        saved = cookie.read(request)
    except cookie.UnreadableSave:
        return None, "unreadable"
    return saved, saved.step if saved and saved.in_progress else ""
