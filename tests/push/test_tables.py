"""Who is called back to a table, when, and in what words."""

import re
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from dailydeal.push.models import Notification
from dailydeal.tables.models import Place, Table
from tests.push.helpers import opens_the_table, titles
from tests.tables.helpers import (
    CLUBS_ALL_ROUND,
    gather,
    look,
    move_on,
    play_until,
    send_away,
    start,
)


@pytest.fixture
def game(new_visitor, stack_deck, subscribe):
    """Ben is to move. Cai comes next, has notifications on, and is away."""
    stack_deck(CLUBS_ALL_ROUND)
    address, players = start(new_visitor, 3)
    subscribe(players[2])
    look(address, players)
    send_away("Cai")
    return address, players


def test_whoever_is_away_is_told_of_their_turn_once_and_of_no_card(game, send, service):
    address, [_, ben, _] = game
    assert send() == []

    ben.move("4C")

    assert service.asked == []
    [message], [push] = send(), service.accepted
    assert message == {
        "title": "Your turn",
        "body": "It’s your move in the game with Ana and Ben.",
        "path": address,
        "tag": push.headers["Topic"],
        "lang": "en",
    }
    assert (push.headers["Urgency"], push.headers["TTL"]) == ("high", "3600")
    assert push.claims["sub"] == "https://cards.example"
    assert not re.search(address.split("/")[2], str(push.headers))
    ben.act("say", text="Cai?")
    assert send(minutes=5) == []
    assert not Notification.objects.exists()


def test_a_slow_table_s_notification_is_kept_for_as_long_as_the_table_waits(game, send, service):
    Table.objects.update(pace="slow")
    game[1][1].move("4C")

    send(hours=8)

    assert service.accepted[0].headers["TTL"] == str(40 * 60 * 60)


def test_a_move_that_is_undone_takes_its_notification_along(game, send):
    with transaction.atomic():
        move_on(Table.objects.get(), Place.objects.get(name="Ben").player_id, "4C")
        assert Notification.objects.exists()
        transaction.set_rollback(True)

    assert send() == []


def test_nothing_goes_to_someone_who_is_looking(game, send):
    opens_the_table("Cai")
    game[1][1].move("4C")

    assert [send(seconds=seconds) for seconds in (0, 20, 20, 20)] == [[]] * 4
    assert not Notification.objects.exists()


def test_someone_who_only_seemed_to_be_looking_is_told_once_they_have_gone(game, send):
    opens_the_table("Cai")
    game[1][1].move("4C")
    assert send() == []

    Place.objects.filter(name="Cai").update(here_until=timezone.now() + timedelta(seconds=30))

    assert send(seconds=20) == []
    assert titles(send(seconds=10)) == ["Your turn"]


@pytest.mark.parametrize("since", ["moved", "drew", "handed over", "another resigned", "deleted"])
def test_nothing_goes_that_is_no_longer_true(game, send, since):
    address, [ana, ben, cai] = game
    ben.move("4C")
    look(address, [ana, cai])

    {
        "moved": lambda: cai.move("6C"),
        "drew": lambda: cai.move("draw"),
        "handed over": lambda: cai.act("hand-over"),
        "another resigned": lambda: ana.act("resign"),
        "deleted": Table.objects.all().delete,
    }[since]()
    send_away("Cai")

    assert send() == []
    assert not Notification.objects.exists()


@pytest.fixture
def lobby(new_visitor, stack_deck, subscribe):
    stack_deck(CLUBS_ALL_ROUND)
    address, players = gather(new_visitor, 3)
    endpoints = [subscribe(player) for player in players]
    look(address, players)
    opens_the_table("Ana")
    send_away("Ben")
    send_away("Cai")
    players[0].act("start")
    look(address, players)
    return players, endpoints


def test_the_start_is_told_to_those_who_missed_it_in_one_notification_each(lobby, send, service):
    _, [_, ben, cai] = lobby
    send_away("Ana")

    assert titles(send()) == ["Your table has started"] * 2
    assert {push.endpoint: push.message["body"] for push in service.accepted} == {
        ben: "It’s your move in the game with Ana and Cai.",
        cai: "The cards are dealt for your game with Ana and Ben.",
    }


def test_a_turn_replaces_the_news_of_the_start(lobby, send, service):
    [_, ben, _], [_, _, cai] = lobby
    service.answers[cai].append((500, {}))
    send()

    ben.move("4C")

    assert titles(send() + send(minutes=5)) == ["Your turn"]


def test_a_browser_that_wants_only_the_reminder_hears_nothing_of_tables(game, subscribe, send):
    _, [_, ben, cai] = game
    form = cai.get("/you/notifications/").form("#notifications", daily="on", time_zone="UTC")
    del form.fields["tables"]
    cai.send(form)

    ben.move("4C")

    assert send() == []


def test_the_longest_names_still_fit_in_a_push(game, send):
    Place.objects.exclude(name="Cai").update(name="👨‍👩‍👧‍👦" * 100)
    game[1][1].move("4C")

    assert titles(send()) == ["Your turn"]


@pytest.mark.parametrize(("pace", "waiting"), [("slow", ["1"]), ("live", [])])
def test_a_slow_table_calls_everyone_to_deal_the_next_hand(
    new_visitor, stack_deck, subscribe, send, pace, waiting
):
    stack_deck(CLUBS_ALL_ROUND)
    address, players = start(new_visitor, 3, pace=pace)
    cai = players[2]
    subscribe(cai)
    play_until("[value=next]", address, players)
    send_away("Cai")

    assert cai.get("/rules/").values("[data-your-turn]", "data-your-turn") == waiting
    bodies = [message["body"] for message in send()]
    assert bodies == ["The hand with Ana and Ben is over. Deal the next one."] * len(waiting)
