"""Deleting or merging a player who has too many rows for one short transaction."""

from datetime import timedelta

import pytest
from django.db import OperationalError

from accounts import chores, signals
from accounts.models import Departure, Player, Receipt
from testkit.steps import confirm
from tests.accounts.helpers import link_devices, player_of, private_link


class Hoard:
    """An app that keeps rows for players, and deals with one of them in each round."""

    def __init__(self):
        self.rows = {}
        self.fails_with_left = None

    def delete(self, player, **kwargs):
        return self._take_one(player)

    def merge(self, kept, absorbed, **kwargs):
        if took_one := self._take_one(absorbed):
            self.rows[kept.pk] = self.rows.get(kept.pk, 0) + 1
        return took_one

    def _take_one(self, player):
        left = self.rows.get(player.pk, 0)
        if left == self.fails_with_left:
            self.fails_with_left = None
            raise OperationalError("the connection was lost")
        if left:
            self.rows[player.pk] -= 1
        return bool(left)


@pytest.fixture
def hoard(phone):
    """Holds five rows for the phone's player."""
    hoard = Hoard()
    private_link(phone)
    hoard.rows[player_of(phone).pk] = 5
    signals.player_deleting.connect(hoard.delete)
    signals.players_merging.connect(hoard.merge)
    yield hoard
    signals.player_deleting.disconnect(hoard.delete)
    signals.players_merging.disconnect(hoard.merge)


@pytest.fixture
def later(time_machine):
    time_machine.move_to("2030-05-01 12:00 +0000")

    def later(**wait):
        time_machine.shift(timedelta(**wait))
        chores.run()

    return later


def test_nothing_is_left_by_the_time_they_are_told(phone, hoard):
    assert "deleted" in confirm(phone, "/you/delete/").text("main [role=status]")
    assert sum(hoard.rows.values()) == Player.objects.count() == 0


def test_everything_has_moved_by_the_time_they_are_told(phone, laptop, hoard):
    assert "You’re in" in link_devices(laptop, phone).text("main [role=status]")
    assert hoard.rows[Player.objects.get().pk] == 5


def test_an_interrupted_deletion_lets_nobody_in_and_the_chores_finish_it(
    later, phone, laptop, hoard
):
    link, hoard.fails_with_left = private_link(phone), 2

    assert confirm(phone, "/you/delete/").status == 503
    assert player_of(phone) is None
    assert laptop.get(link).status == 404
    assert Departure.objects.filter(player=Player.objects.get()).exists()

    later(minutes=2)
    assert sum(hoard.rows.values()) == Player.objects.count() == 0
    later(days=1)
    assert not Receipt.objects.exists()


def test_trying_again_finishes_an_interrupted_deletion(phone, hoard):
    form, hoard.fails_with_left = phone.get("/you/delete/").form("main form button"), 2
    assert phone.send(form).status == 503

    assert "deleted" in phone.send(form).text("main [role=status]")
    assert sum(hoard.rows.values()) == Player.objects.count() == 0


def test_the_chores_finish_an_interrupted_merge(later, phone, laptop, hoard):
    hoard.fails_with_left = 2
    assert link_devices(laptop, phone).status == 503
    assert player_of(phone) == player_of(laptop)

    later(minutes=2)

    assert hoard.rows[Player.objects.get().pk] == 5


def test_deleting_takes_in_a_merge_that_is_half_done(phone, laptop, hoard):
    hoard.fails_with_left = 2
    link_devices(laptop, phone)

    confirm(laptop, "/you/delete/")

    assert sum(hoard.rows.values()) == Player.objects.count() == Departure.objects.count() == 0


def test_merging_again_takes_in_a_merge_that_is_half_done(phone, laptop, new_visitor, hoard):
    hoard.fails_with_left = 2
    link_devices(laptop, phone)

    link_devices(new_visitor(), laptop)

    assert hoard.rows[Player.objects.get().pk] == 5
