"""A slow table's rematch waits two days for an answer, so it asks for one."""

import pytest
from django.urls import reverse

from dailydeal.push.models import Notification
from tests.push.helpers import opens_the_table
from tests.tables.helpers import BEN_GOES_OUT, CLUBS_ALL_ROUND, look, send_away, start


@pytest.fixture
def finish(new_visitor, stack_deck, subscribe):
    """Ben resigns a game for three. Ana and Cai have notifications on, and are away."""

    def finish(pace="slow"):
        stack_deck(CLUBS_ALL_ROUND)
        address, [ana, ben, cai] = start(new_visitor, 3, pace=pace)
        ben.act("resign")
        subscribe(ana)
        subscribe(cai)
        look(address, [ana, cai])
        send_away("Cai")
        return address, [ana, ben, cai]

    return finish


def test_whoever_has_yet_to_answer_is_asked_once(finish, send):
    address, [ana, ben, _] = finish()
    assert send() == []

    ana.act("rematch")
    send_away("Ana")

    assert [(it["title"], it["body"], it["path"]) for it in send()] == [
        ("Join the rematch?", "Ana wants a rematch.", address)
    ]
    ben.act("rematch")
    assert send(minutes=5) == []


def test_a_live_table_asks_nobody(finish, send):
    _, [ana, _, _] = finish("live")

    ana.act("rematch")

    assert send(minutes=5) == []


@pytest.mark.parametrize("since", ["agreed", "declined", "withdrawn", "played on", "seen"])
def test_nobody_is_asked_who_need_not_be(finish, send, stack_deck, since):
    address, [ana, _, cai] = finish()
    ana.act("rematch")
    assert Notification.objects.count() == 1
    cai.get(address)
    if since == "agreed":
        stack_deck(BEN_GOES_OUT)  # It begins, for the two of them.

    {
        "agreed": lambda: cai.act("rematch"),
        "declined": lambda: cai.act("decline"),
        "withdrawn": lambda: ana.act("decline"),
        "played on": lambda: ana.act("play-on"),
        "seen": lambda: opens_the_table("Cai"),
    }[since]()

    assert "Join the rematch?" not in [message["title"] for message in send(minutes=5)]
    assert not Notification.objects.exists()


def test_the_setting_says_that_it_covers_a_rematch(visitor):
    said = visitor.get(reverse("push:notifications")).text("#notifications")
    assert "someone at a move-a-day table wants a rematch" in said
