"""One hand of Crazy Eights, hidden cards and all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from .cards import Card, Seat
from .kernel import dealing, sight
from .kernel.chance import Seed
from .kernel.history import play_all
from .kernel.state import EVENT, HAND, MOST_OPTIONS, NOBODY, Records
from .moves import IllegalMove, Move
from .position import Position
from .rules import Rules
from .seating import empty_table, hand_sizes
from .view import View

_NO_EVENTS = np.zeros(0, EVENT)


class Hand(Position):
    """Immutable: a move gives a new hand."""

    __slots__ = ()

    @classmethod
    def deal(
        cls,
        rules: Rules,
        players: int,
        dealer: int,
        seed: Seed,
        counts: Sequence[int] | None = None,
    ) -> Hand:
        """Shuffle and deal. A seed that protects hidden cards needs 128 secret bits."""
        record = empty_table(rules, players, dealer, seed, counts)
        dealing.deal(record[0], hand_sizes(rules, record))
        return cls(rules, record, _NO_EVENTS)

    @classmethod
    def from_cards(
        cls,
        rules: Rules,
        hands: Sequence[Iterable[Card | str]],
        starter: Card | str,
        stock: Iterable[Card | str],
        dealer: int,
        counts: Sequence[int] | None = None,
        seed: Seed = 0,
    ) -> Hand:
        """Start from any cards, the stock top first. The seed decides reshuffles."""
        record = empty_table(rules, len(hands), dealer, seed, counts)
        held = [(seat, Card.parse(card)) for seat, cards in enumerate(hands) for card in cards]
        undealt = [Card.parse(card) for card in (starter, *stock)]
        if len({seat for seat, _ in held}) < len(hands):
            raise ValueError("Every hand needs at least one card.")
        [(commonest, copies)] = Counter(undealt + [card for _, card in held]).most_common(1)
        if copies > 2:
            raise ValueError(f"{commonest} appears {copies} times; two decks hold only two.")
        record["stock"][0, : len(undealt)] = [card.code for card in reversed(undealt)]
        record["stock_size"] = len(undealt)
        seats = np.array([seat for seat, _ in held])
        dealing.lay_out(record[0], seats, np.array([card.code for _, card in held]))
        return cls(rules, record, _NO_EVENTS)

    def cards(self, seat: int) -> tuple[Card, ...]:
        return self._cards(seat)

    @property
    def stock(self) -> tuple[Card, ...]:
        """Top card first."""
        return tuple(map(Card.from_code, self._fields.stock[: self.stock_size][::-1].tolist()))

    def legal_moves(self) -> tuple[Move, ...]:
        """Cards by suit and then rank, then draw or pass."""
        return self._legal_moves()

    def after(self, move: Move | str) -> Hand:
        """The hand after `move`; IllegalMove says why there is none."""
        return self.after_all((move,))

    def after_all(self, moves: Iterable[Move | str]) -> Hand:
        codes = [Move.parse(move).code for move in moves]
        record, log = _extended(self._record, 0), _extended(self._log, len(codes))
        made = play_all(record[0], np.array(codes, np.int64), log, np.empty(MOST_OPTIONS, np.int64))
        hand = Hand(self._rules, record, log[: len(self._log) + made])
        if made < len(codes):
            raise IllegalMove(hand.view(hand.turn).why_not(Move.from_code(codes[made])))
        return hand

    def view(self, seat: int | None) -> View:
        """What `seat` may know; None is a spectator."""
        viewer = NOBODY if seat is None else self._checked(seat)
        record, log = np.zeros(1, HAND), np.empty(len(self._log), EVENT)
        sight.reveal(self._record[0], viewer, record[0])
        sight.recount(self._log, len(log), viewer, log)
        return View(self._rules, record, log, None if seat is None else Seat(viewer))

    def __repr__(self) -> str:
        return f"<Hand after {self.move_count} moves: seat {self.turn} on {self.top}>"


def _extended(records: Records, more: int) -> Records:
    # As bytes, because NumPy copies records field by field, twenty times slower.
    return np.frombuffer(
        bytearray(records.tobytes() + bytes(more * records.itemsize)), records.dtype
    )
