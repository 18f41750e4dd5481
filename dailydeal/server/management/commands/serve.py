import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError
from django.urls import reverse

from accounts.models import Site
from dailydeal.daily import days
from dailydeal.daily.chores import prepare_today, waiting_days
from dailydeal.puzzles.chores import prepare_first_puzzles
from dailydeal.server import database, keys, master
from dailydeal.server.building import building
from dailydeal.server.chores import alone
from dailydeal.server.models import remember_settings, require_unchanged

ADVICE = "Put the earlier value back. If the change is meant, start once with --accept-changes."
ROTATION_ADVICE = "To rotate SECRET_KEY, list the old one in SECRET_KEY_FALLBACKS."


class Command(BaseCommand):
    help = "Set up whatever is missing, then serve the site until stopped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        meant = "start although the keys or time zone differ from those the database knows"
        parser.add_argument("--accept-changes", action="store_true", help=meant)

    def handle(self, *args: Any, accept_changes: bool, **options: Any) -> None:
        _check_address()
        with database.in_use():
            _set_up(accept_changes)
            master.serve()


def _set_up(accept_changes: bool) -> None:
    try:
        with alone("startup"):
            _open_database(accept_changes)
        with building():
            _prepare_play()
    except DatabaseError as error:
        setting = "DATABASE_URL" if settings.SHARED_DATABASE else "DATA_DIR"
        raise CommandError(f"The database at {setting} cannot be used: {error}") from None
    reverse("healthz")  # Indexes the URLs, so that no player waits for that.


def _check_address() -> None:
    """Fail now, by name. gunicorn would retry for five seconds, after all the slow steps."""
    family = socket.AF_INET6 if ":" in settings.HOST else socket.AF_INET
    try:
        if "LISTEN_FDS" not in os.environ:  # or else systemd is holding the socket for us
            socket.create_server((settings.HOST, settings.PORT), family=family).close()
    except OSError as error:
        address = f"HOST={settings.HOST} PORT={settings.PORT}"
        raise CommandError(f"Cannot listen on {address}: {error.strerror}") from None


def _open_database(accept_changes: bool) -> None:
    if not accept_changes:
        with_other_nodes = ["TIME_ZONE"] if settings.SHARED_DATABASE else []
        names = ("SECRET_KEY", "DEAL_KEY", *with_other_nodes)
        require_unchanged(*names, advice=ADVICE, rotation_advice=ROTATION_ADVICE)
    for name in settings.UNSAVED_KEYS:
        keys.write(settings.DATA_DIR, name, getattr(settings, name))
    if database.pending_migrations():
        master.say("Setting up the database…")
        # The copy that comes first checks the keys too. 1.0.0, to go back to, trips on fallbacks.
        remember_settings(but="SECRET_KEY_FALLBACKS")
        call_command("migrate", interactive=False, skip_checks=True, verbosity=0)
    remember_settings()
    Site.current()


def _prepare_play() -> None:
    with alone("startup"):
        if days.today() in waiting_days():
            master.say("Composing today’s deal…")
        prepare_today()
        prepare_first_puzzles()
