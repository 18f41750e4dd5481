import pytest
from hypothesis import given, settings

from dailydeal.bots import choose, estimate, hint, shortlist
from dailydeal.bots.choice import Shortlist
from dailydeal.coach import Advice, CloseCall, advise
from dailydeal.eights import Move
from dailydeal.felt.words.reasons import say_advice
from tests.eights.positions import full_deck, position, unfinished_hands


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        (position("2C / 3C", "9C"), "It is your last card: you go out."),
        (position("2C KD / 3C", "9C"), "It is the only card that fits."),
        (position("2D / 3C", "9C", "4C"), "Nothing fits."),
        (position("2D / 3C", "9C"), "Nothing fits, and you can’t draw."),
        (
            position("2C KD / 3C", "9C", "4C", action_cards=True).after("2C"),
            "You have no card that passes this on.",
        ),
    ],
)
def test_the_reason_is_true_of_the_position(hand, reason):
    assert hint(hand.view(hand.turn), seed=1).reason == reason


def test_two_equal_cards_are_a_close_call():
    view = position("KC QC / 3C", "9C").view(0)
    advice = advise(view, seed=1)
    assert {advice.move, advice.reason.rival} == set(view.legal_moves)
    assert hint(view, seed=1).reason.startswith("It is a close call: the ")


@pytest.mark.parametrize(("lead", "error"), [(6, 0.5), (0.5, 6)])
def test_a_wide_or_unsure_lead_is_not_called_close(monkeypatch, lead, error):
    view = full_deck("KC QC / 3C 4D 5H", "9C").view(0)
    move, rival = view.legal_moves
    found = Shortlist(move, (rival,), lead, error)
    monkeypatch.setattr("dailydeal.coach.advice.shortlist", lambda *_: found)
    assert "Sharp looked ahead" in hint(view, seed=1).reason


def test_a_shortlist_measures_the_lead_over_the_nearest_rival():
    """In Countdown, where a lead is a difference in the chance of going out."""
    view = full_deck("8C 5C / 3C 4D 5H", "9C", scoring="countdown").view(0)
    found = shortlist(view, seed=1)
    chances = {each.move: 100 * each.goes_out for each in estimate(view, seed=2)}
    gap = chances[found.move] - chances[found.rivals[0]]
    assert {found.move, *found.rivals} == set(view.legal_moves)
    assert 0 < found.error < gap / 2
    assert found.lead == pytest.approx(gap, abs=3 * found.error)


@pytest.mark.parametrize(
    ("rival", "words"),
    [
        ("8C:H", "naming hearts"),
        ("8D:H", "the eight of diamonds"),
        ("draw", "drawing"),
        ("pass", "passing"),
    ],
)
def test_a_close_call_names_the_other_move(rival, words):
    advice = Advice(Move.parse("8C:S"), CloseCall(Move.parse(rival)))
    assert say_advice(advice, []) == f"It is a close call: {words} is about as good."


@settings(max_examples=80)
@given(unfinished_hands())
def test_a_hint_is_sharps_move_with_a_short_reason(hand):
    view = hand.view(hand.turn)
    advice = hint(view, seed=1)
    assert advice.move == choose("sharp", view, seed=1)
    assert 0 < len(advice.reason) < 170
    assert view.rules.scoring != "countdown" or "points" not in advice.reason
