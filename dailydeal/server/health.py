"""/healthz: 200 when the site can take a move."""

import shutil
from pathlib import Path

from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dailydeal.daily import days
from dailydeal.daily.models import Deal

LEAST_FREE_BYTES = 1024 * 1024


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    problem = _problem()
    return HttpResponse(f"{problem or 'ok'}\n", "text/plain", 503 if problem else 200)


def _problem() -> str | None:
    # On SQLite a transaction takes the write lock, so a locked database fails here.
    with transaction.atomic():
        if not Deal.objects.filter(day=days.today()).exists():
            return "There is no deal for today."
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
            return "The disk is full."
    return None
