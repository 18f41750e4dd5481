"""`stats`, `remove` and `--version`."""

import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import Player
from dailydeal.daily.models import Deal, Try
from dailydeal.puzzles.models import Attempt, Puzzle
from dailydeal.server import cli
from testkit import steps
from testkit.server import CHECKOUT


def run(*arguments):
    call_command(*arguments, stdout=(output := StringIO()))
    return output.getvalue()


def test_stats_count_each_day_in_the_sites_own_zone(visitor, settings, time_machine):
    settings.TIME_ZONE = "Asia/Tokyo"
    time_machine.move_to("2031-03-04T16:00Z")  # 01:00 on the 5th there
    now, last_night = timezone.now(), timezone.now() - timedelta(hours=2)
    old, new = (Player.objects.create(created_at=at) for at in (last_night, now))
    first, second = (Deal.objects.create(best=1) for _ in range(2))
    for player, deal, at in [(old, first, last_night), (old, second, now), (new, second, now)]:
        Try.objects.create(player=player, deal=deal, started_at=at, finished_at=at, result=1)
    Try.objects.create(player=new, deal=first, started_at=now)
    puzzle = Puzzle.objects.create(position="", depth=1, rating=0, deviation=0, band=0)
    Attempt.objects.create(player=old, puzzle=puzzle, solved=True, finished_at=now)
    Attempt.objects.create(player=new, puzzle=puzzle)
    steps.open_table(visitor, name="Ana")

    days = json.loads(run("stats", "--days=3", "--json"))
    assert [list(day.values()) for day in days] == [
        ["2031-03-03", 0, 0, 0, 0, 0, 0],
        ["2031-03-04", 1, 1, 0, 1, 0, 0],
        ["2031-03-05", 2, 2, 1, 2, 1, 1],
    ]
    assert run("stats", "--days=1").splitlines() == [
        "       Day  Players  New players  Returning players  Deals  Puzzles  Tables",
        "2031-03-05        2            2                  1      2        1       1",
    ]


def test_a_table_stays_on_the_day_that_it_was_opened(visitor, settings, time_machine):
    settings.TIME_ZONE = "UTC"
    time_machine.move_to("2031-03-04T12:00Z")
    table = steps.open_table(visitor, name="Ana")

    time_machine.move_to("2031-03-05T12:00Z")
    visitor.get(table)
    visitor.act("add-bot")
    assert visitor.act("start").hand

    assert [day["tables"] for day in json.loads(run("stats", "--days=2", "--json"))] == [1, 0]


def test_a_table_is_removed_only_after_a_yes(visitor, monkeypatch):
    table, other = (steps.open_table(visitor, name="Ana") for _ in range(2))
    visitor.get(table)
    visitor.act("say", text="Hello")
    monkeypatch.setattr("builtins.input", lambda prompt: "")
    with pytest.raises(CommandError, match="Nothing was deleted"):
        run("remove", table)
    assert visitor.get(table).status == 200

    monkeypatch.setattr("builtins.input", lambda prompt: " Yes")
    said = run("remove", f" https://cards.example.org{table.upper().rstrip('/')}?from=chat ")
    assert "the table of 'Ana', its game and its chat (messages: 1)" in said
    assert (visitor.get(table).status, visitor.get(other).status) == (404, 200)


@pytest.mark.parametrize("by_invitation", [False, True])
def test_a_group_is_removed_by_its_page_or_its_invitation(visitor, by_invitation):
    group = steps.found_group(visitor, "The office", "Ana")
    link = steps.shared_link(visitor) if by_invitation else group
    assert "'The office', its invitation and its list of members: 'Ana'" in run(
        "remove", link, "--yes"
    )
    assert visitor.get(group).status == 404
    assert Player.objects.count() == 1
    with pytest.raises(CommandError, match="gone already"):
        run("remove", link, "--yes")


def test_a_link_may_be_typed_as_an_address_bar_shows_it(visitor):
    table = steps.open_table(visitor, name="Ana")
    run("remove", f"cards.example.org:8443{table}", "--yes")
    assert visitor.get(table).status == 404


@pytest.mark.parametrize("link", ["/board/", "/groups/", "nonsense", "http://[", ""])
def test_nothing_else_can_be_removed(db, link):
    with pytest.raises(CommandError, match="not a table's link"):
        run("remove", link, "--yes")


def test_the_version_is_the_changelogs_latest_and_not_djangos(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["dailydeal", "--version"])
    cli.main()
    changelog = (CHECKOUT / "CHANGELOG.md").read_text()
    assert changelog.startswith(f"# Changelog\n\n## {capsys.readouterr().out}")
