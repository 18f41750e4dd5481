"""How many whole daily hands a second two workers sustain, with p99 under 100 ms and no errors.

The load comes from the same machine, and so takes some of the two cores. With the chores on, the
stocks are low, so deals are composed during the rush. With full stocks, none would be.
"""

import shutil
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.harness import (
    checkouts,
    cpu_ms,
    new_server,
    options,
    percentile,
    print_table,
    progress,
)
from benchmarks.midnight import at_midnight, prepare_week
from benchmarks.rush_players import rush
from testkit.server import Server

MOST_P99_MS = 100
RATES = range(30, 401, 10)
MB = 1024 * 1024
HEADINGS = ["Hands/s", "Requests/s", "p50 ms", "p99 ms", "Errors", "CPU ms a hand", "Chores' CPU"]


def at_rate(server: Server, rate: int, seconds: int) -> tuple[bool, list[object]]:
    """Whether the rate was sustained, and its figures."""
    workers, chores = server.workers, server.chores
    before, chores_before = cpu_ms(workers), cpu_ms(chores)
    outcome = uvloop.run(rush(server.port, rate, seconds))
    cpu = (cpu_ms(workers) - before) / max(outcome.hands, 1)
    of_a_core = f"{(cpu_ms(chores) - chores_before) / (1000 * seconds):.0%}"
    p50, p99 = (percentile(outcome.waits, percent) for percent in (50, 99))
    figures = [rate, len(outcome.waits) // seconds, p50, p99, outcome.errors, cpu, of_a_core]
    return p99 <= MOST_P99_MS and not outcome.errors, figures


def climb(name: str, checkout: Path, prepared: Path, chores: str, seconds: int) -> None:
    """Each rate meets a midnight of its own, and so the work that midnight sets off."""
    rows, sustained = [], 0
    for rate in RATES:
        progress(f"{name}, chores {chores}: {rate} hands a second")
        with new_server(checkout, WEB_CONCURRENCY="2", CHORES=chores, TIME_ZONE="UTC") as server:
            shutil.copytree(prepared, server.data_dir, dirs_exist_ok=True)
            with at_midnight(server):
                has_held, figures = at_rate(server, rate, seconds)
                memory = server.workers[0].memory_full_info()
        rows.append(figures)
        if not has_held:
            break
        sustained = rate
    print_table(f"{name}, chores {chores}: {sustained} hands a second", HEADINGS, rows)
    print(f"\nA worker then holds {memory.rss // MB} MB, {memory.uss // MB} MB of it not shared.")


def main() -> None:
    given = options(__doc__)
    with ExitStack() as stack:
        for name, checkout in checkouts(given.against).items():
            site = stack.enter_context(new_server(checkout, TIME_ZONE="UTC"))
            prepare_week(site)
            for chores in ("on", "off"):
                climb(name, checkout, site.data_dir, chores, seconds=3 if given.quick else 10)


if __name__ == "__main__":
    main()
