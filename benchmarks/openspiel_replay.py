"""Replay hands recorded from OpenSpiel's crazy_eights, and check that the engine agrees.

python -m benchmarks.openspiel_replay HANDS.jsonl
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from dailydeal.eights import PRESETS, Hand, IllegalMove


def disagreement(recorded: dict[str, Any]) -> str | None:
    rules = PRESETS["action" if recorded["action_cards"] else "free-draw"]
    hand = Hand.from_cards(
        rules, recorded["hands"], recorded["starter"], recorded["stock"], recorded["dealer"]
    )
    steps = zip(recorded["moves"], recorded["turns"], recorded["playable"], strict=True)
    for number, (move, turn, playable) in enumerate(steps, 1):
        ours = {str(option.card) for option in hand.legal_moves() if option.card}
        if (hand.turn, ours) != (turn, set(playable)):
            return f"move {number}: seat {hand.turn} with {ours}, not seat {turn} with {playable}"
        try:
            hand = hand.after(move)
        except IllegalMove as error:
            return f"move {number}, {move}: {error}"
    ended = "cut" if hand.outcome is None else "blocked" if hand.outcome.blocked else "out"
    return None if ended == recorded["ended"] else f"ended {ended}, not {recorded['ended']}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=Path)
    lines = parser.parse_args().hands.read_text().splitlines()
    faults = 0
    for number, line in enumerate(lines, 1):
        if fault := disagreement(json.loads(line)):
            faults += 1
            print(f"hand {number}: {fault}")
    print(f"{len(lines) - faults} of {len(lines)} hands agree with OpenSpiel, move by move.")
    sys.exit(1 if faults or not lines else 0)


if __name__ == "__main__":
    main()
