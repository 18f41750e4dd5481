import random

import psutil

from testkit.server import Server, is_listening, wait_until
from tests.hosting.crowd import Crowd


def test_twenty_kills_under_load_lose_nothing(tmp_path, on_sqlite):
    rng = random.Random(8)
    with Server(tmp_path, WEB_CONCURRENCY="2", **on_sqlite) as server:
        with Crowd(server.visitor) as crowd:
            for _ in range(20):
                crowd.wait_for_moves(rng.randint(10, 60))
                server.kill()
                server.start()
        assert len(crowd.dropped) >= 20
        crowd.check_against(server)


def test_a_killed_worker_and_a_killed_chores_process_are_replaced(tmp_path, on_sqlite):
    with Server(tmp_path, CHORES="on", **on_sqlite) as server:
        with Crowd(server.visitor) as crowd:
            wait_until(lambda: server.chores)
            killed = [*server.workers, *server.chores]
            for process in killed:
                process.kill()
            wait_until(lambda: len(set(server.workers + server.chores) - set(killed)) == 2)
            crowd.wait_for_moves(20)
        crowd.check_against(server)


def test_nothing_outlives_a_killed_master(tmp_path, on_sqlite):
    with Server(tmp_path, CHORES="on", **on_sqlite) as server:
        wait_until(lambda: server.workers and server.chores)
        children = server.workers + server.chores
        server.process.kill()
        wait_until(lambda: not is_listening(server.port) and all(map(has_ended, children)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
