"""Positions in a line, and hands at random."""

import random

import pytest
from hypothesis import strategies as st

from dailydeal.eights import CHOICES, DECK, Hand, IllegalMove, Outcome, RankClash, Rules


def position(hands, starter, stock="", counts=None, **rules):
    """`hands` is like "9D 8H / 2C KS". The last seat deals, so seat 0 leads."""
    seats = [cards.split() for cards in hands.split("/")]
    return Hand.from_cards(Rules(**rules), seats, starter, stock.split(), len(seats) - 1, counts)


def full_deck(hands, starter, stock="", **rules):
    """A position with every unnamed card under the given stock."""
    named = f"{hands} {starter} {stock}".split()
    rest = [str(card) for card in DECK if str(card) not in named]
    return position(hands, starter, " ".join([stock, *rest]), **rules)


def played(hand, moves):
    return hand.after_all(moves.split())


def won(seat, *points):
    return Outcome(seat, False, points)


def text(items):
    return " ".join(map(str, items))


def legal(hand):
    return text(hand.legal_moves())


def refusal(hand, move):
    with pytest.raises(IllegalMove) as error:
        hand.after(move)
    return str(error.value)


@st.composite
def _any_rules(draw):
    fields = {name: draw(st.sampled_from(values)) for name, values in CHOICES.items()}
    try:
        return Rules(**fields)
    except RankClash as error:
        spare = [name for _, names in error.clashes for name in names[1:]]
        return Rules(**fields | dict.fromkeys(spare))


any_rules = _any_rules()


@st.composite
def deals(draw):
    rules, players = draw(any_rules), draw(st.integers(2, 8))
    counts = None
    if rules.scoring == "countdown":
        counts = draw(st.lists(st.integers(1, 8), min_size=players, max_size=players))
    dealer = draw(st.integers(0, players - 1))
    return Hand.deal(rules, players, dealer, draw(st.integers()), counts)


def random_play(hand, seed):
    """Every position from `hand` to its end."""
    rng = random.Random(seed)
    yield hand
    while moves := hand.legal_moves():
        hand = hand.after(rng.choice(moves))
        yield hand


@st.composite
def unfinished_hands(draw):
    positions = list(random_play(draw(deals()), draw(st.integers())))
    return draw(st.sampled_from(positions[:-1]))
