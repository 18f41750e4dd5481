"""House rules, and the presets made of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

_OFF_OR_ON = (False, True)

CHOICES: Mapping[str, tuple[object, ...]] = MappingProxyType(
    {
        "free_draw": _OFF_OR_ON,
        "draw_limit": (None, 1, 3),
        "reshuffle": _OFF_OR_ON,
        "starter_eight": ("bury", "name"),
        "action_cards": _OFF_OR_ON,
        "last_two_counts": _OFF_OR_ON,
        "break_ties": _OFF_OR_ON,
        "two_player_cards": (7, 5),
        "scoring": ("winner", "penalty", "countdown"),
    }
)
"""The values of each house rule, Classic's first."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Classic, unless told otherwise. Any combination works."""

    free_draw: bool = False
    draw_limit: Literal[1, 3] | None = None
    reshuffle: bool = False
    starter_eight: Literal["bury", "name"] = "bury"
    action_cards: bool = False
    last_two_counts: bool = False
    break_ties: bool = False
    two_player_cards: Literal[7, 5] = 7
    scoring: Literal["winner", "penalty", "countdown"] = "winner"

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            if (value := getattr(self, name)) not in allowed:
                raise ValueError(f"{name} must be one of {allowed}, not {value!r}.")


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "free-draw": Rules(free_draw=True, break_ties=True),
        "action": Rules(free_draw=True, break_ties=True, action_cards=True),
        "low-score": Rules(draw_limit=3, two_player_cards=5, scoring="penalty"),
        "countdown": Rules(scoring="countdown", reshuffle=True),
    }
)
