"""The rules page. A game's link adds its own rules, length and number of players."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from dailydeal.eights import DECK, PLAYERS, Card, Game, Rank
from dailydeal.felt.rulebook.fields import players_choice
from dailydeal.felt.rulebook.forms import RulesForm
from dailydeal.felt.rulebook.house_rules import (
    ACTION_FIELDS,
    CLASSIC,
    HOUSE_RULES,
    HouseRule,
    changes,
)
from dailydeal.felt.rulebook.presets import named_preset, rules_name
from dailydeal.felt.rulebook.tips import further_tips
from dailydeal.http.request import Request


@dataclass(frozen=True)
class InForce:
    name: str
    game: Game
    is_seated: bool
    """Whether the number of players is settled. Until then, `game` is for the fewest."""
    query: str
    """Opens a form with these rules."""

    @property
    def changes(self) -> list[HouseRule]:
        """From Classic. Action cards are told rank by rank, changed or not."""
        rules = self.game.rules
        told = {rule.field for rule in changes(rules, CLASSIC, self.game.players)}
        told |= set(ACTION_FIELDS) if rules.action_cards else set()
        return [rule for rule in HOUSE_RULES if rule.field in told - {"action_cards"}]

    @property
    def deal(self) -> tuple[int, int]:
        """The cards that each player starts with, and the decks, counted in a real deal."""
        hand = self.game.deal(seed=0)
        return hand.hand_sizes[0], (sum(hand.hand_sizes) + hand.stock_size + 1) // len(DECK)


class LinkForm(RulesForm):
    players = players_choice(_("Players"), "")

    def in_force(self) -> InForce:
        rules, chosen = self.chosen_rules(), self.cleaned_data
        game = Game(rules, int(chosen["players"] or PLAYERS[0]), self.is_short(), goal=self.goal())
        name = rules_name(rules, chosen["rules"])
        return InForce(name, game, bool(chosen["players"]), urlencode(self.agreed_fields()))


@require_safe
def rules_page(request: Request) -> HttpResponse:
    form = LinkForm(request.GET)
    asked = any(name in request.GET for name in form.fields)
    in_force = form.in_force() if asked and form.is_valid() else None
    rules = in_force.game.rules if in_force else CLASSIC
    context = {
        "house_rules": HOUSE_RULES,
        "named_preset": named_preset,
        "rules": rules,
        "cards": _examples(rules.ranks.wild),
        "further_tips": further_tips(rules),
        "in_force": in_force,
        "errors": form.error_list(),
    }
    return render(request, "felt/rules.html", context)


def _examples(wild: Rank) -> dict[str, Card]:
    """The pictures are written for wild eights. Trading two ranks keeps each of them true."""
    traded = {Rank.EIGHT: wild, wild: Rank.EIGHT}
    return {
        str(card): Card.parse(f"{traded.get(card.rank, card.rank)!s}{card.suit!s}") for card in DECK
    }
