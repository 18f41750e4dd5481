"""The fields that the forms for a game's settings are made of."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.functional import lazy
from django.utils.text import get_text_list
from django.utils.translation import gettext, gettext_lazy

from dailydeal.bots import Level
from dailydeal.eights import PLAYERS
from dailydeal.felt.rulebook.presets import NAMED_PRESETS
from dailydeal.felt.words.levels import level_name

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class KeyField(forms.ChoiceField):
    """One of a few keys. Forgives case and spaces, and means `initial` when left out."""

    def __init__(
        self,
        label: StrOrPromise,
        choices: Iterable[tuple[str, StrOrPromise]],
        initial: str,
        help_text: StrOrPromise = "",
    ) -> None:
        self._labels = dict(choices)
        self._keys = {key.lower(): key for key in self._labels}
        if "T" in self._labels:
            self._keys["10"] = "T"
        super().__init__(
            label=label,
            choices=list(self._labels.items()),
            initial=initial,
            help_text=help_text,
            required=False,
        )

    def to_python(self, value: Any) -> str:
        text = str(value or "").strip().lower() or str(self.initial)
        return self._keys.get(text, text)

    def prepare_value(self, value: Any) -> str:
        return self.to_python(value)

    def validate(self, value: str) -> None:
        if value and value not in self._labels:
            options = [quoted(label) for label in self._labels.values()]
            raise forms.ValidationError(
                gettext("%(field)s: choose %(options)s."),
                code="invalid_choice",
                params={"field": self.label, "options": get_text_list(options, gettext("or"))},
            )


class PointsField(forms.IntegerField):
    """Takes a thousand as any of the site's languages writes it: 1,000, 1.000 or 1 000."""

    def to_python(self, value: Any) -> int | None:
        return super().to_python(re.sub(r"[,.\s](?=\d{3}$)", "", str(value or "").strip()))


def quoted(text: StrOrPromise) -> str:
    return gettext("“%(text)s”") % {"text": text}


def preset_choice(initial: str) -> KeyField:
    presets = [(preset.key, preset.name) for preset in NAMED_PRESETS]
    return KeyField(gettext_lazy("Rules"), presets, initial)


def direction_choice(initial: str) -> KeyField:
    sides = [("left", gettext_lazy("To the left")), ("right", gettext_lazy("To the right"))]
    return KeyField(gettext_lazy("Direction of play"), sides, initial)


def players_choice(label: StrOrPromise, initial: str) -> KeyField:
    return KeyField(label, [(str(number), str(number)) for number in PLAYERS], initial)


def level_choice(label: StrOrPromise, help_text: StrOrPromise = "") -> KeyField:
    levels = [(level.value, lazy(level_name, str)(level)) for level in Level]
    return KeyField(label, levels, Level.NORMAL.value, help_text)
