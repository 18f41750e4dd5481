"""Linking, deleting and the download, for those whom a host has unseated or turned down."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import personal_data
from accounts.models import Player
from dailydeal.tables.models import Place, Table
from tests.accounts.helpers import delete_data
from tests.tables.helpers import erase, follow_link_of, forge, gather, open_table, player_named


@pytest.fixture
def eves(new_visitor):
    """Eve's browsers, which are two players so far. Each has a table named after it."""
    browsers = {name: new_visitor() for name in ("Phone", "Laptop")}
    for name, browser in browsers.items():
        open_table(browser, name=name)
    return browsers


@pytest.fixture(params=[("Phone", "Laptop"), ("Laptop", "Phone")], ids="-absorbs-".join)
def link(request, eves):
    kept, absorbed = request.param
    return lambda: follow_link_of(kept, eves[absorbed])


@pytest.fixture
def lobby(new_visitor):
    address, [ana] = gather(new_visitor, 1)
    return address, ana


def begin(address, host):
    host.get(address)
    host.act("add-bot")
    host.act("start")


def come(visitor, action, address):
    visitor.get(address)
    visitor.act(action, name="Eve")


def unseat(visitor, address, host):
    come(visitor, "sit", address)
    host.get(address)
    host.act("free-seat")


def turn_down(visitor, address, host):
    come(visitor, "ask-for-seat", address)
    host.get(address)
    host.act("turn-down")


def test_someone_unseated_is_told_in_both_browsers(eves, link, lobby):
    address, _ = lobby
    unseat(eves["Phone"], *lobby)

    link()

    assert "freed your seat" in eves["Laptop"].get(address).text(".notice")


def test_but_not_if_the_other_has_a_seat(eves, link, lobby):
    address, _ = lobby
    unseat(eves["Phone"], *lobby)
    come(eves["Laptop"], "sit", address)

    link()

    assert "freed" not in eves["Phone"].get(address).text()
    assert "resign" in eves["Phone"].page.actions


def test_nor_once_the_other_has_asked_for_one(eves, link, lobby):
    address, _ = lobby
    unseat(eves["Phone"], *lobby)
    begin(*lobby)
    come(eves["Laptop"], "ask-for-seat", address)

    link()

    eves["Phone"].get(address)
    assert "freed" not in eves["Phone"].act("stop-asking").text()


@pytest.mark.parametrize("has_asked_again", [False, True])
def test_someone_turned_down_stays_so_in_both_browsers(eves, link, lobby, has_asked_again):
    address, ana = lobby
    begin(*lobby)
    turn_down(eves["Phone"], *lobby)
    if has_asked_again:
        come(eves["Laptop"], "ask-for-seat", address)

    link()

    assert "keeping the bots" in eves["Laptop"].get(address).text(".table-news")
    forge(eves["Laptop"], "ask-for-seat", name="Eve", place=Place.objects.get(name="Carmen").pk)
    assert "admit" not in ana.get(address).actions


def test_someone_turned_down_twice_is_listed_once(eves, link, lobby):
    begin(*lobby)
    for browser in eves.values():
        turn_down(browser, *lobby)

    link()

    assert Table.objects.get(game_number=1).turned_down == [player_named("Phone").pk]


def test_a_deleted_player_leaves_both_lists(eves, lobby):
    unseat(eves["Phone"], *lobby)
    begin(*lobby)
    turn_down(eves["Laptop"], *lobby)
    laptop = player_named("Laptop").pk
    lists = Table.objects.filter(game_number=1).values_list("unseated", "turned_down")

    erase("Phone")
    assert lists.get() == ([], [laptop])

    erase("Laptop")
    assert lists.get() == ([], [])


def test_the_download_says_what_the_host_did_to_them_alone(eves, lobby):
    _, ana = lobby
    unseat(eves["Phone"], *lobby)
    begin(*lobby)
    turn_down(eves["Laptop"], *lobby)

    def downloaded(browser):
        dismissals = json.loads(browser.get("/you/data.json").html)["dismissals_from_tables"]
        return [(each["seat_freed"], each["request_turned_down"]) for each in dismissals]

    assert downloaded(eves["Phone"]) == [(True, False)]
    assert downloaded(eves["Laptop"]) == [(False, True)]
    assert downloaded(ana) == []


@pytest.mark.parametrize("errand", [delete_data, personal_data.export])
def test_they_are_looked_for_only_at_tables_that_list_someone(db, errand):
    with CaptureQueriesContext(connection) as queries:
        errand(Player.objects.create())
    [search] = [each["sql"] for each in queries if " LIKE " in each["sql"]]

    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # With so few rows, the last vacuum could decide for either way of reading them all.
            cursor.execute("SET LOCAL enable_seqscan = off; SET LOCAL enable_indexscan = off")
        cursor.execute(f"{connection.ops.explain_query_prefix()} {search}")
        assert "tables_dismissed" in str(cursor.fetchall())


def test_an_empty_lobby_does_not_go_with_someone_it_only_lists(eves, lobby):
    address, ana = lobby
    unseat(eves["Phone"], *lobby)
    ana.act("resign")

    erase("Phone")

    assert "sit" in ana.get(address).actions


def test_an_id_is_not_mistaken_for_a_longer_one(db):
    player = Player.objects.create()
    others = [int(f"1{player.pk}"), int(f"{player.pk}1")]
    for _ in range(5):  # more than one round's worth
        Table.objects.create(rule_fields={}, seats=2, unseated=[*others, player.pk])

    delete_data(player)

    assert [table.unseated for table in Table.objects.all()] == [others] * 5
