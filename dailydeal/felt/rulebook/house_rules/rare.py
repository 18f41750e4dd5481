"""The house rules that a form folds away under "Rarer rules"."""

from django.utils.translation import gettext_lazy as _

from .rule import HouseRule, Ruling

RARE = (
    HouseRule(
        "reshuffle",
        _("Empty stock"),
        (
            Ruling(
                "no", False, _("Stays empty"), _("Once the stock is gone, you play or you pass.")
            ),
            Ruling(
                "yes",
                True,
                _("Reshuffle the pile"),
                _(
                    "When someone needs a card from an empty stock, the pile is shuffled into "
                    "a new one. Only its top card stays."
                ),
            ),
        ),
    ),
    HouseRule(
        "starter_eight",
        _("Wild first card"),
        (
            Ruling(
                "bury",
                "bury",
                _("Buried in the stock"),
                _(
                    "A wild card turned up to start the pile goes into the middle of the stock, "
                    "and the next card is turned."
                ),
            ),
            Ruling(
                "name",
                "name",
                _("Dealer names the suit"),
                _(
                    "A wild card turned up to start the pile stays there, and the dealer names "
                    "the suit to follow."
                ),
            ),
        ),
    ),
    HouseRule(
        "last_two_counts",
        _("Going out on a draw two"),
        (
            Ruling(
                "no", False, _("Nobody draws"), _("A draw two has no effect as your last card.")
            ),
            Ruling(
                "yes",
                True,
                _("Next player still draws"),
                _(
                    "With action cards, a draw two played as your last card still makes the next "
                    "player take all that is owed, and those cards are scored."
                ),
            ),
        ),
    ),
    HouseRule(
        "break_ties",
        _("Tied blocked hand"),
        (
            Ruling(
                "no",
                False,
                _("Nobody wins it"),
                _("If the lowest value in a blocked hand is shared, nobody wins the hand."),
            ),
            Ruling(
                "yes",
                True,
                _("Fewer cards wins"),
                _(
                    "If the lowest value in a blocked hand is shared, fewer cards wins, and "
                    "then whoever came first after the dealer."
                ),
            ),
        ),
    ),
    HouseRule(
        "two_player_cards",
        _("Two-player deal"),
        (
            Ruling("7", 7, _("Seven cards"), _("Two players are dealt seven cards each.")),
            Ruling("5", 5, _("Five cards"), _("Two players are dealt five cards each.")),
        ),
    ),
)
