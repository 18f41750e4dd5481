"""Something else happens between two steps of one request."""

import pytest
from django.db import connection

from dailydeal.felt.moves import StaleMove
from dailydeal.tables.changes import chat, stand_ins
from dailydeal.tables.changes.saving import change
from dailydeal.tables.models import Table
from tests.tables.helpers import (
    BEN_GOES_OUT,
    erase,
    gather,
    move_on,
    open_table,
    seated,
)


def just_before(marker, interruption):
    """Runs `interruption` once, ahead of the first query that holds `marker`."""
    waiting = [interruption]

    def interrupt(execute, sql, *arguments):
        if waiting and marker in sql:
            waiting.pop()()
        return execute(sql, *arguments)

    return connection.execute_wrapper(interrupt)


@pytest.fixture
def alone_with_a_bot(new_visitor):
    address, [ana] = gather(new_visitor, 1)
    ana.act("add-bot")
    ana.act("start")
    return address, ana


def test_a_table_deleted_while_it_is_being_read_is_not_found(alone_with_a_bot, new_visitor):
    address, _ = alone_with_a_bot

    with just_before("tables_place", lambda: erase("Ana")):
        assert new_visitor().get(address).status == 404


def test_a_table_deleted_during_a_move_is_not_found(alone_with_a_bot):
    _, ana = alone_with_a_bot

    with just_before("SAVEPOINT", lambda: erase("Ana")):
        assert ana.move(ana.page.moves[0]).status == 404


def test_a_table_deleted_while_it_is_being_listed_is_left_out(alone_with_a_bot):
    _, ana = alone_with_a_bot
    Table.objects.update(turn=1)

    with just_before('"tables_place"."table_id" IN (%s)', lambda: erase("Ana")):
        assert not ana.get("/tables/").has(".table-list")


def test_someone_deleted_while_sitting_down_sits_as_a_new_player(new_visitor):
    address, _ = gather(new_visitor, 1)
    ben = new_visitor()
    open_table(ben, "Benjamin")
    ben.get(address)

    with just_before("SAVEPOINT", lambda: erase("Benjamin")):
        ben.act("sit", name="Ben")

    assert seated(ben.page) == ["Ben", "Ana"]
    connection.check_constraints()


def test_someone_deleted_while_opening_a_table_hosts_it_as_a_new_player(visitor):
    open_table(visitor, "Benjamin")
    visitor.get("/tables/new/")

    with just_before("SAVEPOINT", lambda: erase("Benjamin")):
        visitor.submit("input[name=name]", name="Ben")

    assert "add-bot" in visitor.page.actions
    connection.check_constraints()


def test_someone_deleted_during_their_move_does_not_make_it(three):
    seen = Table.objects.get()
    ben = seen.seating[1].player_id

    erase("Ben")

    with pytest.raises(StaleMove):
        move_on(seen, ben, "draw")


def test_a_seat_taken_back_during_a_move_is_not_played_by_its_bot(three):
    _, [_, _, cai] = three
    cai.act("hand-over")
    seen = Table.objects.get()
    _, ben_id, cai_id = (place.player_id for place in seen.seating)

    change(Table.objects.get(), stand_ins.take_back, cai_id)
    move_on(seen, ben_id, "4C")

    assert Table.objects.get().turn == 2


def test_a_message_sent_during_a_move_is_not_undone_by_it(three):
    seen = Table.objects.get()
    ana, ben, _ = (place.player_id for place in seen.seating)
    version = seen.version

    chat.say(seen, ana, "Hurry up")
    move_on(seen, ben, "4C")

    table = Table.objects.get()
    assert (table.chat_version, table.version) == (version + 1, version + 2)
    assert table.turn == 2


def test_a_table_that_loses_a_chair_while_it_is_being_read_shows_the_new_game(three, stack_deck):
    address, [ana, ben, cai] = three
    cai.act("resign")
    ana.get(address)
    ana.act("rematch")
    ben.get(address)
    stack_deck(BEN_GOES_OUT)

    with just_before("tables_place", lambda: ben.act("rematch")):
        page = ana.get(address)

    assert (page.data("players"), sorted(page.hand)) == ("2", ["2S", "8C", "KS"])
