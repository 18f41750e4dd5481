"""The package, installed as a host installs it, far from the checkout."""

import subprocess
import sys

import pytest

from testkit.server import CHECKOUT, Server, wait_until


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder


@pytest.fixture
def wheel(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, CHECKOUT], check=True)
    return next(tmp_path.glob("*.whl"))


@pytest.fixture
def git():
    return f"git+file://{CHECKOUT}"


@pytest.fixture(params=["wheel", "git"])
def read_only_install(request, venv):
    pip = [venv / "bin" / "pip", "--quiet"]
    subprocess.run([*pip, "install", request.getfixturevalue(request.param)], check=True)
    subprocess.run(["chmod", "-R", "a-w", venv], check=True)
    yield venv
    subprocess.run(["chmod", "-R", "u+w", venv], check=True)
    subprocess.run([*pip, "uninstall", "--yes", "dailydeal"], check=True)


def files_in(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


def test_an_install_serves_a_daily_hand_and_writes_only_to_the_users_folder(
    read_only_install, tmp_path
):
    before = files_in(read_only_install)  # Root could write in spite of the permissions.
    home = tmp_path / "home"
    settings = {"DATA_DIR": "", "HOME": str(home), "XDG_DATA_HOME": "", "XDG_CACHE_HOME": ""}
    command = [str(read_only_install / "bin" / "dailydeal")]
    with Server(tmp_path, command, CHORES="on", **settings) as server, server.visitor() as player:
        table = player.get("/")
        assets = table.values("link[rel=stylesheet]", "href") + table.values("script[src]", "src")
        assert {player.http.get(asset).status_code for asset in assets} == {200}
        assert player.play_out().has("[data-result]")
        assert player.get("/board/").data("finishers") == "1"
        for path in ("/play/", "/rules/", "/tables/new/", "/you/", "/manifest.webmanifest"):
            assert player.get(path).status == 200
        wait_until(lambda: server.log.count("is ready for") > 1, 300)  # tomorrow's deal
    assert list(home.rglob("db.sqlite3"))
    assert files_in(read_only_install) == before
