import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from dailydeal.server import usage
from dailydeal.server.database import require_current_site

MOST_DAYS = 3660


class Command(BaseCommand):
    help = "Show players, finished deals, puzzles and tables by day."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=30, help="how many, up to today (30)")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *args: Any, days: int, as_json: bool, **options: Any) -> None:
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS}, not {days}.")
        require_current_site()
        rows = usage.by_day(days)
        if as_json:
            self.stdout.write(json.dumps([row._asdict() for row in rows], default=str))
            return
        headings = [name.replace("_", " ").capitalize() for name in usage.Day._fields]
        lines = [headings, *([str(day), *(f"{n:,}" for n in counts)] for day, *counts in rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            self.stdout.write("  ".join(map(str.rjust, line, widths)))
