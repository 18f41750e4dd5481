"""What holds under every combination of house rules, for two to eight players."""

import random
from collections import Counter
from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from dailydeal.eights import DECK, Hand, Move

from .positions import deals, random_play, refusal, unfinished_hands

SUITS = [f":{suit}" for suit in "CDHS"]
EVERY_MOVE = ["draw", "pass", *SUITS, *(f"{card}{suit}" for card in DECK for suit in ["", *SUITS])]


@settings(max_examples=60)
@given(deals(), st.integers())
def test_no_card_appears_or_vanishes_and_every_hand_ends(start, seed):
    whole = Counter(DECK * (2 if start.players >= 6 else 1))
    pile = [start.top]
    for hand in random_play(start, seed):
        for event in hand.view(None).events_since(max(hand.move_count - 1, 0)):
            pile += event.move.cards
            pile = pile[-1:] if event.reshuffled else pile
        held = [card for seat in range(hand.players) for card in hand.cards(seat)]
        assert Counter([*held, *hand.stock, *pile]) == whole
    assert hand.outcome
    assert hand.move_count <= 1000


@settings(max_examples=60)
@given(unfinished_hands())
def test_legal_moves_are_accepted_and_all_others_refused_with_a_reason(hand):
    legal = [str(move) for move in hand.legal_moves()]
    assert len(set(legal)) == len(legal) > 0
    for move in [*EVERY_MOVE, *(f"{card}!" for card in hand.cards(hand.turn)), *legal[-20:]]:
        if move in legal:
            assert hand.after(move).move_count == hand.move_count + 1
        else:
            assert refusal(hand, move).endswith(".")


@settings(max_examples=40)
@given(deals(), st.integers())
def test_the_moves_of_a_hand_replay_it(start, seed):
    *_, end = random_play(start, seed)
    assert start.after_all(end.moves) == end


@settings(max_examples=40)
@given(deals(), st.integers())
def test_a_seat_can_follow_its_own_cards_through_the_events(start, seed):
    *_, end = random_play(start, seed)
    held = Counter(start.cards(0))
    for event in end.view(0).history:
        held.update(event.cards)
        held.subtract(event.move.cards if event.seat == 0 else [])
    assert held == Counter(end.cards(0))


@settings(max_examples=60)
@given(unfinished_hands())
def test_a_set_is_legal_just_when_its_first_card_is_and_is_not_wild(hand):
    held, legal = hand.cards(hand.turn), hand.legal_moves()
    wild = None if hand.owed else hand.wild_rank(hand.turn)
    expected = set()
    for first in {move.card for move in legal if len(move.cards) == 1 and hand.rules.sets}:
        others = [card for card in held if card.rank is first.rank is not wild]
        others = list((Counter(others) - Counter([first])).elements())
        for size in range(1, len(others) + 1):
            for move in {Move.of([first, *rest]) for rest in set(permutations(others, size))}:
                is_called = hand.rules.last_call and len(held) - len(move.cards) == 1
                expected |= {move, Move.of(move.cards, calls=True)} if is_called else {move}
    assert {move for move in legal if len(move.cards) > 1} == expected


@settings(max_examples=60)
@given(deals(), st.integers())
def test_only_a_cards_taker_is_told_which_it_was(start, seed):
    *_, end = random_play(start, seed)
    for seat in (0, start.players - 1, None):
        for event in end.view(seat).history:
            taker = event.seat if event.penalised is None else event.penalised
            assert len(event.cards) == (event.drew if taker == seat else 0)


@settings(max_examples=60)
@given(deals(), st.integers())
def test_a_view_is_the_same_whatever_lies_unseen(start, seed):
    """Two cards that seat 0 never gets to see change places, and the same moves are made."""
    positions = list(random_play(start, seed))[:-1]
    positions = [hand for hand in positions[:60] if not has_reshuffled(hand)]
    end, rng = positions[-1], random.Random(seed)
    held = [list(start.cards(seat)) for seat in range(start.players)]
    stock = list(start.stock)
    seat = rng.randrange(1, start.players)
    played = {card for move in end.moves for card in move.cards}
    kept = [card for card in held[seat] if card not in played]
    if not (kept and end.stock):
        return
    card = rng.choice(kept)
    held[seat][held[seat].index(card)], stock[-1] = stock[-1], card
    twin = Hand.from_cards(start.rules, held, start.top, stock, start.dealer, start.counts)
    for hand, move in zip(positions, (*end.moves, None), strict=True):
        assert (twin.view(0), twin.view(None)) == (hand.view(0), hand.view(None))
        if move not in twin.legal_moves():  # it drew, say, and now holds a card that fits
            break
        twin = twin.after(move)


def has_reshuffled(hand):
    return any(event.reshuffled for event in hand.view(None).history)
