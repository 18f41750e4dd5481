from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from dailydeal.accounts.identity import current_player, device_id, ensure_player
from dailydeal.eights import IllegalMove
from dailydeal.tables import actions, clock, forms, listing, lobby
from dailydeal.tables.changes import NotAllowed
from dailydeal.tables.models import Table
from dailydeal.tables.visit import Visit
from dailydeal.web import limits
from dailydeal.web.errors import Refusal
from dailydeal.web.htmx import is_htmx


class NoSuchTable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "No table here",
            "Check that you have the whole link. If you do, the table is gone: "
            f"we clear one away {clock.DELETED_AFTER.days} days after its last move.",
            HTTPStatus.NOT_FOUND,
        )


@require_safe
def your_tables(request: HttpRequest) -> HttpResponse:
    visits = listing.visits_of(device_id(request))
    context = {
        "open": [visit for visit in visits if not visit.is_finished],
        "finished": [visit for visit in visits if visit.is_finished],
        "turns": sum(visit.is_your_turn for visit in visits),
        "clock": clock,
    }
    return render(request, "tables/mine.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = forms.NewTableForm(initial={"name": listing.usual_name(device_id(request))})
    elif (form := forms.NewTableForm(request.POST)).is_valid():
        limits.spend(limits.NEW_TABLES, request)
        table = lobby.open_table(
            ensure_player(request),
            form.cleaned_data["name"],
            form.chosen_rules(),
            int(form.cleaned_data["seats"]),
            short=form.cleaned_data["length"] == "short",
            to_the_right=form.cleaned_data["direction"] == "right",
        )
        return HttpResponseRedirect(table.get_absolute_url(), status=HTTPStatus.SEE_OTHER)
    return render(request, "tables/new.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def table_page(request: HttpRequest, code: str) -> HttpResponse:
    table = _find(code)
    if request.method != "POST":
        if request.GET.get("unless") == table.mark:
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        return _show(request, Visit(table, table.place_of(current_player(request))))

    player, notice = current_player(request), ""
    try:
        actions.perform(request, table, player)
    except (NotAllowed, IllegalMove) as refusal:
        notice = str(refusal)
    except Table.DoesNotExist:
        raise NoSuchTable from None
    if not (notice or is_htmx(request)):
        return HttpResponseRedirect(table.get_absolute_url(), status=HTTPStatus.SEE_OTHER)
    table = _find(code)
    return _show(request, Visit(table, table.place_of(player or current_player(request)), notice))


@require_safe
def chat_page(request: HttpRequest, code: str) -> HttpResponse:
    """The messages that a page has not got yet. They are kept out of every move's answer."""
    table = _find(code)
    if not is_htmx(request):
        return HttpResponseRedirect(table.get_absolute_url())
    form = forms.ChatSinceForm(request.GET)
    after = form.cleaned_data["after"] if form.is_valid() else 0
    context = {
        "messages": table.messages.filter(version__gt=after),
        "visit": Visit(table, table.place_of(current_player(request))),
    }
    return render(request, "tables/_messages.html", context)


def _show(request: HttpRequest, visit: Visit) -> HttpResponse:
    action = actions.action_of(request)
    typed_name = request.POST.get("name")
    if visit.may_sit and typed_name is None:
        typed_name = listing.usual_name(device_id(request))
    context = {
        "visit": visit,
        "table": visit.current_hand if visit.screen == "game" else None,
        "messages": visit.table.messages.all(),
        "unsent": request.POST.get("text", "") if visit.notice else "",
        "sit_form": forms.SitForm(initial={"name": typed_name}),
        "bot_form": forms.BotForm(initial={"level": request.POST.get("level", "normal")}),
        "clock": clock,
    }
    if not is_htmx(request):
        return render(request, "tables/table.html", context)
    if action != "say":
        return render(request, f"tables/_{visit.screen}.html", context)
    if visit.notice:
        raise Refusal("Not sent", visit.notice)
    return render(request, "tables/_messages.html", context)


def _find(code: str) -> Table:
    try:
        return Table.objects.kept().get(code=code)
    except Table.DoesNotExist:
        raise NoSuchTable from None
