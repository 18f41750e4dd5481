"""What a command asks about the site's database before it uses it."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, connections
from django.db.migrations.loader import MigrationLoader


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def pending_migrations(alias: str = "default") -> bool:
    loader = MigrationLoader(connections[alias])
    return not loader.disk_migrations.keys() <= loader.applied_migrations.keys()


def require_site() -> None:
    """Merely connecting would make an empty SQLite file."""
    if connection.vendor == "sqlite" and not sqlite_file().exists():
        raise CommandError(f"There is no site in {settings.DATA_DIR}. Is DATA_DIR right?")


def require_current_site() -> None:
    require_site()
    if pending_migrations():
        raise CommandError("The database is not set up for this release. Start the site once.")


@contextmanager
def in_use() -> Iterator[None]:
    """Holds off a restore, for as long as any fork lives too. It waits for one under way."""
    if connection.vendor != "sqlite":
        yield
        return
    with _use_lock() as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        yield


@contextmanager
def out_of_use() -> Iterator[None]:
    """Keeps the site from starting. Raises BlockingIOError if it is running."""
    with _use_lock() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


@contextmanager
def _use_lock() -> Iterator[int]:
    lock = os.open(f"{sqlite_file()}-running.lock", os.O_RDWR | os.O_CREAT, 0o600)
    try:
        yield lock
    finally:
        os.close(lock)
