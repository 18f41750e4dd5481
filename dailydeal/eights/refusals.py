"""Why a move was refused, as data. `felt.words.refusals` puts it into words."""

from dataclasses import dataclass
from enum import StrEnum, auto

from .cards import Card, Rank, Suit


class RefusalKind(StrEnum):
    NOT_A_MOVE = auto()
    HAND_OVER = auto()
    NOT_YOUR_TURN = auto()
    STARTER_NEEDS_SUIT = auto()
    SUIT_WITHOUT_CARD = auto()
    NOT_HELD = auto()
    NOT_HELD_TWICE = auto()
    NO_SETS = auto()
    MIXED_RANKS = auto()
    WILD_IN_SET = auto()
    NO_LAST_CALL = auto()
    NOTHING_TO_CALL = auto()
    WILD_NEEDS_SUIT = auto()
    SUIT_WITH_LAST_CARD = auto()
    SUIT_WITH_PLAIN_CARD = auto()
    DOES_NOT_FIT = auto()
    DOES_NOT_ANSWER_DEBT = auto()
    DRAW_LIMIT = auto()
    STOCK_EMPTY = auto()
    MUST_TAKE_DEBT = auto()
    MUST_DRAW = auto()
    MUST_PLAY = auto()
    MUST_ANSWER_DEBT = auto()
    PASS_WHILE_CARD_FITS = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    kind: RefusalKind
    card: Card | None = None  # the one that was offered
    count: int = 0  # of cards owed, or of draws allowed
    suit: Suit | None = None  # with `ranks`, what would have fitted
    ranks: tuple[Rank, ...] = ()

    def __str__(self) -> str:
        """In the reader's language on the site, and otherwise in English."""
        # Late, because the words import the rules.
        from dailydeal.felt.words.refusals import refusal_text

        return refusal_text(self)
