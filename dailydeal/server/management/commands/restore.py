from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from dailydeal.server import backups


class Command(BaseCommand):
    help = "Put a backup in place as the site, which must be stopped. Nothing is overwritten."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path, help="a folder that `backup` made")
        aside = "if DATA_DIR already holds a site, move that into DATA_DIR/backups first"
        parser.add_argument("--set-aside", action="store_true", help=aside)

    def handle(self, *args: Any, backup: Path, set_aside: bool, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: restore it with pg_restore.")
        try:
            aside = backups.restore(backup, set_aside=set_aside)
        except backups.Refused as why:
            raise CommandError(f"Nothing was restored: {why}") from None
        except OSError as error:
            raise CommandError(f"The restore did not finish: {error}") from None
        self.stdout.write(f"Restored {backup}")
        if aside:
            self.stdout.write(f"The site that it replaced is now in {aside}")
