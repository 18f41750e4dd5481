"""A hand as one seat, or a spectator, may know it."""

from .cards import Card, Seat
from .events import Event, read_event
from .kernel.state import Records
from .moves import IllegalMove, Move
from .position import Position
from .refusals import refusal
from .rules import Rules


class View(Position):
    """All that templates and bots get. It holds no hidden card, not even privately."""

    __slots__ = ("_cards_held", "_options", "_seat")

    def __init__(self, rules: Rules, record: Records, log: Records, seat: Seat | None) -> None:
        super().__init__(rules, record, log)
        self._seat = seat
        self._cards_held = () if seat is None else self._cards(seat)
        self._options = self._legal_moves() if seat == self.turn else ()

    @property
    def seat(self) -> Seat | None:
        return self._seat

    @property
    def cards(self) -> tuple[Card, ...]:
        """The viewer's own, by suit and then rank."""
        return self._cards_held

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Empty unless it is the viewer's turn."""
        return self._options

    def why_not(self, move: Move | str) -> str | None:
        """Why the viewer may not make `move`, in a player's words; None if they may."""
        try:
            move = Move.parse(move)
        except IllegalMove as error:
            return str(error)
        return None if move in self._options else refusal(self, move)

    @property
    def history(self) -> tuple[Event, ...]:
        return self.events_since(0)

    def events_since(self, move_count: int) -> tuple[Event, ...]:
        return tuple(map(read_event, self._log[move_count:].tolist()))

    @property
    def shown(self) -> tuple[tuple[Card, ...], ...] | None:
        """Every seat's cards, once the hand is over."""
        return tuple(map(self._cards, range(self.players))) if self._fields.status else None

    @property
    def records(self) -> tuple[Records, Records]:
        """The same view and its history, for the bots' kernel."""
        return self._record, self._log

    def _identity(self) -> tuple[object, ...]:
        return (*super()._identity(), self._seat)

    def __repr__(self) -> str:
        return f"<View of seat {self._seat}: {' '.join(map(str, self.cards))} on {self.top}>"
