import os
import random
from contextlib import contextmanager
from datetime import UTC, datetime
from types import SimpleNamespace

import httpx
import hypothesis
import pytest
from django.conf import settings
from django.core.cache import cache
from django.test import Client
from django.utils import translation

from accounts.models import Site
from dailydeal.appearance.languages import USUAL_LETTERS, court_letters
from dailydeal.appearance.numbers import point_for_comma
from testkit.postgres import new_database
from testkit.server import Server
from testkit.visitor import Visitor

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")
Server.shares_deals = True


@pytest.fixture(autouse=True, scope="session")
def _site_already_read():
    """As in a worker, which reads the row once. Each test's database starts out empty."""
    Site.loaded = Site(label="testsite", secret="a secret for the tests")


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def _english_afterwards():
    """A request leaves its language in force in this thread, where the next test would find it."""
    yield
    translation.deactivate()
    court_letters.set(USUAL_LETTERS)
    point_for_comma.set(False)


@pytest.fixture(autouse=True)
def _seeded_shuffles(monkeypatch):
    draw = random.Random(8).randbytes
    seeded = SimpleNamespace(token_bytes=draw, token_hex=lambda size: draw(size).hex())
    monkeypatch.setattr("dailydeal.tables.stored_game.secrets", seeded)
    monkeypatch.setattr("dailydeal.solo.game.secrets", seeded)
    monkeypatch.setattr("dailydeal.solo.forms.new_key", lambda: seeded.token_hex(16))


@pytest.fixture(autouse=True)
def _midday(request):
    """Midnight must not fall in a test by chance. One that cares about the time sets its own."""
    if {"db", "transactional_db"} & set(request.fixturenames):
        noon = datetime.now(UTC).replace(hour=12)
        request.getfixturevalue("time_machine").move_to(noon)


@pytest.fixture
def new_visitor(db):
    """Makes visitors who reach Django in this process, on the test's own database."""

    def answer(request):
        client = Client(enforce_csrf_checks=True)
        headers = dict(request.headers)
        response = client.generic(
            request.method,
            request.url.raw_path.decode(),
            request.content,
            headers.pop("content-type", ""),
            headers=headers,
        )
        cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
        return httpx.Response(
            response.status_code, headers=[*response.items(), *cookies], content=response.getvalue()
        )

    def new_visitor():
        transport = httpx.MockTransport(answer)
        return Visitor(httpx.Client(base_url="http://testserver", transport=transport))

    return new_visitor


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture(scope="session")
def new_shared_server(tmp_path_factory):
    @contextmanager
    def new_shared_server(at=None):
        folder = tmp_path_factory.mktemp("server")
        database = new_database(url) if (url := os.environ.get("TEST_DATABASE_URL")) else ""
        server = Server(
            folder, WEB_CONCURRENCY="2", DEAL_KEY=settings.DEAL_KEY, DATABASE_URL=database
        )
        if at:
            server.set_clock(at.timestamp())
        with server:
            yield server
        assert "Traceback" not in server.log, server.log

    return new_shared_server


@pytest.fixture(scope="session")
def server(new_shared_server):
    """The real server with two workers, shared by the whole run. Do not stop it."""
    with new_shared_server() as server:
        yield server
