"""The one way to change a table: under its lock, with a new version that watchers hear of."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from dailydeal.accounts.models import Player
from dailydeal.tables import feeds
from dailydeal.tables.models import Place, Stage, Table

WRONG_STAGE = {
    Stage.LOBBY: "The game has not started yet.",
    Stage.PLAYING: "The game has already started.",
    Stage.OVER: "This game is over.",
    Stage.EXPIRED: "This table has expired.",
}


class NotAllowed(Exception):
    """Nothing was changed. The message tells the player why."""


@contextmanager
def changing(code: str) -> Iterator[Table]:
    """The table as it is now, saved on the way out. An exception undoes everything."""
    with transaction.atomic():
        # SQLite ignores FOR UPDATE, but its IMMEDIATE transaction has shut out other writers.
        table = Table.objects.select_for_update().get(code=code)
        table.version += 1
        yield table
        table.changed_at = timezone.now()
        table.save()
        feeds.for_database().announce(table)


def require_stage(table: Table, stage: Stage) -> None:
    if table.stage != stage:
        raise NotAllowed(WRONG_STAGE[table.stage])


def require_place(table: Table, player: Player | None) -> Place:
    place = table.place_of(player)
    if place is None:
        raise NotAllowed("You are watching this table. Only its players can do that.")
    return place
