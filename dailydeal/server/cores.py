"""A core for each worker, where there are just as many. Both functions are gunicorn's hooks.

Only one of a worker's threads runs Python at a time. Spread over two cores, they keep waking each
other there, to a cold cache.
"""

import os
import sys
from typing import Any


def choose(master: Any, worker: Any) -> None:
    """The least used: in a reload, the old workers are still there."""
    cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
    taken = [other.core for other in master.WORKERS.values()]
    worker.core = min(cores, key=taken.count) if len(cores) == master.num_workers else None


def keep_to(master: Any, worker: Any) -> None:
    if sys.platform == "linux" and worker.core is not None:
        os.sched_setaffinity(0, {worker.core})
