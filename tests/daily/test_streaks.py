from datetime import date, timedelta

import pytest

from accounts.models import Player
from dailydeal.daily.record.streaks import Streaks, streaks
from tests.daily.helpers import finished_try


def march(*days):
    return [date(2027, 3, day) for day in days]


@pytest.mark.parametrize(
    ("now", "played", "current", "longest"),
    [
        ("10 12:00", [], 0, 0),
        ("10 12:00", [10, 8, 9], 3, 3),
        ("10 23:59", [8, 9], 2, 2),
        ("11 00:59", [8, 9], 2, 2),
        ("11 01:00", [8, 9], 0, 2),
        ("10 12:00", [1, 2, 3, 4, 9, 10], 2, 4),
    ],
)
def test_a_streak_lasts_until_a_missed_days_board_closes(
    time_machine, now, played, current, longest
):
    time_machine.move_to(f"2027-03-{now} +0000")
    found = Streaks.of(march(*played))
    assert (found.current, found.longest) == (current, longest)


@pytest.mark.parametrize("change", [date(2027, 3, 14), date(2027, 11, 7)])
def test_daylight_saving_does_not_break_it(time_machine, settings, change):
    settings.TIME_ZONE = "America/New_York"
    time_machine.move_to(f"{change + timedelta(1)} 17:00 +0000")
    assert Streaks.of(change + timedelta(days) for days in (-1, 0, 1)) == Streaks(3, 3)


def test_a_late_try_does_not_mend_it(db, time_machine):
    time_machine.move_to("2027-03-10 12:00 +0000")
    player = Player.objects.create()
    for day in march(7, 8, 9, 10):
        finished_try(player, day, ranked=day.day != 9)

    assert streaks(player.pk) == Streaks(current=1, longest=2)
