"""What a whole hand and one seat's view of it have in common: the public facts."""

import numpy as np

from .cards import Card, Rank, Seat, Suit, cards_in
from .events import Outcome, read_outcome, read_suit
from .kernel.legal import list_moves
from .kernel.state import MOST_OPTIONS, HandState, Records
from .moves import Move
from .rules import Rules


class Position:
    __slots__ = ("_fields", "_log", "_record", "_rules")

    def __init__(self, rules: Rules, record: Records, log: Records) -> None:
        self._rules, self._record, self._log = rules, record, log
        self._fields = HandState(*record.item())

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> int:
        return self._fields.players

    @property
    def dealer(self) -> Seat:
        return Seat(self._fields.dealer)

    @property
    def turn(self) -> Seat:
        return Seat(self._fields.turn)

    @property
    def starter(self) -> Card:
        return Card.from_code(int(self._log["top"][0])) if len(self._log) else self.top

    @property
    def top(self) -> Card:
        return Card.from_code(self._fields.top)

    @property
    def suit(self) -> Suit | None:
        """The suit to follow; None while the dealer has yet to name one."""
        return read_suit(self._fields.suit)

    @property
    def named(self) -> bool:
        """Whether that suit was named, so that the top card's rank is no match."""
        return self._fields.fits.bit_count() == len(Rank)

    @property
    def wanted(self) -> str:
        """What the seat to move may play, such as "a heart, a nine or an eight"."""
        if self.suit is None:
            return ""
        if self.owed:
            return Rank.TWO.with_article
        wild = self.wild_rank(self.turn)
        by_rank = "" if self.named or self.top.rank is wild else f", {self.top.rank.with_article}"
        return f"{self.suit.with_article}{by_rank} or {wild.with_article}"

    @property
    def owed(self) -> int:
        return self._fields.owed

    @property
    def drawn(self) -> int:
        """How many cards the seat to move has drawn in this turn."""
        return self._fields.drawn

    @property
    def reversed(self) -> bool:
        return self._fields.direction < 0

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(self._fields.size.tolist()[: self.players])

    @property
    def stock_size(self) -> int:
        return self._fields.stock_size

    @property
    def counts(self) -> tuple[int, ...] | None:
        if self._rules.scoring != "countdown":
            return None
        return tuple(self._fields.wild.tolist()[: self.players])

    def wild_rank(self, seat: int) -> Rank:
        return Rank(self._fields.wild[self._checked(seat)])

    @property
    def move_count(self) -> int:
        return self._fields.moves

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far."""
        return tuple(map(Move.from_code, self._log["move"].tolist()))

    @property
    def outcome(self) -> Outcome | None:
        return read_outcome(self._record) if self._fields.status else None

    def _cards(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self._fields.held[self._checked(seat)], self._fields.held_twice[seat])

    def _legal_moves(self) -> tuple[Move, ...]:
        options = np.empty(MOST_OPTIONS, np.int64)
        found = list_moves(self._record[0], options)
        return tuple(map(Move.from_code, options[:found].tolist()))

    def _checked(self, seat: int) -> int:
        if seat not in range(self.players):
            raise ValueError(f"seat must be from 0 to {self.players - 1}, not {seat!r}.")
        return int(seat)

    def _identity(self) -> tuple[object, ...]:
        fields = (np.asarray(field).tobytes() for field in self._record.item())
        return (type(self), self._rules, *fields, *self._log.tolist())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())
