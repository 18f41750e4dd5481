"""What a release stored must open in every later one. keep_release.py makes the files."""

import json

import pytest

from tests.hosting.household import Household
from tests.hosting.keep_release import RELEASES, site_of_release
from tests.hosting.scenes import Regular


@pytest.mark.parametrize("kept", sorted(RELEASES.iterdir()), ids=lambda kept: kept.name)
def test_its_database_and_cookies_still_open_and_play_on(kept, on_either, tmp_path):
    browser = json.loads((kept / "browser.json").read_text())
    regular = Regular(**browser["regular"])
    server = site_of_release(kept.name, tmp_path, **on_either)
    server.set_clock(browser["made_at"])

    with server, regular.visiting(server) as visitor:
        regular.assert_finds_everything_at(server)
        for path in (regular.paths["game"], regular.paths["table"]):
            visitor.get(path)
            assert visitor.play_out().has("[value=next], [data-winner]")
        assert visitor.get("/board/").data("finishers") == "1"
        if "household" in browser:  # kept since 1.1.1
            Household(**browser["household"]).assert_carry_on_at(server)
    assert "differs" not in server.log
