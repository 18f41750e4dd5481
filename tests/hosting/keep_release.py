"""Keep a small site and its browsers' cookies as this release writes them, for later ones to open.

Run `python -m tests.hosting.keep_release` when a release is cut. Never edit an earlier one's files.
"""

import json
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from dailydeal.server.cli import release
from testkit.server import Server, wait_until
from tests.hosting.household import Household
from tests.hosting.scenes import Regular, watching

RELEASES = Path(__file__).with_name("releases")
KEYS = {"SECRET_KEY": "the key of a site kept for the tests", "DEAL_KEY": "and its deal key"}


def site_of_release(version, folder, **settings):
    """A server that has not started yet, on that release's database."""
    server = Server(folder, **settings | KEYS)
    if "DATABASE_URL" in settings:
        server.python(f"import {__name__} as it; it.fill_postgresql({version!r})")
    else:
        _opened(version, server.data_dir / "db.sqlite3").close()
    return server


def fill_postgresql(version):
    """In a server's shell: apply the migrations that the release had, and copy its rows in."""
    with closing(_opened(version, ":memory:")) as kept:
        applied = kept.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
        models = MigrationExecutor(connection).migrate(applied).apps.get_models()
        with transaction.atomic(), connection.cursor() as cursor:
            for table in (model._meta.db_table for model in models):
                rows = kept.execute(f"SELECT * FROM {table}")
                columns = ", ".join(f'"{name}"' for name, *_ in rows.description)
                with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)


def _opened(version, file):
    database = sqlite3.connect(file)
    database.executescript((RELEASES / version / "site.sql").read_text())
    return database


def _empty_tables(database):
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return [name for (name,) in tables if not database.execute(f"SELECT 1 FROM {name}").fetchall()]


def main():
    version = release()
    kept = RELEASES / version
    if kept.exists():
        sys.exit(f"{version} is kept already.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), TIME_ZONE="UTC", **KEYS) as server,
        closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as database,
        server.visitor() as ana,
        server.visitor() as ben,
    ):
        regular, household = Regular.of(server), Household.of(server, ana, ben)
        with regular.visiting(server) as visitor, watching(visitor, regular.paths["table"]):
            wait_until(lambda: "live_roll" not in _empty_tables(database))
            server.kill()
        if empty := _empty_tables(database):
            sys.exit(f"Give the household something to store in {', '.join(empty)}.")
        kept.mkdir()
        (kept / "site.sql").write_text("\n".join(database.iterdump()) + "\n")
    browser = {"made_at": time.time(), "regular": asdict(regular), "household": asdict(household)}
    (kept / "browser.json").write_text(json.dumps(browser, indent=2) + "\n")


if __name__ == "__main__":
    main()
