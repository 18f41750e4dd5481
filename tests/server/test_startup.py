import pickle

import pytest
from django.core.management import CommandError

from dailydeal.server import startup, static_files


@pytest.fixture
def quick_start(db, monkeypatch):
    monkeypatch.setattr(startup, "prepare_today", lambda: None)
    monkeypatch.setattr(startup, "_warm_pages", lambda: None)
    return lambda: startup.prepare(print, accept_changes=False)


def test_a_cache_cut_short_by_a_power_cut_is_compiled_again(quick_start, monkeypatch, tmp_path):
    index = tmp_path / "kernel" / "deal.nbi"
    index.parent.mkdir()
    index.touch()
    monkeypatch.setattr(startup, "CACHE_FOLDER", tmp_path)
    monkeypatch.setattr(static_files, "are_current", lambda: True)
    monkeypatch.setattr(
        startup.bots, "warm_up", lambda: index.exists() and pickle.loads(index.read_bytes())
    )
    quick_start()
    assert not index.exists()


def test_static_files_that_cannot_be_written_stop_the_start(quick_start, monkeypatch):
    def collect():
        raise OSError("No space left on device")

    monkeypatch.setattr(static_files, "collect", collect)
    with pytest.raises(CommandError, match="static files"):
        quick_start()
