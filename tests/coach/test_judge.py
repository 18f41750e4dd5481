import random
from statistics import mean

import pytest

from dailydeal.bots import choose, result_of
from dailydeal.coach import Judgement, Odds, Verdict, judge, skill_of
from dailydeal.eights import DECK, Hand, Move, Rules
from tests.eights.positions import full_deck, played, position


def judgement(**results):
    return Judgement({Move.parse(move): Odds(0.5, result) for move, result in results.items()})


def verdicts(judged):
    return {str(move): judged.verdict(move) for move in judged.odds}


def test_a_verdict_goes_by_the_points_given_up():
    judged = judgement(AC=-5.7, KC=1.4, QC=4.4, JC=1.3, TC=-5.6)
    assert list(verdicts(judged).items()) == [
        ("QC", Verdict.SOUND),
        ("KC", Verdict.SOUND),
        ("JC", Verdict.DOUBTFUL),
        ("TC", Verdict.DOUBTFUL),
        ("AC", Verdict.MISTAKE),
    ]
    assert (str(judged.best), judged.cost(Move.parse("TC")), judged.is_telling) == ("QC", 10, True)


def test_a_choice_with_no_way_to_go_wrong_is_a_toss_up():
    judged = judgement(AC=1, KC=4)
    assert not judged.is_telling
    assert set(verdicts(judged).values()) == {Verdict.EITHER}


def test_the_result_is_the_other_hands_or_minus_your_own():
    hand = position("2C / 8H KD / 3S", "9C")
    assert [result_of(hand.after("2C"), seat) for seat in range(3)] == [63, -60, -3]
    with pytest.raises(ValueError, match="until it is over"):
        result_of(hand, 0)


def test_a_blocked_hand_costs_everyone_their_own_cards():
    hand = played(position("2D / KH", "9C"), "pass pass")
    assert [result_of(hand, seat) for seat in range(2)] == [-2, -10]


def test_a_seed_and_a_count_decide_the_odds():
    view = full_deck("8H 2C KC / 3S 4S 5S", "9C").view(0)
    assert judge(view, seed=1, deals=50) == judge(view, seed=1, deals=50)
    assert judge(view, seed=1, deals=50) != judge(view, seed=2, deals=50)
    assert set(judge(view, seed=1, deals=1).odds) == set(view.legal_moves)
    assert {odds.goes_out for odds in judge(view, seed=1, deals=1).odds.values()} <= {0, 1}


def test_bad_input_is_named():
    hand = full_deck("2C KC / 3S", "9C")
    with pytest.raises(ValueError, match="deals must be"):
        judge(hand.view(0), seed=1, deals=0)
    with pytest.raises(ValueError, match="no move"):
        judge(hand.view(1), seed=1)
    with pytest.raises(ValueError, match="at least one move"):
        Judgement({})


def test_it_relies_on_normals_habits():
    """Normal follows with its highest card, so after the two it can hold no club but the ace."""
    hand = played(full_deck("KC AC 8D / 2C 5H", "9C"), "KC 2C")
    odds = judge(hand.view(0), seed=1, deals=2000).odds
    assert odds[Move.parse("AC")].goes_out > 0.8
    assert odds[Move.parse("8D:C")].goes_out > odds[Move.parse("8D:H")].goes_out + 0.2


def test_it_ends_although_an_opponent_did_not_play_as_normal():
    hand = played(full_deck("KC AC 3C 4C / 2C QC 8H 5H", "9C"), "KC 2C AC QC")
    assert len(judge(hand.view(0), seed=1, deals=64).odds) == 2


def test_its_odds_are_those_of_the_deals_in_which_normal_would_have_played_so():
    """The last card can be a heart only if it was drawn after the miss on hearts.

    The check is plain rejection: deal at random, and keep what gives the same history.
    """
    mine, moves = "KH 4S 7S 3C 8D 8H", "KH draw 4H 4S draw draw 5S 7S 7C 3C 9C"
    hand = played(full_deck(f"{mine} / 7C 9C", "9H", "4H 6D 5S"), moves)
    unseen = [str(card) for card in DECK if str(card) not in f"{mine} 9H 4H 5S 7C 9C"]
    rng, last_cards = random.Random(1), []
    while len(last_cards) < 1500:
        last, *rest = rng.sample(unseen, len(unseen))
        *dealt, kept = rng.sample(["7C", "9C", last], 3)
        stock = ["4H", kept, "5S", *rest]
        if replayed(Hand.from_cards(Rules(), [mine.split(), dealt], "9H", stock, dealer=1), moves):
            last_cards.append(last)
    odds = judge(hand.view(0), seed=1, deals=20_000).odds
    for suit in "CDHS":
        stops_them = mean(not card.endswith(suit) for card in last_cards)
        assert odds[Move.parse(f"8D:{suit}")].goes_out == pytest.approx(stops_them, abs=0.04)


def replayed(hand, moves):
    """None unless seat 1, as Normal, makes those very moves."""
    for move in moves.split():
        if hand.turn == 1 and str(choose("normal", hand.view(1), seed=0)) != move:
            return None
        hand = hand.after(move)
    return hand


@pytest.mark.parametrize(
    ("verdicts", "skill"),
    [
        ("", 100),
        ("either sound", 100),
        ("sound sound either sound mistake", 60),
        ("sound doubtful mistake", 20),
        ("doubtful", 0),
    ],
)
def test_skill_is_the_share_of_right_choices_with_errors_counted_twice(verdicts, skill):
    assert skill_of(map(Verdict, verdicts.split())) == skill
