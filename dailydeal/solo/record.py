"""A browser's games and hands against each level of bot."""

from collections.abc import Mapping
from typing import NamedTuple, Self, TypeAlias

from dailydeal.bots import Level


class Wins(NamedTuple):
    """Only what was played to its end is counted."""

    games: int = 0
    games_won: int = 0
    hands: int = 0
    hands_won: int = 0

    def after_hand(self, *, won: bool) -> Self:
        return self._replace(hands=self.hands + 1, hands_won=self.hands_won + won)

    def after_game(self, *, won: bool) -> Self:
        return self._replace(games=self.games + 1, games_won=self.games_won + won)


Record: TypeAlias = Mapping[Level, Wins]

NO_RECORD: Record = {level: Wins() for level in Level}
