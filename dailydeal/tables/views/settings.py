"""The host's page for changing a table's rules, seats and pace before the deal."""

from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.identity import player_id
from dailydeal.felt.rulebook import our_rules
from dailydeal.http.errors import Problem
from dailydeal.http.links import see_other
from dailydeal.http.request import Request
from dailydeal.tables.changes import lobby
from dailydeal.tables.changes.guards import NotAllowed, require_host
from dailydeal.tables.changes.saving import change
from dailydeal.tables.forms import SettingsForm
from dailydeal.tables.models import Table
from dailydeal.tables.views.table import table_must_exist


@require_http_methods(["GET", "HEAD", "POST"])
@table_must_exist()
def settings(request: Request, code: str) -> HttpResponse:
    table, visitor = Table.find(code), player_id(request)
    back = see_other(table.get_absolute_url())
    try:
        require_host(table, visitor)
    except NotAllowed as refusal:
        if request.method != "POST":
            return back
        raise Problem(_("The rules have not changed"), str(refusal), HTTPStatus.CONFLICT) from None

    if request.method != "POST":
        form = SettingsForm.showing(table)
    elif (form := SettingsForm(request.POST)).is_valid():
        try:
            change(table, lobby.change_settings, visitor, form.settings())
        except NotAllowed as refusal:
            form.add_error(None, str(refusal))
        else:
            our_rules.remember(back, form)
            return back
    return render(request, "tables/settings.html", {"form": form, "table": table})
