"""What happened in a hand, as data."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .cards import Card, Seat, Suit, cards_in
from .kernel.bits import NO_SUIT
from .kernel.scoring import score
from .kernel.state import BLOCKED, NOBODY, EventState, Structs
from .moves import Move, MoveKind


@dataclass(frozen=True, slots=True)
class Event:
    seat: Seat
    move: Move
    top: Card  # of the pile, before the move
    suit: Suit | None  # to follow, before the move
    drew: int
    cards: tuple[Card, ...]  # those drawn, in the view of the seat that took them
    paid_debt: bool
    reshuffled: bool
    skipped: tuple[Seat, ...]  # who lost a turn, in order
    reversed: bool
    owed: int  # after the move
    penalised: Seat | None  # who drew because of a last two
    forgot_call: bool  # what was drawn is then the forfeit


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Seat | None
    blocked: bool
    points: tuple[int, ...]  # by seat


def pile_after(starter: Card, events: Iterable[Event]) -> list[Card]:
    """From the bottom up. A reshuffle takes back all but the top card."""
    pile = [starter]
    for event in events:
        pile += event.move.cards
        if event.reshuffled:
            del pile[:-1]
    return pile


@lru_cache(maxsize=20_000)  # a table is drawn again after each move, with the same past
def read_event(row: tuple[int, ...]) -> Event:
    noted = EventState(*row)  # type: ignore[arg-type]
    move = Move.from_code(noted.move)
    played = move.kind is MoveKind.PLAY
    return Event(
        seat=Seat(noted.seat),
        move=move,
        top=Card.from_code(noted.top),
        suit=read_suit(noted.suit),
        drew=noted.drew,
        cards=cards_in(noted.cards, noted.cards_twice),
        paid_debt=noted.owed_before > 0 and not played,
        reshuffled=noted.reshuffled,
        skipped=_read_seats(noted.skipped),
        reversed=noted.reversed,
        owed=noted.owed,
        penalised=_read_seat(noted.taker) if played and not noted.forgot_call else None,
        forgot_call=noted.forgot_call,
    )


def read_outcome(finished: Structs) -> Outcome:
    hand = finished[0]
    points = np.zeros(hand["players"], np.int64)
    winner = _read_seat(score(hand, points))
    return Outcome(winner, bool(hand["status"] == BLOCKED), tuple(points.tolist()))


def read_suit(code: int) -> Suit | None:
    return None if code == NO_SUIT else Suit(code)


def _read_seat(code: int) -> Seat | None:
    return None if code == NOBODY else Seat(code)


def _read_seats(packed: int) -> tuple[Seat, ...]:
    return tuple(Seat((packed >> shift & 15) - 1) for shift in range(0, packed.bit_length(), 4))
