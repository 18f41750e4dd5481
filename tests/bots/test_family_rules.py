"""Easy and Normal with sets, the last call and chosen ranks."""

from hypothesis import given, settings
from hypothesis import strategies as st

from dailydeal.bots import play_on
from tests.bots.helpers import choices
from tests.eights.positions import deals, position


def test_normal_plays_a_whole_set_and_ends_on_its_longest_suit():
    cards = "5C 5D 5S 3D 4D KS / 3H"
    assert choices("normal", position(cards, "9C", sets=True)) == {"5C+5S+5D"}
    assert choices("normal", position(cards, "5H", sets=True)) == {"5C+5S+5D"}


def test_normal_always_calls_and_easy_sometimes_forgets():
    hand = position("2C KD / 3H", "9C", last_call=True)
    assert choices("normal", hand) == {"2C!"}
    assert choices("easy", hand) == {"2C!", "2C"}


def test_easy_sometimes_overlooks_a_set():
    assert choices("easy", position("5C 5D KS / 3H", "9C", sets=True)) == {"5C+5D", "5C"}


def test_normal_keeps_the_wild_rank_and_aims_the_chosen_action_cards():
    assert choices("normal", position("JC 8C KD / 3H", "9C", wild="J")) == {"8C"}
    hand = position("4C QC KD / 3H / 4H", "9C", action_cards=True, skip_rank="4")
    assert choices("normal", hand) == {"4C"}


@settings(max_examples=100)
@given(deals(), st.integers())
def test_under_any_mix_they_end_the_hand_and_normal_never_forgets(start, seed):
    levels = {seat: "easy" if seat % 2 else "normal" for seat in range(start.players)}
    end = play_on(start, levels, seed)
    assert end.outcome
    assert all(event.seat % 2 for event in end.view(None).history if event.forgot_call)
