"""Finding puzzles: deal a position, then swap one card at a time for as long as it gets deeper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from dailydeal.bots import Level, choose
from dailydeal.bots.exact import TooDeep, best_move
from dailydeal.coach import Tactic, Variation, flaw_in
from dailydeal.eights import DECK, Card, Hand, Move, Rank

from .position import PLAYER, Position
from .proof import winning

DEPTHS = range(1, 7)
MOST_CARDS = 8  # in a hand: more would not fit a phone
SWAPS = 200  # before a position is given up
# Each eight multiplies the ways to play, so several seldom leave a long run of only-moves.
EIGHTS_BY_DEPTH = {4: 2, 5: 1, 6: 1}
# Action cards are one more thing to know, so beginners never meet them.
ACTION_FROM_DEPTH, ACTION_SHARE = 4, 1 / 3
HABIT_FAILS_FROM_DEPTH = 2
# Most short puzzles turn on these alone. Passing over some makes room for the rest.
COMMONEST, COMMONEST_KEPT = {Tactic.KEEP_THE_LEAD, Tactic.WAY_OUT}, 1 / 5


@dataclass(frozen=True, slots=True)
class Proved:
    position: Position
    depth: int  # the only-moves on the winning line that has fewest
    themes: frozenset[Tactic]


def find(seed: int, count: int, depths: Sequence[int] = DEPTHS) -> list[Proved]:
    """`count` puzzles, of each of `depths` in turn."""
    chance = Random(seed)
    return [next(_puzzles(chance, depth)) for depth in islice(cycle(depths), count)]


def _puzzles(chance: Random, depth: int) -> Iterator[Proved]:
    while True:
        position = _climb(chance, depth)
        if not position or (depth >= HABIT_FAILS_FROM_DEPTH and _habit_wins(position.hand())):
            continue
        themes = _themes(position.hand())
        if themes and (themes - COMMONEST or chance.random() < COMMONEST_KEPT):
            yield Proved(position, depth, themes)


def _climb(chance: Random, wanted: int) -> Position | None:
    has_actions = wanted >= ACTION_FROM_DEPTH and chance.random() < ACTION_SHARE
    yours = min(wanted + chance.randint(1, 2), MOST_CARDS)
    theirs = min(yours + chance.randint(-1, 1), MOST_CARDS)
    cards, depth = _shuffled(chance, EIGHTS_BY_DEPTH.get(wanted, 4)), 0
    for _ in range(SWAPS):
        trial = cards.copy()
        one, other = chance.randrange(1 + yours + theirs), chance.randrange(len(cards))
        trial[one], trial[other] = trial[other], trial[one]
        position = _laid_out("action" if has_actions else "classic", trial, yours, theirs)
        found = _depth(position)
        if found == wanted:
            return position
        if depth <= found < wanted:
            cards, depth = trial, found
    return None


def _shuffled(chance: Random, eights: int) -> list[Card]:
    cards = [card for card in DECK if card.rank is not Rank.EIGHT]
    cards += chance.sample([card for card in DECK if card.rank is Rank.EIGHT], eights)
    chance.shuffle(cards)
    return cards


def _laid_out(preset: str, cards: Sequence[Card], yours: int, theirs: int) -> Position:
    top, *rest = cards
    return Position(preset, top, frozenset(rest[:yours]), frozenset(rest[yours:][:theirs]))


def _depth(position: Position) -> int:
    """0 unless the very first move is an only-move."""
    if position.top.rank is Rank.EIGHT:  # It would leave the suit to follow in doubt.
        return 0
    hand = position.hand()
    try:
        if len(hand.legal_moves()) < 2 or len(only := winning(hand)) != 1:
            return 0
    except TooDeep:
        return 0
    return 1 + _only_moves(hand.after(only[0]))


def _only_moves(hand: Hand) -> int:
    if not (moves := hand.legal_moves()):
        return 0
    if hand.turn != PLAYER:
        return _only_moves(hand.after(best_move(hand)))
    good = winning(hand)
    return (len(good) == 1 < len(moves)) + min(_only_moves(hand.after(move)) for move in good)


def _themes(hand: Hand) -> frozenset[Tactic]:
    """What the solution's only-moves teach. Empty if an error at one of them has no tactic."""
    themes = set()
    while moves := hand.legal_moves():
        best = best_move(hand)
        if hand.turn == PLAYER and len(moves) > 1 and winning(hand) == [best]:
            better, habit = Variation(hand, best), _habit(hand)
            errors = sorted((move for move in moves if move != best), key=habit.__ne__)
            tactics = [flaw_in(Variation(hand, move), better).tactic for move in errors]
            if None in tactics:
                return frozenset()
            themes.add(tactics[0])
        hand = hand.after(best)
    return frozenset(filter(None, themes))


def _habit_wins(hand: Hand) -> bool:
    while hand.legal_moves():
        hand = hand.after(_habit(hand) if hand.turn == PLAYER else best_move(hand))
    return not hand.cards(PLAYER)


def _habit(hand: Hand) -> Move:
    return choose(Level.NORMAL, hand.view(PLAYER), seed=0)
