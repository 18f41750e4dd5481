from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from dailydeal.server import backups, database


class Command(BaseCommand):
    help = "Copy a running SQLite site and its keys to a folder that can serve as a DATA_DIR."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = "a new or empty folder (default: a dated one in DATA_DIR/backups)"
        parser.add_argument("folder", nargs="?", type=Path, help=where)

    def handle(self, *args: Any, folder: Path | None, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: back it up with pg_dump.")
        database.require_site()
        folder = folder or backups.dated()
        try:
            backups.back_up(folder.resolve())
        except (OSError, DatabaseError, backups.Refused) as error:
            raise CommandError(f"No backup was made in {folder}: {error}") from None
        self.stdout.write(f"Backed up to {folder}")
