import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dailydeal.bots import Level, choose, estimate
from dailydeal.eights import DECK, Game, Hand, Outcome
from tests.eights.positions import deals, full_deck, played, position, unfinished_hands


def sharp(hand, game=None):
    return str(choose("sharp", hand.view(hand.turn), seed=1, game=game))


def chances(hand):
    return {str(option.move): option.goes_out for option in estimate(hand.view(hand.turn), 1)}


def test_it_finds_the_sure_way_out():
    """A queen plays again between two, so only this order goes out at once."""
    hand = full_deck("QC QH 4H / 3S", "QD", action_cards=True)
    assert sharp(hand) == "QC"
    assert chances(hand)["QC"] == 1


def test_it_unloads_an_eight_when_others_are_about_to_go_out():
    hand = full_deck("8H 2C 3D 4D 5S 6S 7H / KS / KH / KD", "9C", scoring="penalty")
    assert sharp(hand).startswith("8H")
    calm = "8H 2C 3D / KS QS JS TS AS / KH QH JH TH AH / KD QD JD TD AD"
    assert sharp(full_deck(calm, "9C", scoring="penalty")) == "2C"


def test_it_remembers_which_suit_a_player_drew_on():
    for lacked, other in ("HS", "SH"):
        hand = full_deck(f"4{lacked} 8D 2H 2S / KD", f"9{lacked}", "4C")
        hand = played(hand, f"4{lacked} draw 4C")
        assert chances(hand)[f"8D:{lacked}"] > chances(hand)[f"8D:{other}"] + 0.1


def test_it_knows_the_other_hand_once_the_stock_is_empty():
    theirs = ["2H", "3S"]
    mine = [str(card) for card in DECK if str(card) not in [*theirs, "9H"]]
    view = position(f"{' '.join(mine)} / {' '.join(theirs)}", "9H").view(0)
    assert {option.goes_out for option in estimate(view, 1)} <= {0, 1}


def test_it_keeps_its_eight_when_only_winning_the_hand_counts():
    hand = full_deck("8H 2C 3D 4S / KS", "9C")
    near_the_end = Game(hand.rules, 2).after(Outcome(0, False, (99, 0)))
    assert sharp(hand).startswith("8H")
    assert sharp(hand, Game(hand.rules, 2)).startswith("8H")
    assert sharp(hand, near_the_end.after(Outcome(1, False, (0, 99)))) == "2C"
    assert sharp(hand, Game(hand.rules, 2, goal="hand")) == "2C"


def test_it_may_draw_by_choice_to_keep_a_wild_card():
    view = full_deck("8H KD QS JH 3D 4D / 3S 4S 5S 6S 7S", "9C", free_draw=True).view(0)
    assert "draw" in {str(choose("sharp", view, seed)) for seed in range(5)}


def test_a_game_for_another_table_is_refused():
    hand = full_deck("2C KC / 3S", "9C")
    with pytest.raises(ValueError, match="game is for 3 players"):
        sharp(hand, Game(hand.rules, players=3))


def test_it_plays_a_set_with_its_call_and_goes_out_on_one():
    rules = {"sets": True, "last_call": True}
    assert sharp(full_deck("9D 9H 9S 8C / 3S 4S", "2D", **rules)).count("9") == 3
    assert sharp(full_deck("9D 9H 9S 8C / 3S 4S", "2D", **rules)).endswith("!")
    assert sharp(full_deck("9D 9H / 3S 4S 8C 8D", "2D", **rules)) == "9D+9H"


def test_it_follows_the_ranks_in_force():
    hand = full_deck("5C 5H 4H / 3S", "5D", action_cards=True, skip_rank="5")
    assert (sharp(hand), chances(hand)["5C"]) == ("5C", 1)
    calm = "JH 8C 3D / KS QS 9S TS AS / KH QH 9H TH AH / KD QD 9D TD AD"
    assert sharp(full_deck(calm, "9C", wild="J")) == "8C"


@settings(max_examples=60)
@given(unfinished_hands(), st.integers())
def test_it_never_makes_a_move_that_looks_like_a_slip(hand, seed):
    view = hand.view(hand.turn)
    move, plays = choose("sharp", view, seed), [move for move in view.legal_moves if move.card]
    if any(len(play.cards) == len(view.cards) for play in plays):
        assert hand.after(move).outcome
    if any(play.suit is None for play in plays):
        assert move.card
    if move.card and view.rules.last_call:
        assert move.calls == (len(view.cards) - len(move.cards) == 1)


@settings(max_examples=40)
@given(unfinished_hands(), st.integers())
def test_estimates_cover_every_move_and_start_with_the_choice(hand, seed):
    view = hand.view(hand.turn)
    options = estimate(view, seed)
    assert sorted(str(option.move) for option in options) == sorted(map(str, view.legal_moves))
    assert options[0].move == choose("sharp", view, seed)
    assert all(0 <= option.goes_out <= 1 for option in options)


@settings(max_examples=40)
@given(deals(), st.sampled_from(Level), st.integers())
def test_no_choice_depends_on_a_hidden_card(dealt, level, seed):
    seats = range(dealt.players)
    hidden = [card for seat in seats if seat != dealt.turn for card in dealt.cards(seat)]
    hidden += dealt.stock
    random.Random(seed).shuffle(hidden)
    hands = [
        dealt.cards(seat) if seat == dealt.turn else [hidden.pop() for _ in dealt.cards(seat)]
        for seat in seats
    ]
    other = Hand.from_cards(dealt.rules, hands, dealt.top, hidden, dealt.dealer, dealt.counts)
    move = choose(level, dealt.view(dealt.turn), seed)
    assert move == choose(level, other.view(other.turn), seed)
    assert move in dealt.legal_moves()
