import pytest

from testkit.server import CHECKOUT, Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """The real server, with the stage beside the site's own pages."""
    settings = {"DJANGO_SETTINGS_MODULE": "tests.felt.stage.settings", "PYTHONPATH": str(CHECKOUT)}
    with Server(tmp_path_factory.mktemp("stage"), **settings) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def moving(new_page):
    """A desktop that has not asked for less motion."""
    return new_page(reduced_motion="no-preference")
