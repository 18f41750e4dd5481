"""Sharp's move with a reason that can be checked against the table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from dailydeal.eights import Card, Event, Move, MoveKind, Rank, Seed, Suit, View

from .choice import choose
from .kernel.textbook import NEARLY_OUT
from .levels import Level


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str


def hint(view: View, seed: Seed) -> Hint:
    move = choose(Level.SHARP, view, seed)
    return Hint(move, next(_reasons(view, move), "It did best when Sharp looked ahead."))


def _reasons(view: View, move: Move) -> Iterator[str]:
    """Everything true that speaks for `move`, the most telling first."""
    if move.card and len(view.cards) == 1:
        yield "It is your last card: you go out."
    if move.card and len(view.legal_moves) == 1:
        yield "It is the only card that fits."
    if move.card:
        yield from _for_card(view, move, move.card)
    elif move.suit:
        yield from _for_suit(view, move.suit, list(view.cards), _next_seat(view))
    else:
        yield _for_no_card(view, move)


def _for_no_card(view: View, move: Move) -> str:
    fitting = {option.card for option in view.legal_moves if option.card}
    if view.owed:
        return "It keeps your two for later." if fitting else "You have no two to pass this on."
    if not fitting:
        return "Nothing fits" + ("." if move.kind is MoveKind.DRAW else ", and you can’t draw.")
    if all(card.rank is view.wild_rank(view.turn) for card in fitting):
        return "Only a wild card fits, and drawing saves it for later."
    return "Drawing did better than playing when Sharp looked ahead."


def _for_card(view: View, move: Move, card: Card) -> Iterator[str]:
    others = [size for seat, size in enumerate(view.hand_sizes) if seat != view.turn]
    has_points = view.rules.scoring != "countdown"
    left = list(view.cards)
    left.remove(card)
    if view.owed:
        yield f"It passes the debt on: the next player owes {view.owed + 2}."
    acts = view.rules.action_cards and not move.suit
    if acts:
        yield from _for_action(view, card)
    has_other_card = any(option.card and not option.suit for option in view.legal_moves)
    if move.suit and has_other_card and has_points and min(others) <= NEARLY_OUT:
        yield f"Someone is down to {_cards(min(others))}, and an eight costs 50 if they go out."
    follower = _next_seat(view, turned=acts and card.rank is Rank.ACE)
    yield from _for_suit(view, move.suit or card.suit, left, follower)
    plain_values = [other.card.value for other in view.legal_moves if other.card and not other.suit]
    if has_points and not move.suit and card.value == max(plain_values) > min(plain_values):
        yield f"It sheds {card.value} points, and no plain card that fits sheds more."
    if not move.suit and any(option.suit for option in view.legal_moves):
        yield "It saves your wild card for when nothing else fits."
    if move.suit and not has_other_card:
        yield "Only a wild card fits, and this suit did best when Sharp looked ahead."


def _for_action(view: View, card: Card) -> Iterator[str]:
    size = view.hand_sizes[_next_seat(view)]
    if card.rank is Rank.TWO:
        yield f"The next player, with {_cards(size)}, will owe two."
    if card.rank is Rank.QUEEN:
        yield f"It skips the next player, who has {_cards(size)}."
    size_behind = view.hand_sizes[_next_seat(view, turned=True)]
    if card.rank is Rank.ACE and size <= NEARLY_OUT and size < size_behind:
        yield f"It turns play away from a player with {_cards(size)}."


def _for_suit(view: View, suit: Suit, left: list[Card], follower: int) -> Iterator[str]:
    if (miss := _last_miss(view, follower)) and miss.suit is suit:
        verb = "draw" if miss.move.kind is MoveKind.DRAW else "pass"
        yield f"The next player had to {verb} on {suit.label} earlier."
    plain = Counter(card.suit for card in left if card.rank is not view.wild_rank(view.turn))
    if all(plain[suit] > plain[other] for other in Suit if other is not suit):
        yield f"It leaves the pile on {suit.label}, your longest suit."
    elif plain[suit]:
        yield f"It leaves the pile on {suit.label}, which you can still follow."


def _last_miss(view: View, seat: int) -> Event | None:
    """When `seat` last showed that nothing fitted, which a free draw or a debt does not."""
    telling = {MoveKind.PASS} if view.rules.free_draw else {MoveKind.PASS, MoveKind.DRAW}
    for event in reversed(view.history):
        if event.seat == seat and event.move.kind in telling and not event.paid_debt:
            return event
    return None


def _next_seat(view: View, *, turned: bool = False) -> int:
    """Who plays after the viewer, with the order of play `turned` by an ace or as it is."""
    return (view.turn + (-1 if view.reversed != turned else 1)) % view.players


def _cards(number: int) -> str:
    return "one card" if number == 1 else f"{number} cards"
