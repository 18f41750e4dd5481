import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dailydeal.eights import PRESETS
from dailydeal.felt.moves import StaleMove
from dailydeal.tables.changes import stand_ins
from dailydeal.tables.changes.saving import change
from dailydeal.tables.models import Table
from tests.tables.helpers import (
    BEN_GOES_OUT,
    BEN_WINS_A_HAND,
    CLUBS_ALL_ROUND,
    forge,
    gather,
    look,
    move_on,
    play_until,
    start,
    winners,
)


def test_the_host_deals_so_the_next_seat_leads(three):
    _, [ana, ben, cai] = three

    assert ben.page.moves
    assert not ana.page.moves
    assert not cai.page.moves


def test_everyone_sees_a_move_from_their_own_seat(three):
    address, [ana, ben, cai] = three

    ben.move("4C")
    look(address, [ana, cai])

    assert {player.page.pile for player in (ana, ben, cai)} == {("4C", "C")}
    assert set(cai.page.hand) == {"6C", "7C", "KD"}
    assert cai.page.text("title").startswith("Your turn")
    assert not ben.page.text("title").startswith("Your turn")


def test_htmx_gets_the_fragment_with_its_next_form(three):
    _, [_, ben, _] = three

    page = ben.move("draw", htmx=True)

    assert "<html" not in page.html
    assert ben.move("4C", htmx=True).pile == ("4C", "C")


def test_the_same_draw_sent_twice_draws_one_card(three):
    _, [_, ben, _] = three
    draw = ben.page.move_form("draw")

    ben.send(draw)
    page = ben.send(draw)

    assert len(page.hand) == 4
    assert "moved on" in page.text("#remark")


def test_of_two_moves_read_from_the_same_table_one_is_made(three):
    first, second = Table.objects.get(), Table.objects.get()
    ben = first.seating[1].player_id

    move_on(first, ben, "draw")

    with pytest.raises(StaleMove):
        move_on(second, ben, "4C")


def test_a_seat_handed_to_a_bot_during_a_move_is_played(three):
    seen = Table.objects.get()
    _, ben, cai = (place.player_id for place in seen.seating)

    change(Table.objects.get(), stand_ins.hand_to_bot, cai)
    move_on(seen, ben, "4C")

    assert Table.objects.get().turn == 0


def test_nobody_can_move_for_another_seat(three, new_visitor):
    address, [ana, ben, _] = three
    stranger = new_visitor()
    stranger.get("/tables/new/")
    stranger.get(address)
    move = {"move": "4C", "step": ben.page.move_form("4C").fields["step"], "seat": 1}

    assert "not your turn" in forge(ana, **move)
    assert "Only its players" in forge(stranger, **move)
    assert ben.get(address).pile == ("9C", "C")


@pytest.mark.parametrize("move", ["KS", "AH", "8H:X", "", "\x00", "pass"])
def test_a_bad_move_changes_nothing_and_says_why(three, move):
    _, [_, ben, _] = three
    before = Table.objects.get().version

    page = ben.submit("[value='4C']", move=move)

    assert page.text("#remark")
    assert page.moves
    assert Table.objects.get().version == before


def test_next_hand_deals_once_however_many_tap_it(new_visitor, stack_deck):
    stack_deck(BEN_WINS_A_HAND)
    address, [ana, ben] = start(new_visitor)
    assert "not over yet" in forge(ana, "next", step=Table.objects.get().step)
    ben.move("9D")
    ana.get(address)

    ben.act("next")
    dealt = Table.objects.get().step
    ana.act("next")

    assert Table.objects.get().step == dealt
    assert ana.page.moves  # The deal has moved on to Ben.


def test_someone_who_was_away_can_read_how_the_last_hand_ended(new_visitor, stack_deck):
    stack_deck(BEN_WINS_A_HAND)
    address, [ana, ben] = start(new_visitor)
    ben.move("9D")
    ben.act("next")

    page = ana.get(address)

    assert "Ben went out" in page.text("#last-hand")
    assert "12 points" in page.text("#last-hand")
    assert "king of spades" in page.values("#last-hand .felt-spread > *", "aria-label")
    assert not page.has("#last-hand [data-card]")


@pytest.mark.parametrize("preset", PRESETS)
def test_two_people_and_a_bot_play_a_game_to_its_end(new_visitor, preset):
    address, players = gather(new_visitor, rules=preset, length="short")
    players[0].act("add-bot", level="easy")
    players[0].act("start")

    play_until("[data-winner]", address, players)

    assert len(winners(players[0].page)) == 1
    assert winners(players[1].page) == winners(players[0].page)
    assert "next" not in players[0].page.actions


def test_a_move_and_a_look_read_the_table_and_its_seats_once(three):
    address, [ana, ben, _] = three
    a_look = ["accounts_device", "tables_place", "tables_table"]
    a_move = [*a_look, "push_subscription"]  # whether the next player wants to be told

    for request, tables in (
        (lambda: ben.move("4C", htmx=True), a_move),
        (lambda: ana.get(address, htmx=True), a_look),
    ):
        with CaptureQueriesContext(connection) as queries:
            request()

        read = [query["sql"].partition(" FROM ")[2].split(" ")[0] for query in queries]
        assert sorted(filter(None, read)) == sorted(tables)


def test_a_run_of_forced_draws_is_one_request(new_visitor, stack_deck):
    stack_deck({"hands": [["2C"], ["KS"]], "starter": "9C", "stock": ["4H", "5H", "6C", "7H"]})
    address, [ana, ben] = start(new_visitor, rules="classic")

    page = ben.move("draw", htmx=True)

    assert set(page.hand) == {"KS", "4H", "5H", "6C"}
    assert "6C" in page.moves
    assert "3 cards" in ana.get(address).text("#log")


def test_the_menus_are_sent_again_only_when_the_game_ends(new_visitor, stack_deck):
    stack_deck(CLUBS_ALL_ROUND)
    _, [_, ben, _] = start(new_visitor, 3)
    assert not ben.move("4C", htmx=True).has("#table-menu, #resign")

    stack_deck(BEN_GOES_OUT)
    _, [_, ben] = start(new_visitor, length="short")
    assert "Open a new table" in ben.move("9D", htmx=True).text("#table-menu")
