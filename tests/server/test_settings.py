import runpy
import socket
import stat
from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment
from testkit.server import DEAL_KEY, SITE_VARIABLES, Server, free_port
from testkit.visitor import Visitor

ADAPTERS = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "virbr0": ["192.168.122.1"],
    "wlan0": ["10.0.0.23"],
    "wwan0": ["10.64.0.9"],
}
EMPTY_ZONE_FOLDER = """
from pathlib import Path
exists = Path.exists
Path.exists = lambda path: not str(path).startswith("/usr/share/zoneinfo/") and exists(path)
"""
ROUTES = """\
Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
virbr0 007AA8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0
wwan0 00000000 0100400A 0003 0 0 1000 00000000 0 0 0
wlan0 00000000 0100000A 0003 0 0 600 00000000 0 0 0
"""


@pytest.fixture
def load(monkeypatch, tmp_path):
    def load(**variables):
        for name in SITE_VARIABLES:
            monkeypatch.delenv(name, raising=False)
        for name, value in ({"DATA_DIR": str(tmp_path / "data")} | variables).items():
            monkeypatch.setenv(name, value)
        path = environment.BASE_DIR / "config" / "settings.py"
        return SimpleNamespace(**runpy.run_path(str(path)))

    return load


def test_the_defaults_are_safe(load):
    settings = load()
    assert settings.SITE_URL == "http://127.0.0.1:8000"
    assert not settings.DEBUG
    assert settings.RATE_LIMITS
    assert settings.TRUSTED_PROXIES == []


def test_keys_are_made_once_and_kept_from_other_users(load):
    first, second = load(), load()
    assert (first.SECRET_KEY, first.DEAL_KEY) == (second.SECRET_KEY, second.DEAL_KEY)
    assert first.SECRET_KEY != first.DEAL_KEY
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in first.DATA_DIR.iterdir()}
    assert modes == {"secret_key": 0o600, "deal_key": 0o600}


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Cards.Example.org/ ", "https://cards.example.org"),
        ("https://cards.example.org:443", "https://cards.example.org"),
        ("http://[::1]:8080", "http://[::1]:8080"),
        ("https://mañana.example", "https://xn--maana-pta.example"),
    ],
)
def test_site_url_is_read_as_a_browser_would(load, typed, origin):
    assert origin == load(SITE_URL=typed).SITE_URL


@pytest.fixture
def laptop(monkeypatch, tmp_path):
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in ADAPTERS.items()
    ]
    monkeypatch.setattr(environment.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(environment, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(environment, "ROUTES", tmp_path / "route")
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen")


def test_listening_everywhere_gives_links_to_the_default_routes_address(load, laptop):
    environment.ROUTES.write_text(ROUTES)
    settings = load(HOST="0.0.0.0")
    assert settings.SITE_URL == "http://10.0.0.23:8000"
    assert {"172.17.0.1", "localhost", "kitchen", "kitchen.local"} <= set(settings.ALLOWED_HOSTS)


def test_macos_is_asked_for_its_default_route(load, laptop, monkeypatch):
    answer = "destination: default\n    gateway: 10.0.0.1\n  interface: wlan0\n"
    monkeypatch.setattr(environment.sys, "platform", "darwin")
    monkeypatch.setattr(environment.subprocess, "getoutput", lambda command: answer)
    assert load(HOST="0.0.0.0").SITE_URL == "http://10.0.0.23:8000"


def test_with_no_default_route_links_name_the_likeliest_home_network(load, laptop):
    assert load(HOST="0.0.0.0").SITE_URL == "http://192.168.122.1:8000"


@pytest.mark.parametrize(
    ("site", "listed", "aliases"),
    [
        ("cards.example.org", "", ["www.cards.example.org"]),
        ("www.example.org", "", ["example.org"]),
        (
            "a.example",
            " B.example, https://ñ.example/,",
            ["b.example", "www.a.example", "xn--ida.example"],
        ),
    ],
)
def test_a_site_has_other_names(load, site, listed, aliases):
    assert aliases == load(SITE_URL=f"https://{site}", SITE_ALIASES=listed).SITE_ALIASES


def test_a_key_is_taken_as_it_is_typed(load):
    assert load(SECRET_KEY=" $HOME#1 ").SECRET_KEY == "$HOME#1"


@pytest.mark.parametrize("host", ["::1", "[::1]"])
def test_an_ipv6_host_may_have_its_brackets(load, host):
    settings = load(HOST=host)
    assert (settings.HOST, settings.SITE_URL) == ("::1", "http://[::1]:8000")


def test_a_sqlite_url_names_its_file_exactly(load, tmp_path):
    settings = load(DATABASE_URL=f"sqlite:///{tmp_path}/new/me+you%20two.db")
    assert settings.DATABASES["default"]["NAME"] == f"{tmp_path}/new/me+you two.db"


def test_loosely_typed_settings_serve_a_move(tmp_path):
    port = free_port()
    with (
        Server(
            tmp_path,
            PORT=f" {port} ",
            SITE_URL=f" http://127.0.0.1:{port}/ ",
            DATA_DIR=f" {tmp_path}/data ",
            DATABASE_URL=f" sqlite:///{tmp_path}/elsewhere/site.db ",
            WEB_CONCURRENCY="",
            DEAL_KEY=DEAL_KEY,
        ),
        Visitor.of(f"http://localhost:{port}") as player,
    ):
        player.get("/")
        assert player.move(player.page.moves[0]).status == 200
    assert {path.name for path in tmp_path.iterdir()} == {"data", "elsewhere", "server.log"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("PORT", "0"),
        ("PORT", "65536"),
        ("HOST", "not a host"),
        ("HOST", "localhost:8000"),
        ("WEB_CONCURRENCY", "-1"),
        ("SITE_URL", "cards.example.org"),
        ("SITE_URL", "ftp://cards.example.org"),
        ("SITE_URL", "https://example.org/cards"),
        ("SITE_URL", "https://example.org:port"),
        ("SITE_URL", "https://"),
        ("SITE_ALIASES", "*"),
        ("SITE_ALIASES", "one.example two.example"),
        ("TIME_ZONE", "Mars/Olympus"),
        ("TIME_ZONE", "../etc"),
        ("TIME_ZONE", "Europe"),
        ("RATE_LIMITS", "sometimes"),
        ("TRUSTED_PROXIES", "*"),
        ("DATABASE_URL", "mysql://user:hunter2@host/name"),
        ("DATABASE_URL", "postgres://user:hunter2@host"),
        ("DATABASE_URL", "postgres://user:hunter2@host:port/name"),
        ("DATABASE_URL", "sqlite:///"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DATABASE_URL", "sqlite:///site.db?colour=red"),
        ("DATABASE_URL", "sqlite:////dev/null/site.db"),
        ("DATA_DIR", "/dev/null/data"),
    ],
)
def test_a_wrong_setting_is_named(load, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} ") as error:
        load(**{name: value})
    assert "hunter2" not in str(error.value)


def test_a_wrong_setting_stops_the_start_with_one_line(tmp_path):
    refusal = Server(tmp_path, TIME_ZONE="Mars/Olympus").run("serve", check=False)
    assert refusal.returncode == 1
    assert refusal.stderr.startswith("dailydeal: TIME_ZONE must be")
    assert refusal.stderr.count("\n") == 1


def test_a_port_in_use_is_named(tmp_path):
    server = Server(tmp_path)
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"PORT={server.port}" in server.run("serve", check=False).stderr


def test_a_database_that_is_not_there_is_named(tmp_path):
    server = Server(tmp_path, DATABASE_URL=f"postgres://cards@127.0.0.1:{free_port()}/cards")
    refusal = server.run("serve", check=False).stderr
    assert "DATABASE_URL" in refusal
    assert "Traceback" not in refusal


def test_an_https_site_passes_the_deployment_check(tmp_path):
    server = Server(tmp_path, SITE_URL="https://cards.example.org")
    assert "no issues (2 silenced)" in server.run("check", "--deploy").stdout


@pytest.mark.parametrize("zone", ["UTC", "Atlantic/Reykjavik"])
def test_a_machine_with_no_zone_files_starts(tmp_path, zone):
    # Django looks in /usr/share/zoneinfo whatever PYTHONTZPATH says.
    (tmp_path / "sitecustomize.py").write_text(EMPTY_ZONE_FOLDER)
    server = Server(tmp_path, TIME_ZONE=zone, PYTHONTZPATH="")
    server.environment["PYTHONPATH"] += f":{tmp_path}"
    with server, server.visitor() as player:
        assert player.get("/").moves
    code = "from django.utils import timezone; print(timezone.localtime().tzinfo)"
    assert server.python(code) == zone


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        (" host@example.org ", "mailto:host@example.org"),
        ("mailto:host@example.org", "mailto:host@example.org"),
        ("https://example.org/contact", "https://example.org/contact"),
        ("", ""),
    ],
)
def test_contact_is_an_email_address_or_a_page(load, typed, link):
    assert link == load(CONTACT=typed).CONTACT


@pytest.mark.parametrize("typed", ["the host", "javascript://x.example/%0Aalert(1)", "ftp://a.org"])
def test_any_other_contact_is_refused(load, typed):
    with pytest.raises(ImproperlyConfigured, match="CONTACT must be an email address"):
        load(CONTACT=typed)


def test_daily_backups_are_off_unless_asked_for_and_need_sqlite(load):
    assert (load().DAILY_BACKUPS, load(DAILY_BACKUPS="7").DAILY_BACKUPS) == (0, 7)
    with pytest.raises(ImproperlyConfigured, match=r"DAILY_BACKUPS .* pg_dump"):
        load(DAILY_BACKUPS="7", DATABASE_URL="postgres://localhost/cards")
