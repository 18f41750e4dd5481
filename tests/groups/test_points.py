import pytest
from hypothesis import given
from hypothesis import strategies as st

from dailydeal.groups.standings import day_points


@pytest.mark.parametrize(
    ("results", "group_size", "points"),
    [
        ([40, -3, -20], 3, [100, 50, 0]),
        ([40, 40, -20], 3, [75, 75, 0]),
        ([12, 12], 2, [50, 50]),
        ([40, -20], 5, [100, 75]),
        ([-50], 4, [100]),
        ([40, 30, 20, 10], 4, [100, 67, 33, 0]),
        ([40], 1, [0]),
    ],
)
def test_a_day_counts_by_the_share_of_the_group_that_you_beat(results, group_size, points):
    assert list(day_points(dict(enumerate(results)), group_size).values()) == points


@given(st.lists(st.integers(-60, 60), min_size=2, max_size=30), st.integers(0, 30))
def test_a_better_result_always_scores_more(results, absent):
    points = day_points(dict(enumerate(results)), len(results) + absent)

    for one, mine in enumerate(results):
        assert 0 <= points[one] <= 100
        for other, theirs in enumerate(results):
            assert (points[one] > points[other]) == (mine > theirs)
