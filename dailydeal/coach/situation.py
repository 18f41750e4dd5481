"""The facts that the themes compare: what the player can see, and what each move would leave."""

from collections import Counter
from dataclasses import dataclass

from dailydeal.bots.kernel.textbook import NEARLY_OUT
from dailydeal.eights import DECK, Card, Move, Seat, Suit, View, pile_after
from dailydeal.eights.kernel.dealing import TWO_DECKS_FROM
from dailydeal.eights.kernel.play import FORFEIT

from .clues import read_clues
from .stakes import Stakes

_CODED = [(card.code, card) for card in DECK]


@dataclass(frozen=True, slots=True)
class Sequel:
    """How things stand once a move is made."""

    move: Move
    plain: Card | None  # the card left on the pile, unless it was wild
    wild: Card | None  # or else this
    points: int  # in all the cards played
    suit: Suit | None  # left to follow; None after a draw or a pass
    kept: tuple[Card, ...]  # the plain cards still in hand
    length: int  # how many of them are of that suit
    suits: int  # and how many suits they have between them
    order: tuple[Seat, ...]  # who must follow it before the player's next turn
    cover: int  # the unseen plain cards that one of those kept would go on
    left_behind: Card | None  # one that could have gone in the same set

    @property
    def single(self) -> Card | None:
        """The plain card, if it was played alone."""
        return self.plain if len(self.move.cards) == 1 else None


class Situation:
    """One choice, as the player to move sees it."""

    def __init__(self, view: View, *, all_normal: bool, stakes: Stakes) -> None:
        self.view = view
        self.cards = view.cards
        self.sizes = view.hand_sizes
        self.wild_rank = view.wild_rank(view.turn)
        self.stakes = stakes
        self.ranks = view.rules.ranks
        self.has_points = view.counts is None and stakes is not Stakes.GOING_OUT
        self.leader = min(self.others(), key=self.sizes.__getitem__)
        self.clues = read_clues(view, all_normal=all_normal)
        self.pile = pile_after(view.starter, view.history)
        self.unseen = _unseen(view, self.pile)
        self.unseen_of_suit = Counter(card.suit for card in self.unseen)
        self.unseen_of_rank = Counter(card.rank for card in self.unseen)
        self._sequels: dict[Move, Sequel] = {}

    def others(self, *, turned: bool = False) -> tuple[Seat, ...]:
        """In the order of play, as it is or as a card would have `turned` it."""
        step, turn = -1 if self.view.reversed != turned else 1, self.view.turn
        players = len(self.sizes)
        return tuple(Seat((turn + step * place) % players) for place in range(1, players))

    def is_nearly_out(self, seat: Seat) -> bool:
        return self.sizes[seat] <= NEARLY_OUT

    @property
    def deficit(self) -> int:
        """How many more cards than the leader the player will hold after playing one."""
        return len(self.cards) - 1 - self.sizes[self.leader]

    def keeps_wild_of(self, sequel: Sequel, suit: Suit) -> bool:
        """If so, a count of the player's cards in that suit could be read in two ways."""
        wild = [card for card in self.cards if card.rank is self.wild_rank]
        if sequel.wild:
            wild.remove(sequel.wild)
        return any(card.suit is suit for card in wild)

    def makes_draw(self, card: Card | None) -> bool:
        return card is not None and card.rank is self.ranks.draw

    def goes_out(self, move: Move) -> bool:
        return len(move.cards) == len(self.cards)

    def forfeit(self, move: Move) -> int:
        """The cards that the player must take, if `move` leaves out a call that is due."""
        view = self.view
        if move.calls or not (view.rules.last_call and move.cards):
            return 0
        if len(self.cards) - len(move.cards) != 1:
            return 0
        to_shuffle = len(self.pile) + len(move.cards) - 1 if view.rules.reshuffle else 0
        return min(FORFEIT, view.stock_size + to_shuffle)

    def after(self, move: Move) -> Sequel:
        if move not in self._sequels:
            self._sequels[move] = self._sequel(move)
        return self._sequels[move]

    def _sequel(self, move: Move) -> Sequel:
        kept = list(self.cards)
        for card in move.cards:
            kept.remove(card)
        kept = [card for card in kept if card.rank is not self.wild_rank]
        plain, wild = (None, move.card) if move.suit else (move.card, None)
        suit = plain.suit if plain else move.suit
        order = self._order_after(plain, len(move.cards)) if plain else self.others()
        points = sum(map(self.view.rules.value_of, move.cards))
        suits, ranks = {card.suit for card in kept}, {card.rank for card in kept}
        cover = sum(
            card.rank is not self.wild_rank and (card.suit in suits or card.rank in ranks)
            for card in self.unseen
        )
        length = sum(card.suit is suit for card in kept)
        twins = (card for card in kept if plain and card.rank is plain.rank)
        behind = next(twins, None) if self.view.rules.sets else None
        return Sequel(
            move, plain, wild, points, suit, tuple(kept), length, len(suits), order, cover, behind
        )

    def _order_after(self, card: Card, played: int) -> tuple[Seat, ...]:
        if self.makes_draw(card):
            return ()  # the next player answers the debt, and not the suit
        if card.rank is self.ranks.skip:
            return self.others()[played:]
        return self.others(turned=card.rank is self.ranks.reverse and played % 2 == 1)


def _unseen(view: View, pile: list[Card]) -> list[Card]:
    """The cards in the other hands and the stock."""
    seen = Counter(card.code for card in (*pile, *view.cards))
    decks = 2 if view.players >= TWO_DECKS_FROM else 1
    return [card for code, card in _CODED for _ in range(decks - seen.get(code, 0))]
