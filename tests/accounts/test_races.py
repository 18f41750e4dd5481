"""Requests that arrive together, each on a thread and a database connection of its own."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection

from accounts.models import Device, Player
from config import database
from dailydeal.daily import days
from dailydeal.daily.board import tallies
from dailydeal.daily.models import Tally
from dailydeal.groups import membership
from dailydeal.groups.models import Group, Member
from tests.accounts.helpers import link_devices, player_of, private_link
from tests.daily.helpers import LOSS, finished_try, open_and_play, store_deal, tallies_equal_tries
from tests.groups.helpers import Circle

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    """On a slow machine, the last in the queue for a lock would be told to try again."""
    monkeypatch.setattr(database, "LOCK_SECONDS", 120)
    monkeypatch.setattr(database, "POSTGRESQL_SESSION", "SET lock_timeout = '120s'")


def at_once(visitors, paths, **typed):
    """Each visitor opens their page, then all send its form together. Gives the answers."""
    forms = [
        visitor.get(path).form("main form button", **typed)
        for visitor, path in zip(visitors, paths, strict=True)
    ]
    return send_at_once(visitors, forms)


def send_at_once(visitors, forms):
    start = Barrier(len(forms))

    def send(visitor, form):
        start.wait()
        try:
            return visitor.send(form)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(forms)) as threads:
        return list(threads.map(send, visitors, forms))


@pytest.fixture
def tabs_of(new_visitor):
    def tabs_of(visitor, count):
        tabs = [new_visitor() for _ in range(count)]
        for tab in tabs:
            tab.http.cookies.update(visitor.http.cookies)
        return tabs

    return tabs_of


def test_first_actions_in_several_tabs_make_one_player(visitor, tabs_of):
    visitor.get("/you/devices/")

    pages = at_once(tabs_of(visitor, 4), ["/you/devices/"] * 4)

    assert Player.objects.count() == Device.objects.count() == 1
    assert len({page.values("#link", "value")[0] for page in pages}) == 1


def test_two_players_following_each_others_links_end_as_one(new_visitor):
    phone, laptop = new_visitor(), new_visitor()

    pages = at_once([phone, laptop], [private_link(laptop), private_link(phone)])

    assert sorted(page.status for page in pages) == [200, 404]
    assert player_of(phone) == player_of(laptop) == Player.objects.get()


def test_deleting_on_two_devices_takes_one_result_off_the_board(new_visitor):
    phone, laptop = new_visitor(), new_visitor()
    link_devices(phone, laptop)
    finished_try(player_of(phone))
    finished_try(Player.objects.create())

    at_once([phone, laptop], ["/you/delete/"] * 2)

    assert Tally.objects.get().count == 1


def test_many_leave_a_closed_board_together(new_visitor):
    day = days.today() - timedelta(days=2)
    leavers = [new_visitor() for _ in range(6)]
    for result, leaver in enumerate(leavers):
        private_link(leaver)
        for player in (player_of(leaver), Player.objects.create()):
            finished_try(player, day, result)
    tallies.settle_closed_boards()

    pages = at_once(leavers, ["/you/delete/"] * 6)

    assert [page.status for page in pages] == [200] * 6
    assert tallies.result_counts(store_deal(day).id) == dict.fromkeys(range(6), 1)


@pytest.mark.parametrize("moves_made", [0, len(LOSS.split()) - 1], ids=["first", "last"])
@pytest.mark.parametrize("rival", ["link", "be linked to", "delete"])
def test_a_move_that_meets_a_merge_or_a_deletion(new_visitor, tabs_of, moves_made, rival):
    store_deal()
    moves = LOSS.split()
    for _ in range(4):
        mover, other = new_visitor(), new_visitor()
        open_and_play(other, LOSS)
        links = private_link(mover), private_link(other)
        [tab] = tabs_of(mover, 1)
        sender, path = {
            "link": (tab, links[1]),
            "be linked to": (other, links[0]),
            "delete": (tab, "/you/delete/"),
        }[rival]
        move = open_and_play(mover, " ".join(moves[:moves_made])).move_form(moves[moves_made])

        pages = send_at_once([mover, sender], [move, sender.get(path).form("main form button")])

        assert [page.status for page in pages] == [200, 200]
        assert tallies_equal_tries()


def test_replacing_the_link_on_two_devices_leaves_one_signed_in(new_visitor):
    phone, laptop = new_visitor(), new_visitor()
    link_devices(phone, laptop)

    at_once([phone, laptop], ["/you/devices/new-link/"] * 2)

    assert Device.objects.count() == 1


def test_a_double_tap_starts_one_group(visitor, tabs_of):
    visitor.get("/groups/")

    pages = at_once(tabs_of(visitor, 3), ["/groups/"] * 3, name="Office", nickname="Ann")

    assert {page.path for page in pages} == {f"/groups/{Group.objects.get().pk}/"}


def test_one_of_several_gets_a_nickname(visitor, new_visitor):
    group = Circle(visitor)

    pages = at_once([new_visitor() for _ in range(4)], [group.invitation] * 4, nickname="Ben")

    assert sum(page.has("#id_nickname_error") for page in pages) == 3
    assert group.nicknames(visitor) == ["Ann", "Ben"]


def test_one_of_several_gets_the_last_place(visitor, new_visitor, monkeypatch):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 2)
    group = Circle(visitor)

    pages = at_once([new_visitor() for _ in range(4)], [group.invitation] * 4, nickname="Ben")

    assert sum("is full" in page.text("main") for page in pages) == 3
    assert Member.objects.count() == 2


def test_a_group_is_deleted_when_its_last_two_leave_together(new_visitor):
    ann, ben = new_visitor(), new_visitor()
    group = Circle(ann)
    group.join(ben, "Ben")

    at_once([ann, ben], [f"{group.path}leave/"] * 2)

    assert not Group.objects.exists()
