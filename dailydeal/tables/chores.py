"""Housekeeping. No rule waits for it: expiry and deletion are judged when a table is read."""

from dailydeal.tables.models import Table

# Each batch is one short transaction, so that a long backlog never holds up a move.
BATCH = 200


def run() -> None:
    due = Table.objects.due_for_deletion()
    while batch := list(due.values_list("pk", flat=True)[:BATCH]):
        due.filter(pk__in=batch).delete()
