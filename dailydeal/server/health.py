"""/healthz: 200 when the site can serve a page and a move."""

import shutil

from django.contrib.staticfiles.storage import staticfiles_storage as static_files
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.urls import resolve
from django.views.decorators.http import require_safe

from dailydeal.daily.store import todays_deal
from dailydeal.server.database import sqlite_file
from dailydeal.server.models import SharedSetting

LEAST_FREE_BYTES = 1024 * 1024


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    problem = _problem(request)
    return HttpResponse(f"{problem or 'ok'}\n", "text/plain", 503 if problem else 200)


def _problem(request: HttpRequest) -> str | None:
    SharedSetting.objects.filter(name="").delete()  # Changes nothing, but needs leave to write.
    if todays_deal() is None or resolve("/").func(request).status_code != 200:
        return "There is no deal for today."
    if not all(map(static_files.exists, getattr(static_files, "hashed_files", {}).values())):
        return "Static files are missing. A restart makes them again."
    is_sqlite = connection.vendor == "sqlite"
    if is_sqlite and shutil.disk_usage(sqlite_file().parent).free < LEAST_FREE_BYTES:
        return "The disk is full."
    return None
