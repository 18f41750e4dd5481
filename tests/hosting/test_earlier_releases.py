"""What a release stored must open in every later one. keep_release.py makes the files."""

import json
import sqlite3
from contextlib import closing

import pytest

from testkit.server import Server
from tests.hosting.keep_release import KEYS, RELEASES
from tests.hosting.scenes import Regular


@pytest.mark.parametrize("kept", sorted(RELEASES.iterdir()), ids=lambda kept: kept.name)
def test_its_database_and_cookies_still_open_and_play_on(kept, tmp_path):
    browser = json.loads((kept / "browser.json").read_text())
    regular = Regular(**browser["regular"])
    server = Server(tmp_path, **KEYS)
    with closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as database:
        database.executescript((kept / "site.sql").read_text())
    server.set_clock(browser["made_at"])

    with server, regular.visiting(server) as visitor:
        regular.assert_finds_everything_at(server)
        for path in (regular.paths["game"], regular.paths["table"]):
            visitor.get(path)
            assert visitor.play_out().has("[value=next], [data-winner]")
        assert visitor.get("/board/").data("finishers") == "1"
    assert "differs" not in server.log
