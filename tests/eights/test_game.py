import pytest

from dailydeal.eights import PRESETS, Game, Outcome, Rules

from .positions import won


def test_the_deal_moves_on():
    game = Game(Rules(), 3, first_dealer=2)
    assert (game.deal(1).dealer, game.after(won(0, 5, 0, 0)).deal(1).dealer) == (2, 0)


def test_the_game_ends_at_fifty_points_for_each_player():
    game = Game(Rules(), 3).after(won(1, 0, 149, 0))
    assert (game.target, game.winners) == (150, ())
    game = game.after(won(1, 0, 1, 0))
    assert (game.totals, game.winners) == ((0, 150, 0), (1,))
    with pytest.raises(ValueError, match="over"):
        game.deal(1)


def test_a_short_game_goes_half_as_far():
    assert Game(Rules(), 3, short=True).target == 75
    assert Game(PRESETS["low-score"], 3, short=True).target == 50
    assert Game(PRESETS["countdown"], 2, short=True).deal(1).hand_sizes == (4, 4)


def test_under_penalties_the_lowest_wins_and_a_tie_plays_on():
    game = Game(PRESETS["low-score"], 3).after(won(0, 0, 99, 7)).after(won(2, 7, 1, 0))
    assert (game.leaders(), game.winners) == ((0, 2), ())
    assert game.after(won(2, 3, 1, 0)).winners == (2,)


def test_countdown_ends_at_zero_and_a_blocked_hand_changes_nothing():
    game = Game(PRESETS["countdown"], 2, short=True).after(Outcome(None, True, (0, 0)))
    for _ in range(3):
        game = game.after(won(1, 0, 0))
    assert (game.counts, game.winners, game.leaders()) == ((4, 1), (), (1,))
    assert game.after(won(1, 0, 0)).winners == (1,)


def test_who_leads_among_those_who_stay():
    game = Game(Rules(), 3).after(won(0, 90, 0, 0))
    assert game.leaders(among=[1, 2]) == (1, 2)
