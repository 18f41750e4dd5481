"""Composing deals and finding puzzles with the CPU that players leave."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

LOWEST_PRIORITY = 19

Made = TypeVar("Made")

_thread: ThreadPoolExecutor | None = None


def give_way_to_players() -> None:
    """From now on, in this process. Only Linux gives a thread a priority of its own."""
    global _thread
    if sys.platform == "linux":
        _thread = ThreadPoolExecutor(1, initializer=os.nice, initargs=(LOWEST_PRIORITY,))


def make(work: Callable[[], Made]) -> Made:
    """`work` must leave the database alone, since it may be kept waiting for long."""
    return _thread.submit(work).result() if _thread else work()
