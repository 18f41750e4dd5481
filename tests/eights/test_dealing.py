from collections import Counter

import pytest

from dailydeal.eights import DECK, PRESETS, Hand, Rules

from .positions import legal, played, position, refusal, text


@pytest.mark.parametrize(
    ("rules", "players", "size", "decks"),
    [
        (Rules(), 2, 7, 1),
        (Rules(two_player_cards=5), 2, 5, 1),
        (Rules(), 5, 5, 1),
        (Rules(), 6, 5, 2),
        (PRESETS["countdown"], 8, 8, 2),
    ],
)
def test_hand_sizes_and_decks(rules, players, size, decks):
    hand = Hand.deal(rules, players, dealer=0, seed=1)
    assert hand.hand_sizes == (size,) * players
    assert len(hand.stock) == 52 * decks - size * players - 1


def test_the_seat_after_the_dealer_leads():
    assert [Hand.deal(Rules(), 3, dealer, seed=1).turn for dealer in range(3)] == [1, 2, 0]


def test_a_seed_deals_the_same_cards_in_every_release():
    """Saved games hold a seed and moves, so neither the deal nor a reshuffle may change."""
    hand = Hand.deal(Rules(), players=2, dealer=1, seed=b"sixteen byte key")
    assert (text(hand.cards(0)), str(hand.top), text(hand.stock[:4])) == (
        "3C 7C QC KC KH 2S 8S",
        "9H",
        "8H 7D JC TD",
    )
    hand = position("2C 3C 4C KD / 5C 6C 7C KH", "AC", reshuffle=True)
    assert text(played(hand, "2C 5C 3C 6C 4C 7C draw").stock) == "4C 3C AC 6C 2C"


def test_every_bit_of_a_long_seed_counts():
    stocks = {Hand.deal(Rules(), 4, 0, seed=1 << bit).stock for bit in range(256)}
    assert len(stocks) == 256


def test_every_card_is_as_likely_to_be_dealt():
    dealt = Counter(
        card for seed in range(2600) for card in Hand.deal(Rules(), 4, 0, seed).cards(0)
    )
    chi_square = sum((dealt[card] - 250) ** 2 / 250 for card in DECK)
    assert chi_square < 88  # passed by 99.9% of fair shuffles


def test_starter_eights_are_buried_at_the_middle():
    hand = position("2C / 3C", "8H", "8S 4D 5D 6D 7D 9D TD")
    assert str(hand.top) == "4D"
    assert text(hand.stock) == "5D 8H 8S 6D 7D 9D TD"


def test_burying_ends_in_a_stock_of_almost_nothing_but_eights():
    assert str(position("2C / 3C", "8H", "8S 8D 4C").top) == "4C"
    assert str(position("2C / 3C", "8H", "8S").top) == "8H"


def test_the_dealer_may_name_the_suit_of_a_starter_eight():
    hand = position("2C 4S / 3C", "8H", "5D", starter_eight="name")
    assert (hand.turn, hand.suit, legal(hand)) == (1, None, ":C :D :H :S")
    assert refusal(hand, "3C") == "Name a suit for the starter eight first."
    hand = hand.after(":S")
    assert (hand.turn, legal(hand)) == (0, "4S")


@pytest.mark.parametrize("starter", ["2C", "QC", "AC"])
def test_a_starter_has_no_effect(starter):
    hand = position("5C 5D / 3C / 4C", starter, "9D", action_cards=True)
    assert (hand.turn, legal(hand), hand.after("5C").turn) == (0, "5C", 1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Rules(draw_limit=2), "draw_limit"),
        (lambda: Rules(scoring="golf"), "scoring"),
        (lambda: Hand.deal(Rules(), 9, 0, 1), "players"),
        (lambda: Hand.deal(Rules(), 4, 4, 1), "dealer"),
        (lambda: Hand.deal(Rules(), 2, 0, 1).cards(2), "seat"),
        (lambda: Hand.deal(Rules(), 2, 0, 1).view(-1), "seat"),
        (lambda: position("2C / 3C", "4C", counts=[8, 8]), "Countdown"),
        (lambda: position("2C / 3C", "4C", counts=[8, 0], scoring="countdown"), "counts"),
        (lambda: position("2C 2C / 2C", "4C"), "2C appears 3 times"),
        (lambda: position("2C / ", "4C"), "at least one card"),
        (lambda: position("2C / 1X", "4C"), "'1X' is not a card"),
    ],
)
def test_bad_arguments_name_their_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
