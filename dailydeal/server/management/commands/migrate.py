from typing import Any

from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from dailydeal.server import backups
from dailydeal.server.database import pending_migrations


class Command(migrate.Command):
    help = f"{migrate.Command.help} A SQLite site is first copied to DATA_DIR/backups."

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor == "sqlite" and not (options["plan"] or options["check_unapplied"]):
            applied = len(MigrationLoader(connection).applied_migrations)
            if applied and pending_migrations():
                call_command("backup", backups.place_before_migration(applied + 1))
        super().handle(*args, **options)
