"""Sharp's move with a reason that can be checked against the table."""

from collections.abc import Iterator
from dataclasses import dataclass

from dailydeal.eights import Card, Move, MoveKind, Rank, Seed, Suit, View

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
        yield from _for_suit(view, move.suit, list(view.cards))
    else:
        yield _for_no_card(view, move)


def _for_no_card(view: View, move: Move) -> str:
    fitting = {option.card for option in view.legal_moves if option.card}
    if view.owed:
        return "It keeps your two for later." if fitting else "You have no two to pass this on."
    if not fitting:
        return "Nothing fits" + ("." if move.kind is MoveKind.DRAW else ", and you cannot draw.")
    if all(card.rank is view.wild_rank(view.turn) for card in fitting):
        return "Only a wild card fits, and drawing saves it for later."
    return "A bigger hand did better here when Sharp looked ahead."


def _for_card(view: View, move: Move, card: Card) -> Iterator[str]:
    others = [size for seat, size in enumerate(view.hand_sizes) if seat != view.turn]
    has_points = view.rules.scoring != "countdown"
    left = list(view.cards)
    left.remove(card)
    if view.owed:
        yield f"It passes the debt on: the next player owes {view.owed + 2}."
    if view.rules.action_cards and not move.suit:
        yield from _for_action(view, card)
    has_other_card = any(option.card and not option.suit for option in view.legal_moves)
    if move.suit and has_other_card and has_points and min(others) <= NEARLY_OUT:
        yield f"Someone is down to {_cards(min(others))}, and an eight costs 50 if they go out."
    yield from _for_suit(view, move.suit or card.suit, left)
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
    if card.rank is Rank.ACE and view.players > 2 and size <= NEARLY_OUT:
        yield f"It turns play away from a player with {_cards(size)}."


def _for_suit(view: View, suit: Suit, left: list[Card]) -> Iterator[str]:
    misses = [
        event.suit
        for event in view.history
        if event.seat == _next_seat(view) and event.move.card is None and not event.paid_debt
    ]
    if misses and misses[-1] is suit:
        yield f"The next player last went without playing on {suit.label}."
    plain = [card.suit for card in left if card.rank is not view.wild_rank(view.turn)]
    held = plain.count(suit)
    if held and held == max(map(plain.count, Suit)):
        yield f"It leaves the pile on {suit.label}, and you hold no suit longer."
    elif held:
        yield f"It leaves the pile on {suit.label}, which you can still follow."


def _next_seat(view: View) -> int:
    return (view.turn + (-1 if view.reversed else 1)) % view.players


def _cards(number: int) -> str:
    return "one card" if number == 1 else f"{number} cards"
