"""A bot's move, from its view of the hand and a seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, sqrt

from dailydeal.eights import Game, Hand, Move, Seed, View
from dailydeal.eights.kernel.chance import generator

from .kernel.chooser import EASY, NORMAL, by_rule_of_thumb
from .levels import Level
from .sharp import candidates, search

RULES_OF_THUMB = {Level.EASY: EASY, Level.NORMAL: NORMAL}


@dataclass(frozen=True)
class Shortlist:
    """Sharp's choice, and how it stood against the others when the search ended."""

    move: Move
    rivals: tuple[Move, ...] = ()  # those that it weighed for longest come first
    lead: float = 0  # over the first rival: points, or with none at stake wins per hundred hands
    error: float = 0  # the standard error of that lead


def choose(level: Level | str, view: View, seed: Seed, game: Game | None = None) -> Move:
    """The same arguments give the same move, on every machine.

    Given the `game` as it stood before this hand, Sharp plays to win that, and not for points.
    """
    level, moves = Level(level), moves_of(view)
    if game and game.players != view.players:
        raise ValueError(f"game is for {game.players} players, and this hand has {view.players}.")
    if len(moves) == 1:
        return moves[0]
    if level is not Level.SHARP:
        state, _ = view.structs
        return Move.from_code(by_rule_of_thumb(RULES_OF_THUMB[level], state[0], generator(seed)))
    if len(options := candidates(view)) == 1:
        return options[0]
    return options[search(view, options, seed, race=True, game=game).best]


def shortlist(view: View, seed: Seed, game: Game | None = None) -> Shortlist:
    """The same move as `choose` gives for Sharp, from the same work."""
    legal = moves_of(view)
    if len(moves := candidates(view)) == 1:
        others = tuple(move for move in legal if move != moves[0])
        return Shortlist(moves[0], others, lead=inf if others else 0)
    options, chosen, spreads, _ = search(view, moves, seed, race=True, game=game)
    rivals = [rival for rival in range(len(moves)) if rival != chosen]
    rivals.sort(key=lambda rival: (-options[rival].deals, -options[rival].worth))
    # A race ends as its last rival drops out, so these two were tried in the same deals.
    best, second = options[chosen], options[rivals[0]]
    lead = (best.worth - second.worth) / best.deals
    error = sqrt(max(spreads[rivals[0]] / best.deals - lead**2, 0) / best.deals)
    return Shortlist(moves[chosen], tuple(moves[rival] for rival in rivals), lead, error)


def play_on(
    hand: Hand, bots: Mapping[int, Level | str], seed: Seed, game: Game | None = None
) -> Hand:
    """Let the seats in `bots` move until it is someone else's turn, or the hand is over."""
    stream = generator(seed).tobytes()
    while hand.turn in bots and (moves := hand.legal_moves()):
        if len(moves) == 1:
            hand = hand.after(moves[0])
        else:
            move_seed = b"%s/%d" % (stream, hand.move_count)
            hand = hand.after(choose(bots[hand.turn], hand.view(hand.turn), move_seed, game))
    return hand


def moves_of(view: View) -> tuple[Move, ...]:
    if not isinstance(view, View):
        raise TypeError("A bot chooses from a view: pass hand.view(hand.turn).")
    if not view.legal_moves:
        raise ValueError("This seat has no move: the hand is over, or it is another's turn.")
    return view.legal_moves
