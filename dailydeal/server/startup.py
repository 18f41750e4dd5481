"""Everything that happens before the first request. Each step is quick when it has been done."""

import hashlib
import logging
import os
import socket
from collections.abc import Callable
from pathlib import Path
from typing import cast

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.urls import reverse

from dailydeal import bots
from dailydeal.daily.chores import prepare_today
from dailydeal.server import agreement
from dailydeal.server.locks import alone

logger = logging.getLogger(__name__)

Say = Callable[[str], None]

# django-htmx also ships htmx 4 and unminified copies, which would take seconds to compress.
UNUSED = ["*-4.js", "*-4.min.js", "*-2.js"]


def check_address() -> None:
    """Fail now, by name. gunicorn would retry for five seconds, after all the slow steps."""
    if "LISTEN_FDS" in os.environ:  # systemd is holding the socket for us
        return
    family = socket.AF_INET6 if ":" in settings.HOST else socket.AF_INET
    try:
        socket.create_server((settings.HOST, settings.PORT), family=family).close()
    except OSError as error:
        address = f"HOST={settings.HOST} PORT={settings.PORT}"
        raise CommandError(f"Cannot listen on {address}: {error.strerror}") from None


def prepare(say: Say, *, accept_changes: bool) -> None:
    try:
        with alone("startup"):
            first_start = _migrate(say)
            _agree_with_other_nodes(accept_changes)
            if not settings.DEBUG:
                _collect_static_files(say)
            if first_start:
                say("Compiling the card engine, which is slow only once…")
            bots.warm_up()
            if first_start:
                say("Choosing and solving today’s deal…")
            prepare_today()
    except DatabaseError as error:
        setting = "DATABASE_URL" if settings.SHARED_DATABASE else "DATA_DIR"
        raise CommandError(f"The database at {setting} cannot be used: {error}") from None
    _warm_pages()


def _migrate(say: Say) -> bool:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return False
    say("Setting up the database…")
    call_command("migrate", interactive=False, skip_checks=True, verbosity=0)
    return True


def _agree_with_other_nodes(accept_changes: bool) -> None:
    problems = [agreement.explain(name) for name in agreement.disagreements()]
    if problems and settings.SHARED_DATABASE and not accept_changes:
        advice = (
            "Give every node the same values. To rotate SECRET_KEY, list the old one in "
            "SECRET_KEY_FALLBACKS. If the change is meant, start once with --accept-changes."
        )
        raise CommandError("\n".join([*problems, advice]))
    for problem in problems:
        logger.warning("%s Going ahead with the new one.", problem)
    agreement.record()


def _collect_static_files(say: Say) -> None:
    stamp = Path(settings.STATIC_ROOT) / ".sources"
    sources = _static_sources()
    if not stamp.exists() or stamp.read_text() != sources:
        say("Preparing styles and scripts…")
        # Without `clear`, a file whose source has an older date would be taken for unchanged.
        call_command(
            "collectstatic", interactive=False, clear=True, ignore_patterns=UNUSED, verbosity=0
        )
        stamp.write_text(sources)


def _static_sources() -> str:
    """A digest of every static file."""
    files = {
        name: Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(UNUSED)
    }
    digest = hashlib.sha256()
    for name, path in sorted(files.items()):
        digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()


def _warm_pages() -> None:
    """Load the views and compile the templates once, so that no player waits for that."""
    reverse("healthz")
    jinja = cast("Jinja2", engines["jinja2"]).env
    for name in jinja.list_templates(extensions=["html"]):
        jinja.get_template(name)
