"""The coach's reasons, each as one sentence that can be checked against the table.

A sentence stands alone, after a review's "X was better" or a hint's "Play X".
"""

from collections.abc import Sequence

from dailydeal.coach import Advice, CloseCall, Forced, Outweighed, Reason
from dailydeal.eights import Move, MoveKind, Rules
from dailydeal.felt.words.cards import (
    any_of_rank,
    any_of_suit,
    card_name,
    rank_name,
    rank_plural,
    suit_name,
)
from dailydeal.felt.words.lists import listed
from dailydeal.felt.words.translation import gettext as _
from dailydeal.felt.words.translation import gettext_noop

from . import counting, fine_points, house_rules, own_hand, reading
from .themes import description, label

__all__ = [
    "close_call",
    "description",
    "label",
    "only_the_odds",
    "say",
    "say_advice",
    "say_outweighed",
    "seat_names",
]

_FAMILIES = (own_hand, counting, reading, house_rules, fine_points)
_FORCED = {
    Forced.GOES_OUT: gettext_noop("It is your last card: you go out."),
    Forced.SET_GOES_OUT: gettext_noop("They are your last cards: you go out."),
    Forced.ONLY_CARD: gettext_noop("It is the only card that fits."),
    Forced.NO_ANSWER: gettext_noop("You have no card that passes this on."),
    Forced.NOTHING_FITS: gettext_noop("Nothing fits."),
    Forced.NOTHING_TO_DRAW: gettext_noop("Nothing fits, and you can’t draw."),
}


def close_call() -> str:
    return _("It is a close call: there is little to choose between your options.")


def only_the_odds() -> str:
    return _("No simple rule explains this one: only the odds show it.")


def seat_names(players: int) -> list[str]:
    """For players who have no other."""
    return [_("Seat %(number)d") % {"number": seat} for seat in range(players)]


def say_advice(advice: Advice, names: Sequence[str]) -> str:
    """What speaks for a hint's move."""
    if advice.reason is None:
        return _("No simple rule decides this one: it did best when Sharp looked ahead.")
    if isinstance(advice.reason, Forced):
        return _(_FORCED[advice.reason])
    if isinstance(advice.reason, CloseCall):
        return _about_as_good(advice.reason.rival, advice.move)
    return say(advice.reason, names)


def _about_as_good(rival: Move, move: Move) -> str:
    if rival.suit and rival.card == move.card:
        sentence = _("It is a close call: naming %(suit)s is about as good.")
        return sentence % {"suit": suit_name(rival.suit)}
    if len(rival.cards) > 1:
        sentence = _("It is a close call: playing the %(cards)s is about as good.")
        return sentence % {"cards": listed([card_name(card) for card in rival.cards])}
    if rival.card:
        sentence = _("It is a close call: the %(card)s is about as good.")
        return sentence % {"card": card_name(rival.card)}
    if rival.kind is MoveKind.DRAW:
        return _("It is a close call: drawing is about as good.")
    return _("It is a close call: passing is about as good.")


def say(reason: Reason, names: Sequence[str]) -> str:
    """Why the better move is better. `names` are by seat."""
    words: dict[str, object] = dict(
        zip(("count", "other_count", "left"), reason.counts, strict=False)
    )
    words.update(zip(("card", "other_card", "twin"), map(card_name, reason.cards), strict=False))
    for prefix, card in zip(("", "other_"), reason.cards, strict=False):
        words[f"{prefix}rank"] = rank_name(card.rank)
        words[f"{prefix}ranks"] = rank_plural(card.rank)
        words[f"a_{prefix}rank"] = any_of_rank(card.rank)
    for prefix, suit in zip(("", "other_"), reason.suits, strict=False):
        words[f"{prefix}suit"] = suit_name(suit)
        words[f"a_{prefix}suit"] = any_of_suit(suit)
    if reason.seats:
        words["name"] = names[reason.seats[0]]
    for family in _FAMILIES:
        if sentence := family.sentence(reason):
            return str(sentence % words)
    raise ValueError(f"{reason} lacks what its theme needs.")


def say_outweighed(outweighed: Outweighed, rules: Rules) -> str:
    """Why a tip that favours the worse move does not decide the choice."""
    if outweighed.on_chances:
        sentence = _(
            "“%(tip)s” favours the weaker move, but here it counts for less: "
            "that move goes out %(worse)d%% of the time, against %(better)d%%."
        )
    else:
        sentence = _(
            "“%(tip)s” favours the weaker move, but that goes out %(worse)d%% of the time, "
            "against %(better)d%%, so the points at stake decide."
        )
    better, worse = outweighed.percents
    return sentence % {"tip": label(outweighed.theme, rules), "better": better, "worse": worse}
