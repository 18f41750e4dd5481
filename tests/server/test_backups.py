"""Backups and restores when something is amiss. tests/hosting tries them on a running site."""

import os
import sqlite3
from contextlib import closing
from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db.utils import ConnectionHandler

from config.database import database as database_settings
from dailydeal.server import backups, database, models
from dailydeal.server.management.commands import chores, restore


@pytest.fixture
def site(db, monkeypatch, settings, tmp_path):
    """A tiny site on SQLite, whichever database the tests use."""
    settings.DATA_DIR, settings.DAILY_BACKUPS = tmp_path / "data", 2
    settings.DATA_DIR.mkdir()
    file = settings.DATA_DIR / "db.sqlite3"
    connection = ConnectionHandler({"default": database_settings("", default=file)})["default"]
    for module in (backups, database, restore):
        monkeypatch.setattr(module, "connection", connection)
    with closing(connection):
        connection.cursor().execute("CREATE TABLE accounts_player AS SELECT 'Ana' AS name")
    with closing(connection):
        yield settings.DATA_DIR


@pytest.fixture
def backup(site, tmp_path):
    backups.back_up(tmp_path / "backup")
    backups.connection.close()
    return tmp_path / "backup"


def kept(site):
    return sorted(folder.name for folder in (site / "backups").iterdir())


def leave_room(monkeypatch, site, copies):
    free = copies * (site / "db.sqlite3").stat().st_size
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=free))


def restored(*arguments):
    call_command("restore", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


def test_a_backup_that_would_fill_the_disk_is_not_begun(site, monkeypatch):
    leave_room(monkeypatch, site, copies=0.99)
    with pytest.raises(backups.Refused, match="too little room"):
        backups.back_up(backups.dated())
    assert kept(site) == []


def test_a_daily_backup_leaves_the_site_room_and_the_older_copies(site, monkeypatch, caplog):
    for day in (1, 2):
        backups.named(f"daily-2020-01-0{day}").mkdir(parents=True)
    leave_room(monkeypatch, site, copies=1.5)
    backups.keep_daily()
    assert kept(site) == ["daily-2020-01-01", "daily-2020-01-02"]
    assert "too little room" in caplog.text


def test_no_daily_backup_is_made_with_other_keys(site, settings, caplog):
    models.remember_settings()
    settings.DEAL_KEY = "another"
    backups.keep_daily()
    assert not (site / "backups").exists()
    assert "DEAL_KEY differs" in caplog.text


def test_what_a_killed_daily_backup_left_is_cleared_away(site, monkeypatch, time_machine):
    def killed(*files):
        workspace = files[0].parents[1]
        workspace.rename(workspace.with_name(f"{workspace.name}x"))  # out of any tidying's reach
        raise SystemExit

    time_machine.move_to("2031-03-04T12:00Z")
    with monkeypatch.context() as stop:
        stop.setattr(backups, "_flush", killed)
        with pytest.raises(SystemExit):
            backups.keep_daily()
    assert len(kept(site)) == 1

    time_machine.move_to("2031-03-05T12:00Z")
    backups.keep_daily()
    assert kept(site) == ["daily-2031-03-05"]


def test_a_start_that_keeps_failing_piles_up_no_copies(site):
    for name in ("before-migration-3", "before-migration-30", ".before-migration-30-killed"):
        backups.named(name).mkdir(parents=True)
    backups.back_up(backups.place_before_migration(30))
    assert kept(site) == ["before-migration-3", "before-migration-30"]


def test_a_disk_without_hard_links_takes_a_backup(site, monkeypatch, settings):
    def refuse(*arguments):
        raise PermissionError

    monkeypatch.setattr("pathlib.Path.hardlink_to", refuse)
    backups.back_up(folder := backups.dated())
    assert (folder / "deal_key").read_text() == f"{settings.DEAL_KEY}\n"
    assert (folder / "deal_key").stat().st_mode & 0o777 == 0o600


def test_a_database_that_comes_alone_leaves_the_site_its_keys(site, backup):
    for file in backup.glob("*_key"):
        file.unlink()
    (site / "deal_key").write_text("ours")
    said = restored(backup, "--set-aside")
    [aside] = (site / "backups").iterdir()
    assert str(aside) in said
    assert (site / "deal_key").read_text() == (aside / "deal_key").read_text() == "ours"


def test_a_read_only_backup_becomes_a_site_that_can_be_written_to(site, backup):
    (site / "db.sqlite3").unlink()
    (backup / "db.sqlite3").chmod(0o444)
    assert restored(backup) == f"Restored {backup}\n"
    assert (site / "db.sqlite3").stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(site / "db.sqlite3")) as copy:
        assert copy.execute("SELECT name FROM accounts_player").fetchall() == [("Ana",)]


def test_root_does_not_restore_into_another_users_folder(backup, monkeypatch, settings):
    settings.DATA_DIR = SimpleNamespace(stat=lambda: SimpleNamespace(st_uid=808))
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    with pytest.raises(CommandError, match="as the user who owns"):
        restored(backup, "--set-aside")


def test_nothing_is_restored_under_chores_that_were_run_by_hand(backup, monkeypatch):
    monkeypatch.setattr(os, "nice", lambda by: None)
    monkeypatch.setattr(chores, "do_round", lambda: restored(backup, "--set-aside"))
    with pytest.raises(CommandError, match="the site is running"):
        call_command("chores")


def test_chores_make_no_empty_database_in_a_mistyped_folder(site, monkeypatch):
    monkeypatch.setattr(os, "nice", lambda by: None)
    (site / "db.sqlite3").unlink()
    with pytest.raises(CommandError, match="Is DATA_DIR right"):
        call_command("chores")
    assert not (site / "db.sqlite3").exists()
