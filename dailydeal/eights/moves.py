"""Moves and their notation: `9D`, `8H:S`, `9D+9C`, `9D!`, `draw`, `pass`, `:S`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from .cards import Card, Suit, cards_in, normalise
from .kernel import bits
from .refusals import Refusal, RefusalKind


class IllegalMove(ValueError):
    """A move that cannot be made. Its text tells the player why.

    The rules raise it with a `Refusal`. Whoever refuses for a reason of their own gives a sentence.
    """

    @property
    def refusal(self) -> Refusal | None:
        return next((why for why in self.args if isinstance(why, Refusal)), None)


class MoveKind(StrEnum):
    PLAY = "play"
    DRAW = "draw"
    PASS = "pass"
    NAME_SUIT = "name-suit"


@dataclass(frozen=True, repr=False)
class Move:
    """Get one from `parse`, from `of` or from a list of legal moves."""

    code: int
    notation: str = field(compare=False)
    kind: MoveKind = field(compare=False)
    card: Card | None = field(default=None, compare=False)  # the one that it leaves on top
    suit: Suit | None = field(default=None, compare=False)
    cards: tuple[Card, ...] = field(default=(), compare=False)  # in the order of play
    calls: bool = field(default=False, compare=False)

    @staticmethod
    def parse(text: Move | str) -> Move:
        if isinstance(text, Move):
            return text
        return _BY_NOTATION.get(text) or _read(normalise(str(text)))

    @staticmethod
    def of(cards: Sequence[Card], suit: Suit | None = None, calls: bool = False) -> Move:
        """A play. The middle cards of a set change nothing, so they are put in order of suit."""
        if not cards or len(cards) > _LARGEST_SET or max(map(cards.count, cards)) > 2:
            raise IllegalMove(Refusal(RefusalKind.NOT_A_MOVE))
        once = twice = 0
        for card in cards:
            if card.rank is not cards[0].rank:
                raise IllegalMove(Refusal(RefusalKind.MIXED_RANKS, card))
            once, twice = bits.with_card(once, twice, card.code)
        code = bits.set_move(cards[0].code, cards[-1].code, once, twice)
        return Move.from_code((bits.naming(code, suit.value) if suit else code) | bits.CALL * calls)

    @staticmethod
    def from_code(code: int) -> Move:
        return _BY_CODE.get(code) or _spell_out(int(code))

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"<Move {self}>"


_LARGEST_SET = 2 * len(Suit)
_SUITS = {str(suit): suit for suit in Suit}
_WITHOUT_CARDS = (
    Move(bits.DRAW, "draw", MoveKind.DRAW),
    Move(bits.PASS, "pass", MoveKind.PASS),
    *(
        Move(bits.naming(bits.NO_CARD, suit), f":{suit!s}", MoveKind.NAME_SUIT, None, suit)
        for suit in Suit
    ),
)
# Two decks allow thousands of sets, so each play joins these two when it is first met.
_BY_CODE = {move.code: move for move in _WITHOUT_CARDS}
_BY_NOTATION = {
    notation: move
    for move in _WITHOUT_CARDS
    for notation in (move.notation, normalise(move.notation))
}


def _spell_out(code: int) -> Move:
    last = Card.from_code(bits.card_played(code))
    cards: tuple[Card, ...] = (last,)
    if bits.is_set(code):
        first = bits.first_played(code)
        middle = cards_in(*bits.without_card(*bits.cards_under(code), first))
        cards = (Card.from_code(first), *middle, last)
    named, calls = bits.suit_named(code), bool(code & bits.CALL)
    suit = None if named == bits.NO_SUIT else Suit(named)
    notation = "+".join(map(str, cards)) + (f":{suit!s}" if suit else "") + "!" * calls
    move = Move(code, notation, MoveKind.PLAY, last, suit, cards, calls)
    _BY_CODE[code] = _BY_NOTATION[notation] = move
    return move


def _read(notation: str) -> Move:
    if move := _BY_NOTATION.get(notation):
        return move
    played, names, letter = notation.removesuffix("!").partition(":")
    try:
        cards = [Card.parse(card) for card in played.split("+", _LARGEST_SET)]
        suit = _SUITS[letter] if names else None
    except (KeyError, ValueError):
        raise IllegalMove(Refusal(RefusalKind.NOT_A_MOVE)) from None
    return Move.of(cards, suit, calls=notation.endswith("!"))


def moves_from(codes: Sequence[int]) -> tuple[Move, ...]:
    try:
        return tuple([_BY_CODE[code] for code in codes])
    except KeyError:
        return tuple(map(Move.from_code, codes))
