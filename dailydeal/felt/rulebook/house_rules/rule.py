"""What a house rule is: a field of `Rules`, and the ways to settle it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext

from dailydeal.eights import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

CLASSIC = Rules()


@dataclass(frozen=True, eq=False)
class Ruling:
    """One way to settle a house rule."""

    key: str
    value: bool | int | str | None
    label: StrOrPromise
    effect: StrOrPromise
    """It names no number that depends on the game's length or on how many play."""


@dataclass(frozen=True, eq=False)
class HouseRule:
    """One field of `Rules`."""

    field: str
    label: StrOrPromise
    rulings: tuple[Ruling, ...]
    picks_rank: bool = False

    @property
    def usual(self) -> Ruling:
        return self.under(CLASSIC)

    def under(self, rules: Rules) -> Ruling:
        value = getattr(rules, self.field)
        return next(ruling for ruling in self.rulings if ruling.value == value)

    def keyed(self, key: str) -> Ruling | None:
        return next((ruling for ruling in self.rulings if ruling.key == key), None)

    def setting(self, rules: Rules) -> str:
        """Such as "Scoring: Countdown"."""
        labels = {"rule": self.label, "ruling": self.under(rules).label}
        return gettext("%(rule)s: %(ruling)s") % labels
