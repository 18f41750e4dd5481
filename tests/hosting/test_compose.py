"""compose.yaml as Compose reads it, and the health check. Neither needs a Docker engine."""

import json
import os
import re
import shutil
import subprocess
import sys

from testkit.server import CHECKOUT, Server, free_port


def config(folder, *lines):
    shutil.copy(CHECKOUT / "compose.yaml", folder)
    (folder / ".env").write_text("\n".join(lines))
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    command, path = [*compose, "config", "--format=json"], {"PATH": os.environ["PATH"]}
    return subprocess.run(command, cwd=folder, env=path, capture_output=True, text=True)


def settings_of(site, folder, *names):
    """As the site reads the environment that Compose would give it."""
    code = f"from django.conf import settings as s; print({', '.join(names)})"
    return Server(folder, **site["environment"]).python(code)


def test_a_domain_is_all_that_is_needed_and_other_settings_reach_the_site(tmp_path):
    done = config(tmp_path, "DOMAIN=cards.example.org", "TIME_ZONE=Europe/Madrid")
    services = json.loads(done.stdout)["services"]
    assert services.keys() == {"site", "caddy"}
    assert "ports" not in services["site"]
    found = settings_of(
        services["site"], tmp_path, "s.SITE_URL", "s.TIME_ZONE", "s.SHARED_DATABASE"
    )
    assert found == "https://cards.example.org Europe/Madrid False"


def test_a_missing_domain_is_named(tmp_path):
    assert "DOMAIN" in config(tmp_path).stderr


def test_the_profile_adds_postgresql_with_any_password(tmp_path):
    lines = ("DOMAIN=cards.example.org", "COMPOSE_PROFILES=postgres", "POSTGRES_PASSWORD=a/b@c")
    services = json.loads(config(tmp_path, *lines).stdout)["services"]
    site, postgres = services["site"], services["postgres"]
    assert site["environment"]["PGPASSWORD"] == postgres["environment"]["POSTGRES_PASSWORD"]
    assert "ports" not in postgres
    assert settings_of(site, tmp_path, "s.DATABASES['default']['HOST']") == "postgres"


def test_a_database_of_the_hosts_own_is_used(tmp_path):
    done = config(tmp_path, "DOMAIN=cards.example.org", "DATABASE_URL=postgres://db.example/cards")
    site = json.loads(done.stdout)["services"]["site"]
    assert settings_of(site, tmp_path, "s.DATABASES['default']['HOST']") == "db.example"


def test_the_health_check_asks_the_site_itself_whatever_the_proxy(tmp_path):
    line = re.search(r"^HEALTHCHECK .* CMD (.*)", (CHECKOUT / "Dockerfile").read_text(), re.M)
    _python, *arguments = json.loads(line[1])
    server = Server(tmp_path, SITE_URL="https://cards.example.org", HOST="127.0.0.1")
    settings = {"PORT": str(server.port), "http_proxy": f"http://127.0.0.1:{free_port()}"}

    def is_healthy():
        return subprocess.run([sys.executable, *arguments], env=settings).returncode == 0

    with server:
        assert is_healthy()
        shutil.rmtree(server.data_dir / "static")
        assert not is_healthy()
