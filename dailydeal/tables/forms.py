from collections.abc import Iterable
from dataclasses import asdict
from typing import Self

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.typed_text import MessageField, NameField, likeness
from dailydeal.felt.cast import FACES
from dailydeal.felt.rulebook.fields import (
    KeyField,
    direction_choice,
    level_choice,
    players_choice,
    preset_choice,
)
from dailydeal.felt.rulebook.forms import RulesForm
from dailydeal.felt.rulebook.links import fields_of
from dailydeal.tables.changes.chat import MESSAGE_LENGTH
from dailydeal.tables.changes.lobby import Settings
from dailydeal.tables.models import Pace, Table
from dailydeal.tables.reactions import REACTIONS

LARGEST_NUMBER = 2**63 - 1
UNREADABLE = _("That form could not be read, so nothing changed. Please try again.")


def _not_the_viewers_label(name: str) -> None:
    if likeness(name) == likeness(gettext("You")):
        raise forms.ValidationError(
            _("The table calls each player that. Please pick another name.")
        )


def _name_field() -> NameField:
    attributes = {"autocomplete": "given-name", "autocapitalize": "words", "dir": "auto"}
    return NameField(
        label=_("Your name"),
        widget=forms.TextInput(attributes),
        validators=[_not_the_viewers_label],
    )


def _hidden_number(*, required: bool = True) -> forms.IntegerField:
    return forms.IntegerField(
        min_value=0,
        max_value=LARGEST_NUMBER,
        required=required,
        widget=forms.HiddenInput,
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), UNREADABLE),
    )


def _button_among(values: Iterable[str]) -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=[(value, value) for value in values],
        error_messages=dict.fromkeys(("required", "invalid_choice"), UNREADABLE),
    )


class SettingsForm(RulesForm):
    rules = preset_choice("free-draw")
    seats = players_choice(_("Seats"), "4")
    direction = direction_choice("right")
    pace = KeyField(
        _("Pace"),
        [(Pace.LIVE.value, _("Live")), (Pace.SLOW.value, _("A move a day"))],
        Pace.LIVE.value,
    )
    clock = KeyField(
        _("Turn clock"),
        [("off", _("Off")), ("30", _("30 seconds")), ("60", _("60 seconds"))],
        "off",
        _("When a player’s time runs out, a bot makes that move."),
    )

    @classmethod
    def showing(cls, table: Table) -> Self:
        own = {
            "seats": table.seats,
            "direction": "right" if table.to_the_right else "left",
            "pace": table.pace,
            "clock": table.clock or "off",
        }
        return cls(initial=fields_of(table.rules, short=table.short, goal=table.goal) | own)

    def settings(self) -> Settings:
        """Those that a valid form describes. A slow table has no clock."""
        pace, clock = self.cleaned_data["pace"], self.cleaned_data["clock"]
        return Settings(
            rule_fields=asdict(self.chosen_rules()),
            seats=int(self.cleaned_data["seats"]),
            short=self.is_short(),
            goal=self.goal(),
            to_the_right=not self.is_clockwise(),
            pace=pace,
            clock=0 if clock == "off" or pace == Pace.SLOW else int(clock),
        )


class NewTableForm(SettingsForm):
    name = _name_field()
    after = _hidden_number(required=False)


class ActionFields(forms.Form):
    """Whatever a form at a table can send. Each action reads only the fields that it needs."""

    name = _name_field()
    level = level_choice(_("Bot’s level"))
    text = MessageField(
        max_length=MESSAGE_LENGTH, error_messages={"required": _("Type a message first.")}
    )
    face = _button_among(FACES)
    reaction = _button_among(REACTIONS)
    # These say what the page showed, so that a repeated or stale form is known for one.
    bot = forms.CharField(required=False)
    latecomer = forms.CharField(required=False)
    without = forms.CharField(required=False)
    place = _hidden_number()
    awaited = _hidden_number(required=False)
    game = _hidden_number()
    step = _hidden_number(required=False)
    after = _hidden_number(required=False)
