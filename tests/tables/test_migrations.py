"""A table as the first release stored it, on whichever database the tests use."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from dailydeal.tables.models import Pace, Table
from tests.tables.helpers import open_table

FIRST = ("tables", "0001_initial")


def test_it_becomes_slow_and_a_new_one_is_live(transactional_db, visitor):
    call_command("migrate", *FIRST, verbosity=0)
    try:
        apps = MigrationExecutor(connection).loader.project_state(FIRST).apps
        stored = apps.get_model("tables", "Table").objects.create(rule_fields={}, seats=2)
        stored.places.create(number=0, name="Ana")
    finally:
        call_command("migrate", verbosity=0)
    open_table(visitor)

    old, new = Table.objects.order_by("pk")

    assert (old.pace, old.clock, new.pace) == (Pace.SLOW, 0, Pace.LIVE)
    assert not old.seating[0].is_here
    assert old.opened_at == stored.moved_at
