"""The form for a preset and single house rules, which each mode's settings extend."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django import forms
from django.utils.translation import gettext, gettext_lazy

from dailydeal.eights import PRESETS, SINGLE_HAND, TARGETS, Goal, RankClash, Rules
from dailydeal.felt.rulebook.fields import (
    KeyField,
    PointsField,
    direction_choice,
    preset_choice,
    quoted,
)
from dailydeal.felt.rulebook.house_rules import COMMON, HOUSE_RULES, RARE
from dailydeal.felt.rulebook.links import fields_of
from dailydeal.felt.rulebook.menus import Menu
from dailydeal.felt.rulebook.presets import NAMED_PRESETS
from dailydeal.felt.words.cards import rank_plural
from dailydeal.felt.words.lists import listed

AS_THE_PRESET = ""
RULE_FIELDS = ("rules", *(rule.field for rule in HOUSE_RULES))
LENGTH_FIELDS = ("length", "target")


class RulesForm(forms.Form):
    """Besides those below, it has a field named after each field of `Rules`.

    With no script to put the menus back, a page's house rules would follow the player to another
    preset. So the page says what it `opened_with`, and those lapse unless changed or kept.
    """

    rules = preset_choice("classic")
    length = KeyField(
        gettext_lazy("Game length"),
        [
            ("full", gettext_lazy("Full")),
            ("short", gettext_lazy("Short")),
            (SINGLE_HAND, gettext_lazy("One hand")),
        ],
        "full",
    )
    target = PointsField(
        label=gettext_lazy("Or agree a target"),
        help_text=gettext_lazy("From 10 to 1,000 points, in place of Full or Short."),
        min_value=TARGETS[0],
        max_value=TARGETS[-1],
        required=False,
        # With a placeholder, CSS can tell whether it is filled in.
        widget=forms.TextInput({"inputmode": "numeric", "placeholder": " ", "autocomplete": "off"}),
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"),
            gettext_lazy("Target: give a whole number from 10 to 1,000, or leave it empty."),
        ),
    )
    direction = direction_choice("left")
    opened_with = forms.Field(required=False)
    keep = forms.BooleanField(
        label=gettext_lazy("Keep your earlier house rules"),
        help_text=gettext_lazy("You set them for another way to play."),
        required=False,
    )

    presets = {preset.key: preset for preset in NAMED_PRESETS}
    link_errors: Sequence[str] = ()
    """Why the form did not open with the rules that its link names."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for rule in HOUSE_RULES:
            rulings = [(ruling.key, ruling.label) for ruling in rule.rulings]
            self.fields[rule.field] = KeyField(rule.label, rulings, AS_THE_PRESET)
        if lapsed := self._lapsed():
            self.data = dict(self.data.items()) | dict.fromkeys(lapsed, AS_THE_PRESET)

    def clean(self) -> None:
        if any(name in self.errors for name in RULE_FIELDS):
            return
        try:
            self.chosen_rules()
        except RankClash as clash:
            for rank, names in clash.clashes:
                parts = listed([quoted(self[name].label) for name in names])
                error = gettext("%(parts)s can’t share the %(ranks)s. Give each its own rank.")
                for name in names:
                    self.add_error(name, error % {"parts": parts, "ranks": rank_plural(rank)})

    def error_list(self) -> list[str]:
        """Each once, though a clash marks several fields."""
        return list(dict.fromkeys(str(error) for each in self.errors.values() for error in each))

    def _lapsed(self) -> list[str]:
        opened = dict(parse_qsl(self["opened_with"].value() or ""))
        preset = self["rules"].value()
        if self["keep"].value() or preset not in PRESETS or preset == opened.get("rules"):
            return []
        return [field for field, key in self._house_rules().items() if key == opened.get(field)]

    def _house_rules(self) -> dict[str, str]:
        return {
            rule.field: ruling.key
            for rule in HOUSE_RULES
            if (ruling := rule.keyed(self[rule.field].value()))
        }

    def opens_with(self) -> str:
        """The page's `opened_with`, or "" if it has no house rule that could lapse."""
        preset, house_rules = self["rules"].value(), self._house_rules()
        if preset not in PRESETS or not house_rules:
            return ""
        return urlencode({"rules": preset} | house_rules)

    def menus(self, *, rare: bool) -> list[Menu]:
        return [Menu(rule, self[rule.field]) for rule in (RARE if rare else COMMON)]

    def chosen_rules(self) -> Rules:
        """The rules that a valid form describes."""
        changes: dict[str, Any] = {}
        for rule in HOUSE_RULES:
            if ruling := rule.keyed(self.cleaned_data[rule.field]):
                changes[rule.field] = ruling.value
        return replace(PRESETS[self.cleaned_data["rules"]], **changes)

    def is_short(self) -> bool:
        return bool(self.cleaned_data["length"] == "short")

    def goal(self) -> Goal:
        """Countdown has no points, and so no target."""
        if self.cleaned_data["length"] == SINGLE_HAND:
            return SINGLE_HAND
        target: int | None = self.cleaned_data["target"]
        return None if self.chosen_rules().scoring == "countdown" else target

    def agreed_fields(self) -> dict[str, str]:
        """The rules and the length, as a link or a cookie carries them."""
        preset = self.cleaned_data["rules"]
        return fields_of(
            self.chosen_rules(), short=self.is_short(), goal=self.goal(), preset=preset
        )

    def is_clockwise(self) -> bool:
        return bool(self.cleaned_data["direction"] == "left")
