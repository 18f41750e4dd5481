"""Games to an agreed target, or of a single hand."""

import pytest

from dailydeal.eights import PRESETS, SINGLE_HAND, Game, Outcome, Rules

from .positions import won


@pytest.mark.parametrize("target", [10, 333, 1000])
def test_an_agreed_target_replaces_the_usual_one_short_or_not(target):
    game = Game(Rules(), 2, short=True, goal=target).after(won(1, 0, target - 1))
    assert (game.target, game.winners) == (target, ())
    assert game.after(won(1, 0, 1)).winners == (1,)


def test_under_penalties_it_is_the_total_that_ends_the_game():
    assert Game(PRESETS["low-score"], 2, goal=30).after(won(0, 0, 30)).winners == (0,)


def test_countdown_has_no_points_to_reach():
    game = Game(PRESETS["countdown"], 2, goal=10).after(won(0, 0, 0))
    assert (game.target, game.counts, game.winners) == (0, (7, 8), ())


@pytest.mark.parametrize("preset", PRESETS)
def test_a_single_hand_is_won_by_its_winner(preset):
    game = Game(PRESETS[preset], 3, goal=SINGLE_HAND)
    assert game.winners == ()
    assert game.after(won(2, 0, 0, 0)).winners == (2,)


def test_a_single_hand_that_nobody_wins_is_dealt_again():
    game = Game(PRESETS["low-score"], 3, goal=SINGLE_HAND).after(Outcome(None, True, (1, 1, 150)))
    assert game.winners == ()
    assert game.after(won(2, 5, 9, 0)).winners == (2,)


@pytest.mark.parametrize("goal", [9, 1001, 0, 100.0, "100", "", True])
def test_what_is_no_goal(goal):
    with pytest.raises(ValueError, match="goal must be from 10 to 1000, or 'hand'"):
        Game(Rules(), 2, goal=goal)
