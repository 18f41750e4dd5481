"""Words for a move that the kernel has refused. Nothing here decides what is legal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import Card
from .moves import Move, MoveKind

if TYPE_CHECKING:
    from .view import View


def refusal(view: View, move: Move) -> str:
    if view.outcome:
        return "This hand is over."
    if view.seat != view.turn:
        return "It is not your turn."
    if view.suit is None:
        return "Name a suit for the starter eight first."
    if move.card:
        return _for_card(view, move, move.card)
    if move.kind is MoveKind.NAME_SUIT:
        return "A suit is named only with a wild card."
    return _for_draw(view) if move.kind is MoveKind.DRAW else _for_pass(view)


def _for_card(view: View, move: Move, card: Card) -> str:
    if card not in view.cards:
        return f"You don’t hold the {card.label}."
    if any(option.card == card for option in view.legal_moves):
        if move.suit is None:
            return f"Name a suit to go with the {card.label}."
        if len(view.cards) == 1:
            return "Your last card names no suit."
        return f"The {card.label} isn’t wild here, so it names no suit."
    if view.owed:
        return f"You owe {view.owed} cards. Only a two passes them on."
    return f"The {card.label} doesn’t fit. You need {view.wanted}."


def _for_draw(view: View) -> str:
    if view.drawn == view.rules.draw_limit:
        return f"You may draw only {view.drawn} {'card' if view.drawn == 1 else 'cards'} a turn."
    if view.rules.free_draw or not any(option.card for option in view.legal_moves):
        return "The stock is empty."
    return _must_play(view)


def _for_pass(view: View) -> str:
    if any(option.card for option in view.legal_moves):
        return _must_play(view)
    if view.owed:
        return f"You owe {view.owed} cards, so draw them."
    return "You can’t pass while you may still draw."


def _must_play(view: View) -> str:
    if view.rules.free_draw:
        return "You can’t pass while you hold a card that fits."
    return f"You hold {'a two' if view.owed else 'a card that fits'}, so you must play."
