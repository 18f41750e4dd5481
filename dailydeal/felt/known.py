"""What you could know: the public facts that a player with a perfect memory would have."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from dailydeal.eights import DECK, Card, Event, MoveKind, Rank, Seat, Suit, View, pile_after
from dailydeal.felt.words.cards import rank_name
from dailydeal.felt.words.lists import listed

# Reds and blacks take turns, so that neighbouring suits are easy to tell apart.
SUIT_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)


class Whereabouts(StrEnum):
    GONE = "gone"
    YOURS = "yours"
    UNSEEN = "unseen"


NONE_SEEN = dict.fromkeys(Rank, Whereabouts.UNSEEN)


class SuitCount(NamedTuple):
    suit: Suit
    gone: list[Rank]
    unseen: int
    decks: list[dict[Rank, Whereabouts]]

    @property
    def gone_in_words(self) -> str:
        return listed([rank_name(rank) for rank in self.gone])


class Miss(NamedTuple):
    """The last time that a player drew or passed on a suit."""

    passed: bool
    dated: bool
    """They may have taken a card of that suit since."""


class Wild(NamedTuple):
    """The last time that a player played a wild card on a suit."""

    rank: Rank
    named: Suit
    dated: bool


class Known(NamedTuple):
    suits: list[SuitCount]
    misses: dict[Seat, dict[Suit, Miss]]
    wilds: dict[Seat, dict[Suit, Wild]]
    """For the same seats."""


class Facts:
    """What follows from a view alone. It has no words, so a mode may keep it to show again."""

    def __init__(self, view: View, buried: Sequence[Card] = ()) -> None:
        """`buried` are the cards under the starter, in a hand that was taken up late."""
        self.view, self.events = view, view.history
        # Room for the whole, and for the update after the move that led here.
        self.known = lru_cache(maxsize=2)(partial(known, view, self.events, buried=buried))


def known(
    view: View, events: Sequence[Event], since: int | None = None, buried: Sequence[Card] = ()
) -> Known:
    """All of it, or only the parts that the moves from number `since` on have changed."""
    if since is None or any(event.reshuffled for event in events[since:]):
        first = 0 if view.seat is None else view.seat + 1
        suits: Collection[Suit] = SUIT_ORDER
        seats = [Seat((first + step) % view.players) for step in range(view.players)]
    else:
        news = events[since:]
        suits = {card.suit for event in news for card in (*event.move.cards, *event.cards)}
        # What a draw shows depends on the move after it.
        telling = events[max(since - 1, 0) :]
        seats = [event.seat for event in telling if event.move.suit or not event.move.card]
        seats += [event.penalised for event in news if event.penalised is not None]
        seats += [event.seat for event in news if event.forgot_call]
    moves = {seat: list(_looking_back(view, events, seat)) for seat in dict.fromkeys(seats)}
    return Known(
        _suit_counts(view, [*buried, *pile_after(view.starter, events)], suits),
        {seat: _misses(made) for seat, made in moves.items()},
        {seat: _wilds(made) for seat, made in moves.items()},
    )


def _looking_back(view: View, events: Sequence[Event], seat: Seat) -> Iterator[tuple[Event, bool]]:
    """A seat's moves, the latest first, and whether it may since have gained the suit to follow.

    A forced draw gains nothing if the card is played at once, and is otherwise of another suit.
    """
    gained: set[Suit] = set()
    plays_next = False
    for event in reversed(events):
        is_own = event.seat == seat
        if is_own and event.forgot_call and event.drew:
            gained.update(SUIT_ORDER)
        if is_own:
            yield event, event.suit in gained
        if event.drew and (event.penalised == seat or (is_own and not event.move.card)):
            if view.rules.free_draw or event.paid_debt or event.penalised == seat:
                gained.update(SUIT_ORDER)
            elif not plays_next:
                gained.update(suit for suit in SUIT_ORDER if suit is not event.suit)
        plays_next = is_own and event.move.card is not None


def _misses(moves: Iterable[tuple[Event, bool]]) -> dict[Suit, Miss]:
    """Settling a debt says nothing of a suit."""
    found: dict[Suit, Miss] = {}
    for event, dated in moves:
        if event.suit and not (event.move.card or event.paid_debt):
            found.setdefault(event.suit, Miss(event.move.kind is MoveKind.PASS, dated))
    return found


def _wilds(moves: Iterable[tuple[Event, bool]]) -> dict[Suit, Wild]:
    found: dict[Suit, Wild] = {}
    for event, dated in moves:
        if event.suit and event.move.card and event.move.suit:
            found.setdefault(event.suit, Wild(event.move.card.rank, event.move.suit, dated))
    return found


def _suit_counts(view: View, pile: Sequence[Card], suits: Collection[Suit]) -> list[SuitCount]:
    decks = ceil((len(pile) + view.stock_size + sum(view.hand_sizes)) / len(DECK))
    counts = []
    for suit in suits:
        gone = sorted([card.rank for card in pile if card.suit is suit])
        yours = [card.rank for card in view.cards if card.suit is suit]
        rows = [NONE_SEEN.copy() for _ in range(decks)]
        for ranks, whereabouts in ((gone, Whereabouts.GONE), (yours, Whereabouts.YOURS)):
            for rank in ranks:
                row = rows[0] if rows[0][rank] is Whereabouts.UNSEEN else rows[-1]
                row[rank] = whereabouts
        unseen = decks * len(NONE_SEEN) - len(gone) - len(yours)
        counts.append(SuitCount(suit, gone, unseen, rows))
    return counts
