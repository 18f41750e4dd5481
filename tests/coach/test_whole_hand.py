import random

import pytest

from dailydeal.bots import Level, appraise
from dailydeal.coach import Stakes, Verdict, judge_hand, sampling, whole_hand
from dailydeal.eights import Hand, Move, Rules
from tests.eights.positions import full_deck, played


def judged(hand, move, opponents=None, stakes=None):
    choice = (hand.view(0), Move.parse(move))
    [judgement] = judge_hand([choice], opponents, stakes or Stakes.of(hand.rules))
    return judgement


@pytest.fixture
def work(monkeypatch):
    """What each batch cost."""
    spent = []

    def counted(*args, **options):
        found = appraise(*args, **options)
        spent.append(found.work)
        return found

    monkeypatch.setattr(sampling, "appraise", counted)
    return spent


def test_a_choice_is_judged_by_the_scoring_in_force():
    """The next player is all but sure to go out, which leaves only the points to play for."""
    cards = "KC AC 3H 4H 5H 6H 7S / 2D / 3D / 4D / 5D"
    penalty = judged(full_deck(cards, "9C", scoring="penalty"), "AC")
    assert penalty.verdict(Move.parse("AC")) is Verdict.DOUBTFUL
    single_hand = judged(full_deck(cards, "9C"), "AC", stakes=Stakes.GOING_OUT)
    assert single_hand.verdict(Move.parse("AC")) is Verdict.EITHER
    assert all(abs(it.result - 100 * it.goes_out) < 0.1 for it in single_hand.odds.values())


def test_only_normal_is_taken_at_its_word():
    """Normal would have followed with a higher club, had it held one."""
    view = played(full_deck("KC 8D 7C 2H / 3C 5H 6H", "9C"), "KC 3C").view(0)
    found = {
        level: appraise(view, 1, 200, view.legal_moves, opponents=level).prospects
        for level in (None, Level.SHARP, Level.NORMAL)
    }
    assert found[None] == found[Level.SHARP] != found[Level.NORMAL]


@pytest.mark.parametrize(
    ("cards", "move", "best"),
    [
        ("5C 4D", "5C", "5C!"),
        ("5C 5D 5H", "5C", "5C+5D+5H"),
        ("5C 5D 5H 5S", "5C+5S", "5C+5H+5S+5D"),
    ],
)
def test_whatever_was_played_is_judged(cards, move, best):
    hand = full_deck(f"{cards} / 3S 3H", "9C", sets=True, last_call=True)
    judgement = judged(hand, move)
    assert judgement.verdict(Move.parse(move)) in (Verdict.DOUBTFUL, Verdict.MISTAKE)
    assert set(judgement.best.cards) == set(Move.parse(best).cards)
    assert judgement.best.calls == Move.parse(best).calls


def test_the_same_choice_always_gets_the_same_odds():
    hand = full_deck("KC 8D 7C 2H / 3C 5H 6H", "9C")
    assert judged(hand, "7C") == judged(hand, "7C")


def test_an_endless_hand_costs_no_more_than_the_allowance(work):
    rng, made = random.Random(1), []
    hand = Hand.deal(Rules(free_draw=True, reshuffle=True, sets=True), 2, 1, seed=1)
    while moves := hand.legal_moves():
        move = Move.parse("draw") if Move.parse("draw") in moves else rng.choice(moves)
        if hand.turn == 0 and len(moves) > 1:
            made.append((hand.view(0), move))
        hand = hand.after(move)
    judgements = judge_hand(made, None, Stakes.WINNER)
    assert len(judgements) == len(made) > whole_hand.MOST_CHOICES
    assert judgements[0] is None
    assert sum(work) < 1.1 * whole_hand.WORK


def test_a_clear_choice_costs_little(work):
    judged(full_deck("5C 5D / 3S 3H", "9C", sets=True), "5C+5D")
    assert sum(work) < whole_hand.WORK / 4
