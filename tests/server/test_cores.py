"""Which cores the workers run on, and who gives way to whom."""

import os
import signal
import sys

import pytest

from testkit.server import Server, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux offers these choices.")


@pytest.fixture
def cores():
    """Two at most, for whatever the test starts."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:2])
    yield sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, allowed)


def test_as_many_workers_as_cores_have_one_each_and_so_do_their_successors(tmp_path, cores):
    def have_one_each():
        return sorted(it.cpu_affinity() for it in server.workers) == [[core] for core in cores]

    with Server(tmp_path, WEB_CONCURRENCY=str(len(cores))) as server:
        wait_until(have_one_each)
        old = set(server.workers)
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: old.isdisjoint(server.workers))
        wait_until(have_one_each)


def test_any_other_number_share_them_all(tmp_path, cores):
    with Server(tmp_path, WEB_CONCURRENCY=str(len(cores) + 1)) as server:
        wait_until(lambda: len(server.workers) > len(cores))
        wait_until(lambda: all(it.num_threads() > 1 for it in server.workers))
        assert all(it.cpu_affinity() == cores for it in server.workers)


def test_the_chores_compose_at_the_lowest_priority_and_write_at_a_higher_one(tmp_path):
    def niceness():
        return [os.getpriority(os.PRIO_PROCESS, thread.id) for thread in chores.threads()]

    with Server(tmp_path, CHORES="on") as server:
        wait_until(lambda: server.chores)
        [chores] = server.chores
        wait_until(lambda: 19 in niceness())
        assert chores.nice() == min(os.nice(0) + 5, 19)
