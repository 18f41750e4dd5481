"""The full game's table, and the review of its last hand."""

from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from dailydeal.coach import Advice
from dailydeal.eights import IllegalMove
from dailydeal.felt.cast import BOTS, YOU
from dailydeal.felt.felt import Felt
from dailydeal.felt.moves import check_step, read_action, read_move, respond
from dailydeal.felt.review.pages import leave_review, review_page
from dailydeal.felt.rulebook.links import rules_link
from dailydeal.felt.rulebook.presets import preset_of
from dailydeal.http import limits
from dailydeal.http.links import url
from dailydeal.http.request import Request
from dailydeal.solo import cookie
from dailydeal.solo.game import GameSettings, SoloGame


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: Request) -> HttpResponse:
    try:
        saved = cookie.read(request)
    except cookie.UnreadableSave:
        return _unreadable(request)

    game = saved or SoloGame.start(GameSettings())
    hint, notice = None, ""
    if request.method == "POST":
        try:
            game, hint = _act(request, game)
        except IllegalMove as refusal:
            notice = str(refusal)

    response = respond(
        request,
        _felt_of(game, hint, notice),
        page="solo/play.html",
        fragment="solo/table.html",
        context={"game": game, "preset": preset_of(game.settings.rules, game.settings.preset)},
    )
    if game is not saved:
        cookie.write(response, game)
    return response


@require_safe
def review(request: Request) -> HttpResponse:
    """Of the hand that has just ended, from the saved game alone."""
    game = None
    with suppress(cookie.UnreadableSave):
        game = cookie.read(request)
    if not (game and game.hand.outcome):
        return leave_review(request, url("solo:play"))
    return review_page(
        request,
        _felt_of(game),
        game.earlier.deal(game.seed),
        number=game.hand_number,
        opponents=game.settings.level,
    )


def _act(request: Request, game: SoloGame) -> tuple[SoloGame, Advice | None]:
    """The game after the posted move or action, and the hint if that was what it asked for."""
    check_step(request.POST, game.step)
    match read_action(request.POST):
        case "":
            return game.after(read_move(request.POST, game.step)), None
        case "next":
            return game.next_hand(), None
        case "again":
            return game.again(), None
        case "hint":
            limits.spend(limits.HINTS, request)
            return game, game.hint()
    raise IllegalMove(_("That isn’t something you can do at this table."))


def _felt_of(game: SoloGame, hint: Advice | None = None, notice: str = "") -> Felt:
    chosen = game.settings
    return Felt(
        view=game.view,
        sitters=(YOU, *BOTS[: chosen.players - 1]),
        url=url("solo:play"),
        step=game.step,
        hand_key=game.hand_key,
        notice=notice,
        game=game.score,
        clockwise=chosen.clockwise,
        hint=hint,
        review_url=url("solo:review"),
        rules_url=rules_link(
            chosen.rules,
            players=chosen.players,
            short=chosen.short,
            goal=chosen.goal,
            preset=chosen.preset,
        ),
    )


def _unreadable(request: Request) -> HttpResponse:
    """The cookie is left alone: a key that is put back, or a later release, may yet open it."""
    if request.htmx:
        return HttpResponseClientRedirect(url("solo:play"))
    return render(request, "solo/unreadable.html")
