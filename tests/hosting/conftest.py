import pytest

from testkit.postgres import Postgres, new_database

KEYS = {"SECRET_KEY": "a secret key that the nodes share", "DEAL_KEY": "a deal key for the tests"}


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def on_sqlite():
    return dict(KEYS)


@pytest.fixture
def on_postgres(postgres):
    """The settings of a node of a new site."""
    return KEYS | {"DATABASE_URL": new_database(postgres.url)}


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def on_either(request):
    return request.getfixturevalue(request.param)
