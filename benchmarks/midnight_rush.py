"""How many whole daily hands a second two workers sustain, with p99 under 100 ms and no errors.

The load comes from the same machine, and so takes some of the two cores.
"""

import uvloop

from benchmarks.harness import cpu_ms, is_quick, percentile, print_table, progress
from benchmarks.midnight import at_midnight
from benchmarks.rush_players import rush

MOST_P99_MS = 100
FIRST_RATE, RATE_STEP, LAST_RATE = 20, 10, 400
MB = 1024 * 1024


def main() -> None:
    seconds = 3 if is_quick(__doc__) else 10
    rows, sustained = [], 0
    progress("waiting for midnight")
    with at_midnight(WEB_CONCURRENCY="2") as server:
        workers = server.workers
        for rate in range(FIRST_RATE, LAST_RATE + 1, RATE_STEP):
            progress(f"{rate} hands a second")
            before = cpu_ms(workers)
            outcome = uvloop.run(rush(server.port, rate, seconds))
            cpu = (cpu_ms(workers) - before) / max(outcome.hands, 1)
            p50, p99 = (percentile(outcome.waits, percent) for percent in (50, 99))
            rows.append((rate, len(outcome.waits) // seconds, p50, p99, outcome.errors, cpu))
            if p99 > MOST_P99_MS or outcome.errors:
                break
            sustained = rate
        memory = [worker.memory_full_info() for worker in workers]

    print_table(
        f"The midnight rush: {sustained} hands a second sustained, for {seconds} s at each rate",
        ["Hands/s", "Requests/s", "p50 ms", "p99 ms", "Errors", "Server CPU ms a hand"],
        rows,
    )
    print_table(
        "Memory after the rush, MB",
        ["Worker", "Resident", "Its own, not shared"],
        [(number, used.rss // MB, used.uss // MB) for number, used in enumerate(memory, 1)],
    )


if __name__ == "__main__":
    main()
