"""Run every benchmark, each in a process of its own."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks.harness import options, progress

# Programs that are not benchmarks, or that need an argument.
NOT_BENCHMARKS = {"__main__", "minimal_site", "openspiel_replay", "tune_instinct"}
# These count their own CPU time, and start no server. The others need the machine to themselves.
FIRST = ("coach", "hand_review", "puzzle_ladder", "proving", "bot_strength", "daily_deals")


def main() -> None:
    options(__doc__)
    found = [
        path.stem
        for path in sorted(Path(__file__).parent.glob("*.py"))
        if path.stem not in NOT_BENCHMARKS and '__name__ == "__main__"' in path.read_text()
    ]
    names = list(dict.fromkeys([*FIRST, *found]))
    failed, began = [], time.monotonic()
    for number, name in enumerate(names, 1):
        progress(f"{name} ({number} of {len(names)}), {time.monotonic() - began:.0f} s in")
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *sys.argv[1:]]).returncode:
            failed.append(name)
    progress(f"done in {time.monotonic() - began:.0f} s")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
