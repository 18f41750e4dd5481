"""What a mode tells the table component: one seat's view, and what surrounds it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dailydeal.coach import Advice
from dailydeal.eights import Card, Game, Move, View
from dailydeal.felt.cast import Sitter
from dailydeal.felt.known import Facts


class Endgame(NamedTuple):
    """A position for two with no stock, taken up late in a hand."""

    gone: Sequence[Card]
    """The cards that were under the starter."""
    shown: Sequence[Card] | None = None
    """The opponent's cards now, if they are face up. If not, a grid shows all that have gone."""


@dataclass(frozen=True, kw_only=True)
class Felt:
    """Everything that `felt/table.html` shows."""

    view: View
    sitters: Sequence[Sitter]
    """By seat."""
    url: str
    """Where moves are posted."""
    step: str
    """The state that a move from this page is made against."""
    hand_key: str
    """Public ASCII text that changes with each hand, so that the page knows when to deal."""
    notice: str = ""
    """Why the last request changed nothing."""
    game: Game | None = None
    """The score, which includes this hand once it is over."""
    clockwise: bool = True
    """Whether play starts off to the viewer's left."""
    hint: Advice | None = None
    rules_url: str = ""
    review_url: str = ""
    """Offered once the hand is over."""
    face_up: Sequence[Sequence[Card]] | None = None
    """Every hand by seat. Only for a hand that is being reviewed."""
    read_only: bool = False
    marked: Move | None = None
    """A move to point at, as a hint does."""
    better: Move | None = None
    """In a review, a move to tick as better than the one that was made."""
    facts: Facts | None = None
    """Those of `view`, if the mode has kept them."""
    endgame: Endgame | None = None

    @cached_property
    def in_play(self) -> bool:
        return self.view.outcome is None and not self.read_only

    @cached_property
    def legal_moves(self) -> Sequence[Move]:
        return self.view.legal_moves if self.in_play else ()

    @property
    def pointed_at(self) -> Move | None:
        return self.hint.move if self.hint else self.marked


class EmptyFelt(NamedTuple):
    """A screen with no hand on it, such as a lobby. The fields are those of `Felt`."""

    url: str
    notice: str = ""
