from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction

from dailydeal.server.database import pending_migrations

SOURCE = "source"
BATCH = 2000


class Command(BaseCommand):
    # dumpdata would round times to milliseconds, and so reorder players who finished together.
    help = "Move a stopped SQLite site into the empty PostgreSQL database at DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        default = settings.DATA_DIR / settings.SQLITE_FILE
        parser.add_argument("file", nargs="?", type=Path, default=default, help=f"({default})")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to move into.")
        if not file.is_file():
            raise CommandError(f"There is no SQLite database at {file}.")
        source = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": file}}
        connections.settings[SOURCE] = connections.configure_settings(source)["default"]
        try:
            if pending_migrations(SOURCE):
                raise CommandError(f"{file} is an earlier release's. Start the site on it once.")
            self._move()
        except DatabaseError as error:
            raise CommandError(f"Nothing was moved: {error}") from None
        self.stdout.write("Moved. Keep the same SECRET_KEY and DEAL_KEY on every node.")

    def _move(self) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        models = list(apps.get_models(include_auto_created=True))
        if any(model._base_manager.exists() for model in models):
            raise CommandError("The database at DATABASE_URL already holds a site.")
        # Foreign keys are checked at the commit, so the order of the tables does not matter.
        with transaction.atomic(SOURCE), transaction.atomic():
            for model in models:
                rows = model._base_manager.using(SOURCE).iterator(BATCH)
                while batch := list(islice(rows, BATCH)):
                    model._base_manager.bulk_create(batch)
                self.stdout.write(f"{model._meta.label}: {model._base_manager.count():,} rows")
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                connection.cursor().execute(statement)
