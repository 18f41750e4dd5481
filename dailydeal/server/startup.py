"""Everything that happens before the first request. Each step is quick when it has been done."""

import logging
import multiprocessing
import os
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pickle import UnpicklingError
from typing import cast

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.urls import reverse

from dailydeal import bots
from dailydeal.daily.chores import prepare_today
from dailydeal.eights.kernel.jit import CACHE_FOLDER
from dailydeal.server import agreement, static_files
from dailydeal.server.locks import alone

logger = logging.getLogger(__name__)

Say = Callable[[str], None]

COMPILED = "*/*.nb[ci]"  # Numba's code and index files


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
            _migrate(say)
            _agree_with_other_nodes(accept_changes)
        with _static_files_meanwhile(say):
            _load_engine(say)
            with alone("startup"):
                prepare_today()
    except DatabaseError as error:
        setting = "DATABASE_URL" if settings.SHARED_DATABASE else "DATA_DIR"
        raise CommandError(f"The database at {setting} cannot be used: {error}") from None
    _warm_pages()


def _migrate(say: Say) -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        say("Setting up the database…")
        call_command("migrate", interactive=False, skip_checks=True, verbosity=0)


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


def _load_engine(say: Say) -> None:
    if not any(CACHE_FOLDER.glob(COMPILED)):
        say("Compiling the card engine and solving today’s deal, which is slow only once…")
    try:
        bots.warm_up()
    except (EOFError, UnpicklingError):
        # Numba does not flush its cache, so a power cut can leave files that it fails on for ever.
        say("Compiling the card engine again, as its cache was damaged…")
        for file in CACHE_FOLDER.glob(COMPILED):
            file.unlink()
        bots.warm_up()


@contextmanager
def _static_files_meanwhile(say: Say) -> Iterator[None]:
    """A new release's files are prepared on another core, since the engine is compiling on this."""
    if settings.DEBUG or static_files.are_current():
        yield
        return
    say("Preparing styles and scripts…")
    helper = multiprocessing.get_context("fork").Process(target=_build_pages)
    helper.start()
    try:
        yield
    finally:
        helper.join()
    if helper.exitcode:
        raise CommandError(f"The static files could not be prepared in {settings.STATIC_ROOT}.")


def _build_pages() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C reaches the whole group: go quietly.
    static_files.collect()
    _warm_pages()  # Leaves the templates compiled on the disk.


def _warm_pages() -> None:
    """Load the views and compile the templates once, so that no player waits for that."""
    reverse("healthz")
    jinja = cast("Jinja2", engines["jinja2"]).env
    for name in jinja.list_templates(extensions=["html"]):
        jinja.get_template(name)
