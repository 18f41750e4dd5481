"""A puzzle's table, its solution, and the page of tracks."""

from django.db import transaction
from django.http import Http404, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect, replace_url

from accounts.identity import device_id, locked_player, player_id
from dailydeal.eights import IllegalMove
from dailydeal.felt.moves import check_step, read_action, read_move, respond
from dailydeal.http.links import see_other
from dailydeal.http.request import Request
from dailydeal.puzzles import attempts
from dailydeal.puzzles.models import Progress, Puzzle
from dailydeal.puzzles.sitting import Sitting
from dailydeal.puzzles.solution import Solution
from dailydeal.puzzles.tracks import MAIN, THEMED, TRACKS, Track


@require_safe
def next_puzzle(request: Request, track: Track) -> HttpResponse:
    return _show_next(request, track)


@require_safe
def next_of_theme(request: Request, theme: str) -> HttpResponse:
    if theme not in THEMED:
        raise Http404
    return _show_next(request, THEMED[theme])


@require_http_methods(["GET", "HEAD", "POST"])
def puzzle(request: Request, number: int) -> HttpResponse:
    """Moves are posted here, so that reloading shows how this puzzle went, and not the next."""
    sitting, notice = _sit(request, number), ""
    if request.method == "POST":
        if read_action(request.POST) == "next":
            if request.htmx:
                return _show_next(request, sitting.track)
            return see_other(sitting.track.url)
        try:
            sitting = _act(request, sitting)
        except IllegalMove as refusal:
            sitting, notice = _sit(request, number), str(refusal)
    return _show(request, sitting, sitting.address, notice)


@require_safe
def solution(request: Request, number: int) -> HttpResponse:
    sitting = _sit(request, number)
    if not sitting.is_decided:
        return HttpResponseRedirect(sitting.link)
    shown = Solution(sitting, request.GET.get("at", ""))
    return respond(
        request,
        shown.felt(),
        page="puzzles/solution_page.html",
        fragment="puzzles/solution.html",
        context={"sitting": sitting, "solution": shown},
    )


@require_safe
def tracks(request: Request) -> HttpResponse:
    return render(request, "puzzles/tracks.html", {"main": MAIN, "themed": THEMED.values()})


def _sit(request: Request, number: int) -> Sitting:
    puzzle_, player = get_object_or_404(Puzzle, id=number), player_id(request)
    attempt = attempts.find(player, puzzle_)
    track = TRACKS.get(attempt.track if attempt else request.GET.get("track", ""))
    if track is None or track.kind != puzzle_.kind:
        track = TRACKS[puzzle_.kind]
    return Sitting(puzzle_, track, attempt, attempts.progress_of(player) or Progress())


def _act(request: Request, sitting: Sitting) -> Sitting:
    play = sitting.play
    if read_action(request.POST) == "practice":
        check_step(request.POST, play.step)
        if not sitting.is_decided:
            raise IllegalMove(_("Finish this try first. Then you can try again."))
        onward = play.again()
    else:
        onward = play.after(read_move(request.POST, play.step))
    with transaction.atomic():
        attempt, progress = attempts.save(locked_player(request), sitting.track, play, onward)
    return Sitting(sitting.puzzle, TRACKS[attempt.track], attempt, progress)


def _show_next(request: Request, track: Track) -> HttpResponse:
    progress = attempts.progress_of(player_id(request))
    puzzle_, attempt = attempts.next_on(track, progress, device_id(request))
    if puzzle_:
        return _show(request, Sitting(puzzle_, track, attempt, progress or Progress()), track.url)
    if request.htmx:
        return HttpResponseClientRedirect(track.url)
    return render(request, "puzzles/none_left.html", {"track": track})


def _show(request: Request, sitting: Sitting, address: str, notice: str = "") -> HttpResponse:
    response = respond(
        request,
        sitting.felt(notice),
        page="puzzles/page.html",
        fragment="puzzles/table.html",
        context={"sitting": sitting},
    )
    return replace_url(response, address) if request.htmx else response
