import pytest
from hypothesis import given, settings

from dailydeal.bots import choose, hint
from tests.eights.positions import played, position, unfinished_hands

from .test_sharp import full_deck


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        (position("2C / 3C", "9C"), "It is your last card: you go out."),
        (position("2C KD / 3C", "9C"), "It is the only card that fits."),
        (position("2D / 3C", "9C", "4C"), "Nothing fits."),
        (position("2D / 3C", "9C"), "Nothing fits, and you can’t draw."),
        (
            position("2C KD / 3C", "9C", "4C", action_cards=True).after("2C"),
            "You have no two to pass this on.",
        ),
        (
            full_deck("QC QH 4H / 3S", "QD", action_cards=True),
            "It skips the next player, who has one card.",
        ),
        (
            full_deck("8H 2C 3D 4D 5S 6S 7H / KS / KH / KD", "9C", scoring="penalty"),
            "Someone is down to one card, and an eight costs 50 if they go out.",
        ),
    ],
)
def test_the_reason_is_true_of_the_position(hand, reason):
    assert hint(hand.view(hand.turn), seed=1).reason == reason


def reason_after(hand, moves):
    hand = played(hand, moves)
    return hint(hand.view(hand.turn), seed=1).reason


def test_a_forced_draw_is_remembered():
    hand = full_deck("3C 4C 5C / KH QH JH", "9C", "6C")
    assert reason_after(hand, "3C draw 6C") == "The next player had to draw on clubs earlier."


def test_a_free_draw_proves_nothing():
    hand = full_deck("3C 4C 5C / KH QH JH", "9C", "6C", free_draw=True, draw_limit=1)
    assert reason_after(hand, "3C draw 6C") == "It leaves the pile on clubs, your longest suit."


def test_after_an_ace_the_next_player_is_the_one_behind():
    """Seat 1 drew on clubs, but the ace gives the turn to seat 2."""
    hand = full_deck("3C AC 8C / KH QH JH / 7C KS QS JS", "9C", "6C", action_cards=True)
    assert reason_after(hand, "3C draw 6C 7C").startswith("It saves your wild card")


@settings(max_examples=80)
@given(unfinished_hands())
def test_a_hint_is_sharps_move_with_a_short_reason(hand):
    view = hand.view(hand.turn)
    advice = hint(view, seed=1)
    assert advice.move == choose("sharp", view, seed=1)
    assert 0 < len(advice.reason) < 90
    assert view.rules.scoring != "countdown" or "points" not in advice.reason
