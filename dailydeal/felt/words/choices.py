"""The options of a choice: what each is called, and one set against another."""

from dailydeal.eights import Move, MoveKind

from .cards import card_name, suit_name
from .lists import listed
from .translation import gettext as _


def move_name(move: Move) -> str:
    """As a label, such as "nine of hearts" or "draw"."""
    if move.kind is MoveKind.DRAW:
        return _("draw")
    if move.kind is MoveKind.PASS:
        return _("pass")
    if move.suit is not None and not move.card:
        return _("name %(suit)s") % {"suit": suit_name(move.suit)}
    if move.calls:
        return _("%(cards)s, calling “Last card”") % {"cards": _played(move)}
    return _played(move)


def compared(better: Move, worse: Move, played: Move | None) -> str:
    """`played` is one of the two, or None where the hand is not the reader's own."""
    is_same = sorted(better.cards) == sorted(worse.cards)
    if is_same and better.calls and not worse.calls:
        if played == worse:
            return _("You forgot to call “Last card”.")
        return _("It was right to call “Last card”.")
    if is_same and worse.calls and not better.calls:
        if played == better:
            return _("It was right not to call “Last card”.")
        return _("Here it was better not to call “Last card”.")
    if better.suit is not None and worse.suit is not None and better.suit != worse.suit:
        suits = {"better": suit_name(better.suit), "worse": suit_name(worse.suit)}
        if played == worse:
            return _("You named %(worse)s, but it was better to name %(better)s.") % suits
        if played == better:
            return _("You were right to name %(better)s, not %(worse)s.") % suits
        return _("Here it was better to name %(better)s than %(worse)s.") % suits
    if better.card and worse.card and len(better.cards) > 1 and is_same:
        suits = {"better": suit_name(better.card.suit), "worse": suit_name(worse.card.suit)}
        if played == worse:
            return (
                _("You ended the set on %(worse)s, but it was better to end on %(better)s.") % suits
            )
        return _("It was right to end the set on %(better)s, not %(worse)s.") % suits
    if not worse.card:
        return _play_over(worse, was_played=played != worse) % {"card": _played(better)}
    if not better.card:
        return _over_play(better, was_played=played != worse) % {"card": _played(worse)}
    moves = {"better": _played(better), "worse": _played(worse)}
    if played == worse and len(better.cards) > 1:
        return _("You played the %(worse)s, but it was better to play the %(better)s.") % moves
    if played == worse:
        return _("You played the %(worse)s, but the %(better)s was better.") % moves
    if played == better:
        return _("You were right to play the %(better)s, not the %(worse)s.") % moves
    return _("Here the %(better)s was better than the %(worse)s.") % moves


def _played(move: Move) -> str:
    *under, cards = map(card_name, move.cards)
    if under:
        cards = _("%(others)s, then %(last)s") % {"others": listed(under), "last": cards}
    if move.suit is None:
        return cards
    return _("%(card)s to name %(suit)s") % {"card": cards, "suit": suit_name(move.suit)}


def _play_over(worse: Move, *, was_played: bool) -> str:
    if worse.kind is MoveKind.DRAW:
        if was_played:
            return _("It was right to play the %(card)s, and not to draw.")
        return _("You drew, but it was better to play the %(card)s.")
    if was_played:
        return _("It was right to play the %(card)s, and not to pass.")
    return _("You passed, but it was better to play the %(card)s.")


def _over_play(better: Move, *, was_played: bool) -> str:
    if better.kind is MoveKind.DRAW:
        if was_played:
            return _("It was right to draw, and not to play the %(card)s.")
        return _("You played the %(card)s, but it was better to draw.")
    if was_played:
        return _("It was right to pass, and not to play the %(card)s.")
    return _("You played the %(card)s, but it was better to pass.")
