"""What a player chooses before a game. The defaults are a newcomer's first game."""

from dataclasses import dataclass

from dailydeal.bots import Level
from dailydeal.eights import PRESETS, Rules


@dataclass(frozen=True)
class Settings:
    preset: str = "classic"
    rules: Rules = PRESETS["classic"]  # the preset with its house rules
    players: int = 4
    level: Level = Level.NORMAL
    short: bool = False
    clockwise: bool = True
