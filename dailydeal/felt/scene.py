"""A Felt laid out and worded for its templates."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import escape

from dailydeal.appearance.preferences import preferences_of
from dailydeal.coach import Advice
from dailydeal.eights import Card, Event, MoveKind
from dailydeal.felt.felt import Felt
from dailydeal.felt.holding import Holding, holding, in_order, points_in
from dailydeal.felt.known import Facts, Known, SuitCount
from dailydeal.felt.log import Entry, entries
from dailydeal.felt.moves import DRAW
from dailydeal.felt.powers import Powers, powers_of
from dailydeal.felt.seating import Seating, seating
from dailydeal.felt.words import prompts
from dailydeal.felt.words.reasons import say_advice
from dailydeal.http.request import Request

LONGEST_COUNT = 4


class Scene(NamedTuple):
    animated: bool
    """Whether the script asked, and will act the log out."""
    partial: bool
    """Whether the page already shows this hand, and so needs only what may have changed."""
    since: int
    """The first move in `log`. The page already has the earlier ones."""
    cast: str
    """A checksum of who sits where. If that changes, everything is sent again."""
    names: list[str | None]
    """As markup, by seat. The viewer's is None."""
    log: list[Entry]
    """Its sentences are markup."""
    seating: Seating
    holding: Holding
    powers: Powers
    """Of the cards on the table."""
    by_rank: bool
    """Whether the viewer sorts their hand by rank, and not by suit."""
    points: int | None
    """In the viewer's hand, where points count."""
    known: Known
    shown: Sequence[Card] | None
    """In an endgame, the opponent's cards if they lie face up on the table."""
    gone: Sequence[SuitCount]
    """In an endgame, what has gone if that is laid out instead."""
    instruction: str
    """Empty unless it is the viewer's turn."""
    hint: str
    """As markup."""
    may_draw: bool
    why_not_draw: str
    may_pass: bool


def scene_of(felt: Felt, request: Request) -> Scene:
    endgame = felt.endgame
    facts = felt.facts or Facts(felt.view, endgame.gone if endgame else ())
    view, events = felt.view, facts.events
    names = [
        None if seat == view.seat else f'<bdi translate="no">{escape(sitter.name)}</bdi>'
        for seat, sitter in enumerate(felt.sitters[: view.players])
    ]
    cast = _cast(felt)
    seen = request.META.get("HTTP_TABLE_SEEN", "")
    # A refused move may come from a page that has followed other moves than these.
    if felt.notice or request.META.get("HTTP_TABLE_CAST", cast) != cast:
        since = None
    elif not seen and request.htmx and "move" in request.POST:
        since = _start_of_last_turn(events, view.seat)
    else:
        since = _moves_seen(felt, seen)
    log = entries(events, since or 0, names)
    kinds = {move.kind for move in felt.legal_moves}
    may_draw = MoveKind.DRAW in kinds
    holds_points = view.seat is not None and view.counts is None and not endgame
    by_rank = preferences_of(request).hand_order == "rank"
    laid_out = None if felt.read_only else endgame
    return Scene(
        animated=bool(seen),
        partial=since is not None,
        since=since or 0,
        cast=cast,
        names=names,
        log=log,
        seating=seating(felt, log),
        holding=holding(felt, by_rank=by_rank),
        powers=powers_of(view, None),
        by_rank=by_rank,
        points=points_in(view.cards, view.rules) if holds_points else None,
        known=facts.known(since),
        shown=in_order(laid_out.shown) if laid_out and laid_out.shown is not None else None,
        gone=facts.known(None).suits if laid_out and laid_out.shown is None else (),
        instruction=prompts.instruction(view) if kinds else "",
        hint=_hint(felt.hint, names) if felt.hint else "",
        may_draw=may_draw,
        why_not_draw="" if may_draw else view.why_not(DRAW) or "",
        may_pass=MoveKind.PASS in kinds,
    )


def _cast(felt: Felt) -> str:
    sitters = [(sitter.name, sitter.face) for sitter in felt.sitters]
    return str(zlib.crc32(repr((felt.view.seat, sitters)).encode()))


def _moves_seen(felt: Felt, seen: str) -> int | None:
    """How much of this hand the page has, from its "HAND_KEY MOVES" header."""
    hand_key, _, moves = seen.rpartition(" ")
    if hand_key != felt.hand_key or not moves.isdecimal() or len(moves) > LONGEST_COUNT:
        return None
    return int(moves) if int(moves) <= felt.view.move_count else None


def _start_of_last_turn(events: Sequence[Event], seat: int | None) -> int | None:
    """A page whose move was accepted had the right step, and so showed the hand up to there."""
    start = None
    for at in reversed(range(len(events))):
        if events[at].seat == seat:
            start = at
        elif start is not None:
            break
    return start


def _hint(advice: Advice, names: list[str | None]) -> str:
    reason = say_advice(advice, [name or "" for name in names])
    return f"<b>{prompts.advice(advice.move)}</b> {reason}"
