import sqlite3
from contextlib import closing
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from dailydeal.daily import simulation
from dailydeal.daily.management.commands import demo_crowd
from dailydeal.daily.models import Deal
from tests.daily.helpers import TREE, tallies_equal_tries


def test_the_crowd_fills_boards_as_real_players_do(visitor, today):
    simulation.gather([TREE], players=50, history=1, regulars=20)
    assert visitor.get("/board/").data("finishers") == "50"
    assert visitor.get("/board/2027-03-01/").data("finishers") == "20"
    assert tallies_equal_tries()


def test_the_command_fills_a_separate_database_once(db, tmp_path, monkeypatch):
    monkeypatch.setattr(demo_crowd, "compose", lambda key, day: TREE)
    call_command("demo_crowd", tmp_path, players=30, days=2, regulars=5, stdout=StringIO())
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as demo:
        counts = demo.execute("SELECT ranked, count(*) FROM daily_try GROUP BY ranked")
        assert dict(counts) == {True: 40, False: 10}
    assert not Deal.objects.exists()
    with pytest.raises(CommandError, match="already holds a database"):
        call_command("demo_crowd", tmp_path)


def test_a_negative_count_is_named():
    with pytest.raises(CommandError, match="--players"):
        call_command("demo_crowd", players=-1)
