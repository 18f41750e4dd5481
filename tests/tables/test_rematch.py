import pytest

from dailydeal.tables.models import Table
from tests.tables.helpers import BEN_GOES_OUT, forge, gather, look, start, winners


@pytest.fixture
def finished(new_visitor, stack_deck):
    stack_deck(BEN_GOES_OUT)
    address, [ana, ben] = start(new_visitor, length="short")
    ben.move("9D")
    ana.get(address)
    return address, [ana, ben]


def test_a_rematch_begins_when_everyone_agrees(finished):
    address, [ana, ben] = finished

    assert "Waiting for Ben" in ana.act("rematch").text("#rematch-status")
    assert "Ana wants a rematch" in ben.get(address).text("#rematch-status")
    assert winners(ben.page) == [1]

    page = ben.act("rematch")

    assert (winners(page), page.hand) == ([], ["9D"])
    assert Table.objects.get().outcomes == []


def test_a_proposed_rematch_shows_in_your_tables_and_the_title(finished):
    address, [ana, ben] = finished
    assert "rematch" not in ben.get("/tables/").text(".table-list")

    ana.act("rematch")

    assert "Join the rematch?" in ben.get("/tables/").text(".table-list")
    assert ben.get(address).text("title").startswith("Rematch?")
    assert ana.page.text("title").startswith("Ana’s table")
    assert "waiting for Ben" in ana.get("/tables/").text(".table-list")


def test_agreeing_twice_is_still_one_vote(finished):
    _, [ana, _] = finished
    form = ana.page.form("[value=rematch]")

    ana.send(form)

    assert winners(ana.send(form)) == [1]


def test_nothing_sent_in_one_game_counts_in_the_next(new_visitor, stack_deck):
    stack_deck(BEN_GOES_OUT)
    address, [ana, ben] = start(new_visitor, length="short")
    old_move, old_resignation = ben.page.move_form("9D"), ben.page.form("[value=resign]")
    ben.send(old_move)
    old_vote = ana.get(address).form("[value=rematch]")
    ana.send(old_vote)
    ben.act("rematch")

    assert ben.send(old_move).hand == ["9D"]
    assert ben.send(old_resignation).hand == ["9D"]
    ben.move("9D")
    ana.send(old_vote)
    assert winners(ben.act("rematch")) == [1]


def test_bots_always_agree(new_visitor, stack_deck):
    stack_deck(BEN_GOES_OUT)
    _, [ana] = gather(new_visitor, 1, length="short")
    ana.act("add-bot")
    ana.act("start")

    ana.act("rematch")

    assert Table.objects.get().game_number == 2


def test_there_is_none_mid_game_or_after_a_resignation(new_visitor):
    address, [ana, ben] = start(new_visitor)
    assert "can only follow" in forge(ana, "rematch", game=1)

    ben.act("resign")
    look(address, [ana, ben])

    assert "rematch" not in ana.page.actions + ben.page.actions
    assert "can only follow" in forge(ana, "rematch", game=1)
