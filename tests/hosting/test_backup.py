import json
import stat

from testkit.server import Server
from tests.hosting.crowd import Crowd
from tests.hosting.scenes import Regular


def test_a_backup_taken_under_load_restores_whole(tmp_path):
    restored = Server(tmp_path / "restored", DATA_DIR=str(tmp_path / "backup"))
    with Server(tmp_path / "live") as live:
        regular = Regular.of(live)
        with Crowd(live.visitor) as crowd:
            crowd.wait_for_moves(100)
            finished_before = dict(crowd.lines)
            live.run("backup", str(tmp_path / "backup"))
        assert (crowd.dropped, crowd.refusals) == ([], [])
        again = live.run("backup", str(tmp_path / "backup"), check=False)
        assert (again.returncode, "not empty" in again.stderr) == (1, True)

    assert stat.S_IMODE((tmp_path / "backup").stat().st_mode) == 0o700
    crowd.lines = finished_before
    with restored:
        regular.assert_finds_everything_at(restored)
        crowd.check_against(restored)
    assert "differs" not in restored.log


def test_a_backup_carries_keys_that_came_from_the_environment(tmp_path):
    keys = {"SECRET_KEY": "new", "DEAL_KEY": "deals", "SECRET_KEY_FALLBACKS": "old,older"}
    site = Server(tmp_path / "site", **keys)
    site.run("migrate")
    site.run("backup")
    (backup,) = (site.data_dir / "backups").iterdir()
    code = "import json; from django.conf import settings as s; "
    code += "print(json.dumps([s.SECRET_KEY, s.DEAL_KEY, s.SECRET_KEY_FALLBACKS]))"
    found = Server(tmp_path / "restored", DATA_DIR=str(backup)).python(code)
    assert json.loads(found) == ["new", "deals", ["old", "older"]]


def test_there_is_no_backup_of_a_folder_with_no_site(tmp_path):
    assert "no site" in Server(tmp_path).run("backup", check=False).stderr
