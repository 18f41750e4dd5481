"""How every mode reads a posted move and answers it."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _

from dailydeal.eights import Hand, IllegalMove, Move
from dailydeal.felt.felt import EmptyFelt, Felt
from dailydeal.http.links import see_other
from dailydeal.http.request import Request

DRAW = Move.parse("draw")


class StaleMove(IllegalMove):
    """The move was made against a table that has since changed."""

    def __init__(self) -> None:
        super().__init__(_("The table had already moved on, so nothing changed. Here it is now."))


def check_step(data: QueryDict, step: str) -> None:
    """Raise StaleMove unless the form was made against `step`."""
    if data.get("step", "").strip() != step:
        raise StaleMove


def read_move(data: QueryDict, step: str) -> Move:
    """The posted move. IllegalMove says why if it is stale or not a move at all."""
    check_step(data, step)
    return Move.parse(data.get("move", ""))


def read_action(data: QueryDict) -> str:
    """Empty for a move."""
    return data.get("action", "").strip().lower()


def moves_meant(hand: Hand, move: Move) -> list[Move]:
    """The moves that a posted one stands for: itself, or a whole run of forced draws.

    A run never outlasts the turn, so nobody draws for the player after them.
    """
    seat, run = hand.turn, []
    while move == DRAW and hand.turn == seat and hand.legal_moves() == (DRAW,):
        hand = hand.after(DRAW)
        run.append(DRAW)
    return run or [move]


def respond(
    request: Request,
    felt: Felt | EmptyFelt,
    *,
    page: str,
    fragment: str,
    context: Mapping[str, Any] | None = None,
    next_url: str = "",
) -> HttpResponse:
    """Show the table: the fragment to htmx, and otherwise the page.

    An accepted plain POST is redirected, so that reloading does not post again. A refused one
    is a 200 like any other: what it carries is the current table, ready to play on.
    """
    has_remark = felt.notice or (isinstance(felt, Felt) and felt.hint)
    if request.method == "POST" and not (request.htmx or has_remark):
        return see_other(next_url or felt.url)
    return render(request, fragment if request.htmx else page, {"felt": felt, **(context or {})})
