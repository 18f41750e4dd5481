"""Neither a start nor a backup goes ahead with keys that the database does not know."""

import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError

from dailydeal.server.models import KEYS, SharedSetting, remember_settings, require_unchanged
from testkit.server import ZONE, Server
from tests.hosting import keep_release


def require_all():
    require_unchanged(*KEYS, "TIME_ZONE", advice="Put it back.")


@pytest.mark.parametrize("name", ["SECRET_KEY", "DEAL_KEY", "TIME_ZONE"])
def test_a_changed_setting_is_named(db, settings, name):
    remember_settings()
    require_all()
    setattr(settings, name, "Asia/Tokyo")
    with pytest.raises(CommandError, match=f"^{name} differs.*\nPut it back.$"):
        require_all()


@pytest.mark.parametrize("name", ["SECRET_KEY", "DEAL_KEY"])
def test_only_a_new_secret_key_brings_advice_on_rotating(db, settings, name):
    remember_settings()
    setattr(settings, name, "another")
    with pytest.raises(CommandError) as refusal:
        require_unchanged(*KEYS, advice="Put it back.", rotation_advice="Or rotate.")
    assert str(settings.DATA_DIR / name.lower()) in str(refusal.value)
    assert ("Or rotate." in str(refusal.value)) == (name == "SECRET_KEY")


def test_after_a_rotation_a_node_with_only_the_old_key_is_out_of_step(db, settings):
    old = settings.SECRET_KEY
    remember_settings()
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "new", [old]
    require_unchanged("SECRET_KEY", advice="")
    remember_settings()
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = old, []
    with pytest.raises(CommandError, match="SECRET_KEY differs"):
        require_unchanged("SECRET_KEY", advice="")


def test_the_database_does_not_hold_the_keys(db, settings):
    remember_settings()
    stored = str(list(SharedSetting.objects.values_list()))
    assert settings.SECRET_KEY not in stored
    assert settings.DEAL_KEY not in stored


@pytest.mark.parametrize("name", ["SECRET_KEY", "DEAL_KEY"])
def test_a_start_without_a_key_is_refused_and_changes_nothing(tmp_path, name):
    others = {key: value for key, value in keep_release.KEYS.items() if key != name}
    server = Server(tmp_path, **others)
    file = server.data_dir / name.lower()
    file.unlink(missing_ok=True)
    with closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as database:
        database.executescript((keep_release.RELEASES / "1.0.0" / "site.sql").read_text())
        before = list(database.iterdump())
        for command in ("serve", "migrate", "backup"):
            refusal = server.run(command, check=False)
            assert (refusal.returncode, f"{name} is missing" in refusal.stderr) == (1, True)
            assert str(file) in refusal.stderr
            assert "rotate" not in refusal.stderr
        assert list(database.iterdump()) == before
    assert not file.exists()
    assert not (server.data_dir / "backups").exists()

    file.write_text(keep_release.KEYS[name])
    with server:
        pass


def test_a_key_that_is_lost_for_good_can_be_replaced(tmp_path):
    with Server(tmp_path) as server, server.visitor() as player:
        player.get("/")
        result = player.play_out().data("result")
        server.stop()
        (server.data_dir / "secret_key").unlink()
        server.start("--accept-changes")
        server.stop()
        # Alone, a site may change its zone. This one has the same hours, and so the same deal.
        server.environment["TIME_ZONE"] = (
            "Atlantic/Reykjavik" if ZONE == "UTC" else "America/Regina"
        )
        server.start()
        assert player.get("/").data("result") == result


def test_after_a_rotation_a_backup_needs_the_new_key_and_the_old(tmp_path):
    with Server(tmp_path) as server:
        old = (server.data_dir / "secret_key").read_text()
    with Server(tmp_path, SECRET_KEY="new", SECRET_KEY_FALLBACKS=old) as rotated:
        assert "SECRET_KEY differs" in server.run("backup", check=False).stderr
        forgetful = Server(tmp_path, SECRET_KEY="new")
        assert "SECRET_KEY_FALLBACKS differs" in forgetful.run("backup", check=False).stderr
        assert not (server.data_dir / "backups").exists()
        rotated.run("backup")
