import math
import os
import select
import sys
import time
from argparse import ArgumentParser
from typing import Any, TextIO

from django.core.management import BaseCommand

from dailydeal import spare_time
from dailydeal.push.sending import sender
from dailydeal.server import database, stocks
from dailydeal.server.chores import do_round

REST_SECONDS = 30


class Command(BaseCommand):
    help = "Prepare deals and puzzles, prune old data and back up, as `serve` does by itself."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        how_long = "begin no more extra deals or puzzles after this long (default: %(default)s)"
        parser.add_argument("--stock-seconds", type=float, default=60, metavar="N", help=how_long)
        keep_going = "keep going in the background for as long as the parent process lives"
        parser.add_argument("--until-stdin-closes", action="store_true", help=keep_going)

    def handle(
        self, *args: Any, stock_seconds: float, until_stdin_closes: bool, **options: Any
    ) -> None:
        os.nice(5)  # Players come first, but not by so much that it dawdles with the write lock.
        with database.in_use():
            database.require_current_site()
            if until_stdin_closes:
                sender.start()
                spare_time.give_way_to_players()
                _work(last_turn=math.inf, parent=[sys.stdin])
            else:
                _work(last_turn=time.monotonic() + stock_seconds, parent=[])


def _work(last_turn: float, parent: list[TextIO]) -> None:
    restocker = stocks.Restocker(stocks.all_stocks())
    while True:
        more = do_round()
        rest = restocker.take_turn() if time.monotonic() < last_turn else None
        if not (more or rest or parent):
            return
        pause = 0 if more else min(rest or REST_SECONDS, REST_SECONDS)
        if select.select(parent, [], [], pause)[0]:
            return
