"""The one way to change a table: decide with no lock held, then save unless it has changed.

On SQLite the write lock holds up the whole site, so bots must never think under it.
"""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from dailydeal.tables import notifications
from dailydeal.tables.live import feeds
from dailydeal.tables.models import Place, Table
from dailydeal.tables.models.rows import Values, update, values_of

P = ParamSpec("P")


def change(
    table: Table, decide: Callable[Concatenate[Table, P], None], *args: P.args, **kwargs: P.kwargs
) -> Table:
    """The table after `decide`, which is asked again whenever another change gets in first.

    It may assign to the fields of the table and its places, and add to or remove from `seating`.
    If it raises, nothing is saved, and the `table` passed in must not be shown.
    """
    while True:
        places, row = _places(table), values_of(table)
        decide(table, *args, **kwargs)
        if _save(table, row, places):
            return table
        table = Table.objects.get(pk=table.pk)


def _save(table: Table, row: Values, places: dict[int, Values]) -> bool:
    """Write what differs from the `row` and `places` that were read. False if they are outdated."""
    is_reseated = places != _places(table)
    if not is_reseated and row == values_of(table):
        return True
    with transaction.atomic():
        table.version += 1
        table.changed_at = timezone.now()
        # This locks the row, so the places are ours until the commit.
        if not update(
            Table, _changes(table, row), "id = %s AND version = %s", table.pk, row["version"]
        ):
            return False
        if is_reseated:
            _save_places(table, places)
        notifications.note(table, row, places.values())
        feeds.for_database().announce(table)
    return True


def _save_places(table: Table, before: dict[int, Values]) -> None:
    if gone := before.keys() - {place.pk for place in table.seating}:
        Place.objects.filter(pk__in=gone).delete()
    for place in table.seating:
        place.save(update_fields=_changes(place, before[place.pk]) if place.pk else None)


def _places(table: Table) -> dict[int, Values]:
    return {place.pk: values_of(place) for place in table.seating}


def _changes(model: Model, before: Values) -> Values:
    return {name: value for name, value in values_of(model).items() if value != before[name]}
