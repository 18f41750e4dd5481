"""Run every benchmark, each in a process of its own."""

import subprocess
import sys
from pathlib import Path

from benchmarks.harness import is_quick, progress

# Programs that are not benchmarks, or that need an argument.
NOT_BENCHMARKS = {"__main__", "minimal_site", "openspiel_replay", "tune_instinct"}


def main() -> None:
    options = ["--quick"] if is_quick(__doc__) else []
    names = [
        path.stem
        for path in sorted(Path(__file__).parent.glob("*.py"))
        if path.stem not in NOT_BENCHMARKS and '__name__ == "__main__"' in path.read_text()
    ]
    failed = []
    for number, name in enumerate(names, 1):
        progress(f"{name} ({number} of {len(names)})")
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *options]).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
