from datetime import UTC, datetime, timedelta

import pytest

from dailydeal.push.models import Subscription
from dailydeal.push.reminders import next_reminder
from tests.daily.helpers import store_deal
from tests.push.helpers import PAGE, SAVE, titles

WAITING = ["Today’s deal is waiting"]


@pytest.fixture
def player(visitor, subscribe, time_machine):
    """It is noon in UTC, and they have asked for 19:00 in Kolkata, which is in 90 minutes."""
    time_machine.move_to(datetime(2027, 6, 1, 12, tzinfo=UTC), tick=False)
    store_deal()
    subscribe(visitor, hour=19, time_zone="Asia/Kolkata")
    return visitor


def test_it_comes_once_a_day_at_the_player_s_own_hour(player, send, service):
    assert send(minutes=89) == []
    assert titles(send(minutes=1)) == WAITING
    assert send(hours=23, minutes=59) == []
    assert titles(send(minutes=1)) == WAITING

    push = service.accepted[0]
    assert (push.message["path"], push.headers["Urgency"]) == ("/", "normal")


def test_it_is_skipped_on_a_day_that_they_have_played(player, send):
    player.get("/")
    player.play_out()

    assert send(minutes=90) == []
    assert titles(send(days=1)) == WAITING


def test_after_an_outage_it_comes_once_if_it_is_still_in_time(player, send):
    assert titles(send(days=3, minutes=100)) == WAITING
    assert send(days=1, hours=5) == []


def test_a_zone_that_the_machine_has_lost_gives_way_to_the_sites(player, send):
    Subscription.objects.update(time_zone="Asia/Gone")

    assert send(minutes=90) == []
    assert titles(send(hours=5, minutes=30)) == WAITING


def test_its_hour_can_be_changed_with_no_script(player, send):
    assert player.get(PAGE).values("[name=hour] [selected]", "value") == ["19"]

    player.submit(SAVE, hour=21)

    assert send(minutes=90) == []
    assert titles(send(hours=2)) == WAITING


@pytest.mark.parametrize(
    ("hour", "night"),
    [(2, datetime(2027, 3, 28, tzinfo=UTC)), (2, datetime(2027, 10, 31, tzinfo=UTC))],
)
def test_an_hour_that_the_clocks_skip_or_repeat_comes_once(hour, night):
    first = next_reminder(hour, "Europe/Berlin", night - timedelta(hours=12))
    second = next_reminder(hour, "Europe/Berlin", first)

    assert (first.date(), second.date() - first.date()) == (night.date(), timedelta(days=1))
