"""The form for a new game, to and from its `GameSettings`."""

from urllib.parse import urlencode

from django import forms
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from accounts.keys import new_key
from accounts.models import Site
from dailydeal.bots import Level
from dailydeal.felt.rulebook.fields import level_choice, players_choice
from dailydeal.felt.rulebook.forms import RulesForm
from dailydeal.felt.rulebook.links import fields_of
from dailydeal.http.links import url
from dailydeal.solo.game import SEED_BYTES, GameSettings


class NewGameForm(RulesForm):
    players = players_choice(_("Players, you included"), "4")
    level = level_choice(
        _("Bots’ level"), help_text=_("Sharp remembers and looks ahead. No bot sees your cards.")
    )
    # The step of the game that the player agreed to discard.
    discard = forms.Field(required=False)
    # New each time that the form is shown.
    nonce = forms.Field(required=False)

    def chosen_settings(self) -> GameSettings:
        return GameSettings(
            preset=self.cleaned_data["rules"],
            rules=self.chosen_rules(),
            players=int(self.cleaned_data["players"]),
            level=Level(self.cleaned_data["level"]),
            short=self.is_short(),
            clockwise=self.is_clockwise(),
            goal=self.goal(),
        )

    def chosen_fields(self) -> dict[str, str]:
        return settings_fields(self.chosen_settings())

    def question_link(self) -> str:
        """The page that asks before discarding. It is told of a yes that was for an older step."""
        fields = self.chosen_fields()
        if self.cleaned_data["discard"]:
            fields["discard"] = "outdated"
        return f"{url('solo:discard')}?{urlencode(fields)}"

    def fresh_nonce(self) -> str:
        return new_key()

    def seed(self) -> bytes:
        """A secret that is the same each time one form is sent, so a double tap deals one game."""
        nonce = self.cleaned_data["nonce"] or self.fresh_nonce()
        sent = f"{urlencode(self.chosen_fields())} {nonce}"
        secret = Site.current().secret
        return salted_hmac("new game", sent, secret, algorithm="sha256").digest()[:SEED_BYTES]


def settings_fields(settings: GameSettings) -> dict[str, str]:
    game = fields_of(
        settings.rules, short=settings.short, goal=settings.goal, preset=settings.preset
    )
    return game | {
        "players": str(settings.players),
        "level": settings.level.value,
        "direction": "left" if settings.clockwise else "right",
    }
