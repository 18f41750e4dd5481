"""The house rules that a form always shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.utils.functional import lazy
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from dailydeal.eights import CHOICES, Rank
from dailydeal.felt.words.cards import rank_plural

from .rule import HouseRule, Ruling

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _rank_rule(field: str, label: StrOrPromise, effect: StrOrPromise) -> HouseRule:
    rulings = [
        Ruling(str(rank), str(rank), capfirst(lazy(rank_plural, str)(rank)), effect)
        for rank in Rank
    ]
    if None in CHOICES[field]:
        nothing = pgettext_lazy("a rank for an action", "None")
        rulings.append(Ruling("none", None, nothing, _("No card does this.")))
    return HouseRule(field, label, tuple(rulings), picks_rank=True)


COMMON = (
    _rank_rule("wild", _("Wild cards"), _("They go on anything, name a suit, and are worth 50.")),
    HouseRule(
        "action_cards",
        _("Action cards"),
        (
            Ruling("no", False, _("Off"), _("No card makes anyone draw, skips or reverses.")),
            Ruling("yes", True, _("On"), _("Some ranks do something when they are played.")),
        ),
    ),
    _rank_rule(
        "draw_rank",
        _("Draw two"),
        _("The next player takes two cards, or passes the debt on with another of that rank."),
    ),
    _rank_rule("skip_rank", _("Skip"), _("The next player misses a turn.")),
    _rank_rule("reverse_rank", _("Reverse"), _("The order of play turns round.")),
    HouseRule(
        "sets",
        _("Cards of one rank"),
        (
            Ruling("no", False, _("One at a time"), _("You play one card in a turn.")),
            Ruling(
                "yes",
                True,
                _("Several at once"),
                _(
                    "With a card that fits, you may play others of its rank. The last one sets "
                    "the suit. Wild cards go one at a time."
                ),
            ),
        ),
    ),
    HouseRule(
        "last_call",
        _("Last card"),
        (
            Ruling("no", False, _("No call"), _("Nobody has to call their last card.")),
            Ruling(
                "yes",
                True,
                _("Must be called"),
                _("Call “Last card” with a play that leaves you one, or take two cards."),
            ),
        ),
    ),
    HouseRule(
        "free_draw",
        _("Drawing"),
        (
            Ruling(
                "no",
                False,
                _("When nothing fits"),
                _("You draw only when nothing fits, and must play a drawn card that does."),
            ),
            Ruling(
                "yes",
                True,
                _("Whenever you like"),
                _(
                    "You may draw although a card fits, and keep drawing after one does. "
                    "You still can’t pass while a card fits."
                ),
            ),
        ),
    ),
    HouseRule(
        "draw_limit",
        _("Draw limit"),
        (
            Ruling("none", None, _("No limit"), _("You may draw any number of cards in a turn.")),
            Ruling(
                "1",
                1,
                _("One card a turn"),
                _(
                    "You draw one card at most, and pass if nothing fits. "
                    "Cards that you owe are taken in full."
                ),
            ),
            Ruling(
                "3",
                3,
                _("Three cards a turn"),
                _(
                    "You draw three cards at most, and pass if nothing fits. "
                    "Cards that you owe are taken in full."
                ),
            ),
        ),
    ),
    HouseRule(
        "hand_size",
        _("Cards dealt"),
        (
            Ruling(
                "none",
                None,
                _("Usually five"),
                _("Everyone is dealt five cards, but two players have a deal of their own."),
            ),
            Ruling("5", 5, _("Always five"), _("Everyone is dealt five cards, however many play.")),
            Ruling(
                "7", 7, _("Always seven"), _("Everyone is dealt seven cards, however many play.")
            ),
            Ruling(
                "8", 8, _("Always eight"), _("Everyone is dealt eight cards, however many play.")
            ),
        ),
    ),
    HouseRule(
        "scoring",
        _("Scoring"),
        (
            Ruling(
                "winner",
                "winner",
                _("Winner scores"),
                _("Whoever goes out scores everyone else’s cards. The first to the target wins."),
            ),
            Ruling(
                "penalty",
                "penalty",
                _("Lowest total wins"),
                _(
                    "After each hand, everyone adds up their own cards. When someone reaches "
                    "the limit, the lowest total wins."
                ),
            ),
            Ruling(
                "countdown",
                "countdown",
                _("Countdown"),
                _(
                    "Your count is your hand size and your own wild rank. It drops by one "
                    "each time you go out, and the first to 0 wins."
                ),
            ),
        ),
    ),
)
