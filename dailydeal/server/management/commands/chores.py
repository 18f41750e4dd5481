import os
import select
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from dailydeal.server.chores import do_round

REST_SECONDS = 30


class Command(BaseCommand):
    help = "Prepare deals and prune old data. `serve` does this by itself."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--until-stdin-closes",
            action="store_true",
            help="keep going in the background for as long as the parent process lives",
        )

    def handle(self, *args: Any, until_stdin_closes: bool, **options: Any) -> None:
        if not until_stdin_closes:
            while do_round():
                pass
            return
        os.nice(5)  # Players come first, but not by so much that it dawdles with the write lock.
        rest = 0
        while not _stdin_closes_within(rest):
            rest = 0 if do_round() else REST_SECONDS


def _stdin_closes_within(seconds: float) -> bool:
    readable, _, _ = select.select([sys.stdin], [], [], seconds)
    return bool(readable)
