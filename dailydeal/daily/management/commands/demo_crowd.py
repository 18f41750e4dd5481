from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.utils import ConnectionHandler

from dailydeal.daily import days, simulation
from dailydeal.daily.composing import compose

# Not the site's own key, or a screenshot would give away the real deal of the day.
DEMO_KEY = "demo"
MOST_TREES = 3


class Command(BaseCommand):
    help = "Fill a new, separate database with a simulated crowd. The site's own is left alone."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("folder", nargs="?", type=Path, help="a data folder to make (default: DATA_DIR/demo)")
        add("--players", type=int, default=2000, help="how many have played today (default: 2000)")
        add("--days", type=int, default=14, help="how many earlier days there are (default: 14)")
        add("--regulars", type=int, default=200, help="how many played those too (default: 200)")

    def handle(self, *args: Any, **options: Any) -> None:
        for name in ("players", "days", "regulars"):
            if options[name] < 0:
                raise CommandError(f"--{name} cannot be negative.")
        folder = options["folder"] or settings.DATA_DIR / "demo"
        database = folder / settings.SQLITE_FILE
        if database.exists():
            raise CommandError(f"{folder} already holds a database. Name a new folder.")
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(f"Cannot make {folder}: {error.strerror}.") from error

        self.stdout.write("Dealing…")
        ages = range(min(options["days"] + 1, MOST_TREES))
        trees = [compose(DEMO_KEY, days.today() - age * days.ONE_DAY) for age in ages]
        self.stdout.write("Playing…")
        with _in_place_of_the_sites_own(database):
            call_command("migrate", verbosity=0)
            simulation.gather(trees, options["players"], options["days"], options["regulars"])
        self.stdout.write(f"Done. To see it, serve with DATA_DIR={folder} and no DATABASE_URL.")


@contextmanager
def _in_place_of_the_sites_own(database: Path) -> Iterator[None]:
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": database}
    own = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler({DEFAULT_DB_ALIAS: sqlite})[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS].close()
        connections[DEFAULT_DB_ALIAS] = own
