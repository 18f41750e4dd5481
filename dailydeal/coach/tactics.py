"""Why a move loses a proved position. Each flaw is read off best play, so none rests on odds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate

from dailydeal.bots.exact import best_line
from dailydeal.eights import Card, Hand, Move, Suit


class Tactic(StrEnum):
    """The themes of puzzles. The values are stored, so they never change."""

    BLOCK_THE_LAST_CARD = "block-the-last-card"
    KEEP_THE_LEAD = "keep-the-lead"
    PLAY_AGAIN = "play-again"
    SAVE_THE_EIGHT = "save-the-eight"
    WAY_OUT = "way-out"
    FORCE_OUT_THE_EIGHT = "force-out-the-eight"
    LAST_CHANCE = "last-chance"
    BRIDGE = "bridge"
    SEE_THE_REPLY = "see-the-reply"
    SET_A_TRAP = "set-a-trap"


@dataclass(frozen=True, slots=True)
class Flaw:
    """What is wrong with a move. With no tactic, only how the hand ends shows it."""

    tactic: Tactic | None
    cards: tuple[Card, ...] = ()
    suits: tuple[Suit, ...] = ()
    is_blocked: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    hand: Hand
    move: Move

    @property
    def playable(self) -> set[Card]:
        return {move.card for move in self.hand.legal_moves() if move.card}


class Variation:
    """A move, and best play from there to the end."""

    def __init__(self, hand: Hand, move: Move) -> None:
        self.seat, self.move, self.line = hand.turn, move, best_line(hand.after(move))
        *before, self.end = accumulate(self.line, Hand.after, initial=hand.after(move))
        self.turns = list(map(Turn, before, self.line))
        self.ours = [turn for turn in self.turns if turn.hand.turn == self.seat]
        self.theirs = [turn for turn in self.turns if turn.hand.turn != self.seat]

    @property
    def reply(self) -> Turn | None:
        """The opponent's turn, if it comes next."""
        return self.turns[0] if self.turns and self.turns[0].hand.turn != self.seat else None

    @property
    def answer(self) -> Card | None:
        return self.reply.move.card if self.reply else None

    @cached_property
    def stuck(self) -> Turn | None:
        """Our first turn with nothing to play."""
        return next((turn for turn in self.ours if not turn.playable), None)

    def is_wild(self, card: Card) -> bool:
        return card.rank is self.end.wild_rank(self.seat)


def flaw_in(worse: Variation, better: Variation) -> Flaw:
    """The plainest thing that goes wrong after `worse`, and not after `better`, which wins."""
    ending = Flaw(None, is_blocked=bool(worse.end.outcome and worse.end.outcome.blocked))
    return next((flaw for test in _TESTS for flaw in test(worse, better)), ending)


def _lets_them_out(worse: Variation, better: Variation) -> Iterator[Flaw]:
    if worse.answer and len(worse.turns) == 1:
        yield Flaw(Tactic.BLOCK_THE_LAST_CARD, (worse.answer,))


def _lets_them_play(worse: Variation, better: Variation) -> Iterator[Flaw]:
    if not worse.answer or (better.reply and better.reply.playable):
        return
    by_effect = better.reply is None or better.reply.hand.owed
    yield Flaw(Tactic.PLAY_AGAIN if by_effect else Tactic.KEEP_THE_LEAD, (worse.answer,))


def _spends_a_way_out(worse: Variation, better: Variation) -> Iterator[Flaw]:
    spent, stuck = worse.move.card, _stuck_sooner(worse, better)
    if not spent or not stuck or spent == better.move.card:
        return
    pile = stuck.hand
    if pile.top == spent and not pile.named:
        return
    if spent.rank in pile.fitting_ranks or (spent.suit is pile.suit and not pile.owed):
        tactic = Tactic.SAVE_THE_EIGHT if worse.is_wild(spent) else Tactic.WAY_OUT
        yield Flaw(tactic, (pile.top, spent), _named(pile))


def _walks_into_the_reply(worse: Variation, better: Variation) -> Iterator[Flaw]:
    if worse.answer and (stuck := _stuck_sooner(worse, better)) and stuck is worse.ours[0]:
        yield Flaw(Tactic.SEE_THE_REPLY, (stuck.hand.top,), _named(stuck.hand))


def _lets_them_keep_the_eight(worse: Variation, better: Variation) -> Iterator[Flaw]:
    if not (worse.answer and better.answer and better.reply) or worse.is_wild(worse.answer):
        return
    if all(map(better.is_wild, better.reply.playable)):
        yield Flaw(Tactic.FORCE_OUT_THE_EIGHT, (worse.answer, better.answer))


def _strands_a_card(worse: Variation, better: Variation) -> Iterator[Flaw]:
    stray = better.move.card
    if not stray or stray == worse.move.card or not worse.ours:
        return
    if not any(stray in turn.playable for turn in worse.ours):
        yield Flaw(Tactic.LAST_CHANCE, (stray,))


def _spends_a_bridge(worse: Variation, better: Variation) -> Iterator[Flaw]:
    if not (spent := worse.move.card) or worse.is_wild(spent):
        return
    for turn in better.ours:
        if turn.move.card == spent and turn.hand.suit and turn.hand.suit is not spent.suit:
            yield Flaw(Tactic.BRIDGE, (spent,), (turn.hand.suit, spent.suit))


def _walks_into_a_later_turn(worse: Variation, better: Variation) -> Iterator[Flaw]:
    if (stuck := _stuck_sooner(worse, better)) and stuck.hand.top != worse.move.card:
        yield Flaw(Tactic.SEE_THE_REPLY, (stuck.hand.top,), _named(stuck.hand))


def _sets_no_trap(worse: Variation, better: Variation) -> Iterator[Flaw]:
    never_pass = worse.theirs and all(turn.move.card for turn in worse.theirs)
    if never_pass and any(not turn.playable for turn in better.theirs):
        yield Flaw(Tactic.SET_A_TRAP)


def _stuck_sooner(worse: Variation, better: Variation) -> Turn | None:
    if worse.stuck and better.stuck:
        is_sooner = worse.ours.index(worse.stuck) < better.ours.index(better.stuck)
        return worse.stuck if is_sooner else None
    return worse.stuck


def _named(hand: Hand) -> tuple[Suit, ...]:
    return (hand.suit,) if hand.named and hand.suit else ()


# What happens soonest, and is easiest to see, comes first.
_TESTS: tuple[Callable[[Variation, Variation], Iterator[Flaw]], ...] = (
    _lets_them_out,
    _lets_them_play,
    _lets_them_keep_the_eight,
    _spends_a_way_out,
    _walks_into_the_reply,
    _spends_a_bridge,
    _sets_no_trap,
    _strands_a_card,
    _walks_into_a_later_turn,
)
