"""Players are told to try again, and the site recovers by itself with nothing lost."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import psycopg

from testkit.server import Server, wait_until
from tests.hosting.crowd import Crowd


def play_through(server, trouble):
    with Crowd(server.visitor) as crowd:
        with trouble:
            wait_until(lambda: len(crowd.refusals) >= 3)
        crowd.wait_for_moves(50)
    assert all("try again" in page.html.lower() for page in crowd.refusals)
    assert crowd.dropped == []
    assert health(server) == 200
    crowd.check_against(server)


def health(server):
    with server.visitor() as monitor:
        return monitor.get("/healthz").status


def test_sqlite_is_locked(tmp_path, on_sqlite):
    @contextmanager
    def locked():
        with closing(sqlite3.connect(server.data_dir / "db.sqlite3", timeout=60)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            yield
            assert health(server) == 503

    with Server(tmp_path, **on_sqlite) as server:
        play_through(server, locked())


def test_the_disk_is_full(tmp_path, on_sqlite):
    @contextmanager
    def full():
        # The kernel then fails every write to a file, which needs no privilege as a mount would.
        (worker,) = server.workers
        soft, hard = worker.rlimit(resource.RLIMIT_FSIZE)
        worker.rlimit(resource.RLIMIT_FSIZE, (0, hard))
        yield
        worker.rlimit(resource.RLIMIT_FSIZE, (soft, hard))

    with Server(tmp_path, **on_sqlite) as server:
        play_through(server, full())


def test_postgresql_is_locked(tmp_path, on_postgres):
    @contextmanager
    def locked():
        with psycopg.connect(on_postgres["DATABASE_URL"]) as intruder:
            intruder.execute("LOCK TABLE daily_try")
            yield

    with Server(tmp_path, **on_postgres) as server:
        play_through(server, locked())


def test_postgresql_crashes_and_restarts(tmp_path, postgres, on_postgres):
    @contextmanager
    def down():
        postgres.crash()
        try:
            yield
            assert health(server) == 503
        finally:
            postgres.start()

    with Server(tmp_path, **on_postgres) as server:
        play_through(server, down())
