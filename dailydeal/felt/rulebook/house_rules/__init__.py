"""The house rules in players' words, and those in which one game differs from another."""

from dailydeal.eights import Rules

from .common import COMMON
from .rare import RARE
from .rule import CLASSIC, HouseRule, Ruling

__all__ = [
    "ACTION_FIELDS",
    "CLASSIC",
    "COMMON",
    "HOUSE_RULES",
    "RARE",
    "HouseRule",
    "Ruling",
    "changes",
    "differences",
]

ACTION_FIELDS = ("draw_rank", "skip_rank", "reverse_rank")
HOUSE_RULES = COMMON + RARE


def differences(rules: Rules, base: Rules) -> list[HouseRule]:
    """The house rules that `rules` settles otherwise than `base`."""
    return [rule for rule in HOUSE_RULES if rule.under(rules) != rule.under(base)]


def changes(rules: Rules, base: Rules, players: int = 2) -> list[HouseRule]:
    """Those differences that play a part in the game."""
    idle = set() if rules.action_cards else {*ACTION_FIELDS, "last_two_counts"}
    if rules.scoring == "countdown":
        idle |= {"wild", "hand_size", "two_player_cards"}
    if rules.hand_size or players > 2:
        idle.add("two_player_cards")
    return [rule for rule in differences(rules, base) if rule.field not in idle]
