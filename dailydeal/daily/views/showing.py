"""Answering with a deal's table."""

from functools import lru_cache, partial

from django.http import HttpRequest, HttpResponse
from django.template.backends.utils import csrf_input
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from dailydeal.accounts.identity import device_id
from dailydeal.daily import days, tries
from dailydeal.daily.aftermath import aftermath
from dailydeal.daily.models import Try
from dailydeal.daily.play import Play
from dailydeal.felt.moves import respond
from dailydeal.web.csrf import same_token
from dailydeal.web.htmx import is_htmx

PAGE = "daily/deal.html"
FRAGMENT = "daily/_table.html"
RESULT = "daily/_result.html"
SEEN = "HTTP_TABLE_SEEN"

# Where a shared table leaves room for what is the player's own.
CSRF_SLOT = mark_safe("<!--csrf-->")
RESULT_SLOT = mark_safe("<!--result-->")


def show(request: HttpRequest, play: Play, first_try: Try | None, notice: str) -> HttpResponse:
    day, device = play.deal.day, device_id(request)
    is_late = not days.is_open(day)
    is_repeat = first_try.repeat if first_try else tries.is_spent(device, day)
    if is_htmx(request) and first_try and not notice:
        html = _shared_table(play, is_late, is_repeat, request.META.get(SEEN, ""))
        token = same_token(request).get("csrf_input") or csrf_input(request)
        html = html.replace(CSRF_SLOT, token)
        if play.position.is_ending:
            html = html.replace(RESULT_SLOT, _result(request, play, first_try))
        return HttpResponse(html)
    context = {
        "play": play,
        "is_late": is_late,
        "is_repeat": is_repeat,
        "left_unfinished": None if first_try else tries.left_unfinished(device, before=day),
        # Left for the template to call, so that a redirect does not pay for it.
        "result": first_try and partial(_result, request, play, first_try),
    }
    return respond(request, play.table(notice), page=PAGE, fragment=FRAGMENT, context=context)


def _result(request: HttpRequest, play: Play, first_try: Try) -> str:
    context = {"play": play, "first_try": first_try, "after": aftermath(play, first_try)}
    return render_to_string(RESULT, context, request)


@lru_cache(maxsize=1024)
def _shared_table(play: Play, is_late: bool, is_repeat: bool, seen: str) -> str:
    """Everyone who reaches a position sees the same table, so it is drawn once.

    It is drawn for a blank request, so nothing of one player's can reach another.
    """
    request = HttpRequest()
    request.META[SEEN] = seen
    context = {
        "play": play,
        "is_late": is_late,
        "is_repeat": is_repeat,
        "left_unfinished": None,
        "table": play.table(),
        "request": request,
        "csrf_input": CSRF_SLOT,
        "result": lambda: RESULT_SLOT,
    }
    return render_to_string(FRAGMENT, context)
