from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from dailydeal.server import master, startup


class Command(BaseCommand):
    help = "Set up whatever is missing, then serve the site until stopped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--accept-changes",
            action="store_true",
            help="start although the keys or time zone differ from those the database knows",
        )

    def handle(self, *args: Any, accept_changes: bool, **options: Any) -> None:
        startup.check_address()
        startup.prepare(self.say, accept_changes=accept_changes)
        master.serve(on_ready=lambda: self.say(f"Crazy Eights is ready at {settings.SITE_URL}/"))

    def say(self, message: str) -> None:
        self.stdout.write(message)
        self.stdout.flush()
