"""What linking a browser, deleting a player and downloading their data do at a table."""

import json

from django.core.serializers.json import DjangoJSONEncoder

from accounts import personal_data
from dailydeal.tables import chores
from dailydeal.tables.models import Table
from tests.accounts.helpers import delete_data
from tests.tables.helpers import (
    BEN_GOES_OUT,
    CLUBS_ALL_ROUND,
    erase,
    follow_link_of,
    gather,
    open_table,
    player_named,
    seated,
    start,
)


def test_a_device_link_gives_a_new_browser_the_seat(new_visitor):
    address, [_, ben] = start(new_visitor)
    other_browser = new_visitor()
    assert not other_browser.get(address).hand

    follow_link_of("Ben", other_browser)

    assert other_browser.get(address).hand == ben.page.hand
    assert other_browser.page.moves


def test_linking_brings_a_browser_s_seats_and_messages_along(new_visitor):
    address, [_, ben] = start(new_visitor)
    cards = ben.act("say", text="Hello").hand
    laptop = new_visitor()
    open_table(laptop, name="Benjamin")

    follow_link_of("Benjamin", ben)

    assert laptop.get(address).hand == cards
    assert "Hello" in laptop.page.text(".message[data-own]")


def test_someone_who_sat_down_twice_is_left_with_one_seat_and_stays_host(new_visitor):
    address, [chat_app, _] = gather(new_visitor)

    follow_link_of("Ben", chat_app)

    assert seated(chat_app.get(address)) == ["Ben"]
    assert "add-bot" in chat_app.page.actions


def test_mid_game_their_second_seat_goes_to_a_bot(new_visitor, stack_deck):
    stack_deck(CLUBS_ALL_ROUND)
    address, [_, ben, cai] = start(new_visitor, 3)

    follow_link_of("Cai", ben)

    assert ben.get(address).hand == cai.page.hand
    assert ben.page.moves
    assert "Carmen" in ben.page.text("#seat-1")


def test_a_deleted_player_s_name_and_words_go_and_the_rest_play_on(new_visitor, stack_deck):
    stack_deck(CLUBS_ALL_ROUND)
    address, [_, ben, cai] = start(new_visitor, 3)
    ben.act("say", text="Forget me")

    erase("Ben")

    assert cai.get(address).moves
    assert "Ben" not in cai.page.text()
    assert "Forget me" not in cai.page.text()
    assert not ben.get(address).hand


def test_with_every_person_away_the_bots_wait(new_visitor, stack_deck):
    stack_deck(CLUBS_ALL_ROUND)
    address, [ana, _, cai] = start(new_visitor, 3)
    ana.act("hand-over")
    cai.act("hand-over")

    erase("Ben")
    assert ana.get(address).pile == ("9C", "C")

    assert ana.act("take-back").moves


def test_a_table_goes_with_its_last_person(new_visitor):
    gather(new_visitor, 1)

    erase("Ana")

    assert not Table.objects.exists()


def test_the_download_has_their_seats_and_messages_but_no_card_or_link(new_visitor):
    _, [ana, ben] = start(new_visitor)
    ana.act("say", text="Mine")
    ben.act("say", text="Theirs")

    data = personal_data.export(player_named("Ana"))

    assert [seat["your_name"] for seat in data["tables"]] == ["Ana"]
    assert [message["text"] for message in data["table_messages"]] == ["Mine"]
    table, text = Table.objects.get(), json.dumps(data, cls=DjangoJSONEncoder)
    assert table.current_hand["seed"] not in text
    assert table.code not in text


def test_a_host_deleted_mid_game_is_replaced(new_visitor):
    address, [_, _, cai] = start(new_visitor, 3)

    erase("Ana")

    assert cai.get(address).text("h1") == "Ben’s table"


def test_no_bot_is_credited_with_a_deleted_player_s_win(new_visitor, stack_deck):
    stack_deck(BEN_GOES_OUT)
    address, [ana, ben] = start(new_visitor, length="short")
    ben.move("9D")

    erase("Ben")

    assert "A former player wins the game" in ana.get(address).text("#table-end")
    assert "A former player won" in ana.get("/tables/").text(".table-list")
    ana.get(address)
    assert "Carmen" in ana.act("rematch").text("#seat-1")


def test_nor_blamed_for_their_resignation(new_visitor):
    address, [ana, ben] = start(new_visitor)
    ben.act("resign")

    erase("Ben")

    assert "A former player resigned." in ana.get(address).text("#table-ended")


def test_their_bot_has_a_name_if_the_rest_play_on(three):
    address, [ana, _, cai] = three
    cai.act("resign")
    erase("Ben")
    ana.get(address)

    ana.act("play-on")

    assert [place.name for place in Table.objects.get().seating] == ["Ana", "Carmen", "Tito"]


def test_the_chores_wake_a_bot_that_a_crash_left_to_move(new_visitor, stack_deck):
    stack_deck(CLUBS_ALL_ROUND)
    address, [_, _, cai] = start(new_visitor, 3)
    delete_data(player_named("Ben"))  # Nothing follows the commit.
    assert not cai.get(address).moves

    chores.run()

    assert cai.get(address).moves


def test_the_chores_begin_a_rematch_that_a_crash_left_agreed(new_visitor, stack_deck):
    stack_deck(BEN_GOES_OUT)
    _, [_, ben] = start(new_visitor, length="short")
    ben.move("9D")
    ben.act("rematch")
    delete_data(player_named("Ana"))
    assert Table.objects.get().game_number == 1

    chores.run()

    assert Table.objects.get().game_number == 2


def test_a_request_for_a_seat_is_downloaded_follows_a_link_and_is_deleted(new_visitor):
    address, [ana] = gather(new_visitor, 1)
    ana.act("add-bot")
    ana.act("start")
    eve, laptop = new_visitor(), new_visitor()
    eve.get(address)
    eve.act("ask-for-seat", name="Eve")
    open_table(laptop, name="Evelyn")

    follow_link_of("Evelyn", eve)
    assert "stop-asking" in laptop.get(address).actions
    assert personal_data.export(player_named("Evelyn"))["seats_asked_for"] == [{"your_name": "Eve"}]

    erase("Evelyn")
    assert "Eve" not in ana.get(address).text("#table-sheets").split()
    assert "admit" not in ana.page.actions


def test_a_seated_player_who_links_a_browser_that_asked_for_a_seat_gets_no_second(new_visitor):
    address, [ana] = gather(new_visitor, 1)
    ana.act("add-bot")
    ana.act("start")
    phone = new_visitor()
    phone.get(address)
    phone.act("ask-for-seat", name="Annie")

    follow_link_of("Ana", phone)

    assert "admit" not in ana.get(address).actions
