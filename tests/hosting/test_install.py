"""The package, installed as a host installs it, far from the checkout."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from dailydeal.server.cli import release
from testkit import steps
from testkit.server import CHECKOUT, DEAL_KEY, Server, wait_until
from tests.hosting.caddy import Caddy
from tests.hosting.scenes import open_table, watching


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
    assert server.run("--version").stdout.strip() == release()
    assert list(home.rglob("db.sqlite3"))
    assert files_in(read_only_install) == before


@pytest.mark.parametrize("read_only_install", ["wheel"], indirect=True)
def test_the_wheel_is_compiled_ahead_and_served_behind_caddy(read_only_install, tmp_path):
    command, caddy = [str(read_only_install / "bin" / "dailydeal")], Caddy(tmp_path / "caddy")
    image = Server(tmp_path, command, SECRET_KEY="unused", DEAL_KEY="unused")
    image.run("compile")
    assert {path.name for path in image.data_dir.iterdir()} <= {"cache", "cache.lock", "static"}

    server = Server(tmp_path, command, RATE_LIMITS="on", DEAL_KEY=DEAL_KEY, **caddy.site_settings)
    with server, caddy.before(server), caddy.visitor() as ana:
        assert "Compiling" not in server.log
        assert "Preparing styles" not in server.log
        assert ana.get("/").moves
        assert ana.play_out().has("[data-result]")
        table = open_table(ana)
        assert all(cookie.secure for cookie in ana.http.cookies.jar)
        with watching(ana, table) as versions:
            before = next(versions)
            ana.act("add-bot")
            assert next(versions) > before

        ana.get(f"/settings/language/?next={table}")
        ana.get("/?from=achallengecode")
        assert_each_address_has_its_own_limit(caddy)

        server.stop()
        with ThreadPoolExecutor() as thread:
            during_a_restart = thread.submit(ana.get, table)
            server.start()
            assert during_a_restart.result().status == 200
    assert "/t/..." in caddy.log
    assert "achallengecode" not in caddy.log
    secrets = [table.split("/")[2], *(cookie.value for cookie in ana.http.cookies.jar)]
    assert not [secret for secret in secrets if len(secret) > 20 and secret in caddy.log]


def assert_each_address_has_its_own_limit(caddy):
    def founds_a_group(address, claimed):
        with caddy.visitor(address) as visitor:
            visitor.http.headers["X-Forwarded-For"] = claimed
            steps.found_group(visitor, "The office", "Ana")
            return visitor.page.status == 200

    # Over twice the limit, since its hour may end meanwhile.
    assert not all(founds_a_group("127.0.0.2", f"192.0.2.{number}") for number in range(250))
    assert founds_a_group("127.0.0.3", "127.0.0.2")
