"""Merging, signing out, downloading and deleting, as the daily, groups and tables show them."""

from datetime import timedelta

import pytest
from django.apps import apps

from dailydeal.daily import chores, days
from dailydeal.daily.models import ChoiceTally, SpentTry
from testkit.cookies import device_of
from testkit.steps import confirm
from tests.accounts.helpers import link_devices, player_of, private_link
from tests.daily.helpers import BEST, LOSS, open_and_play, play, store_deal
from tests.groups.helpers import Circle, rows


@pytest.fixture(autouse=True)
def _a_day_with_a_deal(db, time_machine):
    time_machine.move_to("2030-05-08 12:00 +0000")
    store_deal()


@pytest.fixture
def friend(new_visitor):
    return new_visitor()


def finishers(visitor):
    return int(visitor.get("/board/").data("finishers"))


def start_table(host, *guests):
    host.get("/tables/new/")
    path = host.submit("input[name=name]", name="Hosta", seats=4).path
    for number, guest in enumerate(guests, start=1):
        guest.get(path)
        guest.act("sit", name=f"Guest {number}")
    host.get(path)
    host.act("start")
    return path


def stored_text():
    return str([list(model.objects.values()) for model in apps.get_models()])


def test_a_hand_begun_on_one_device_is_finished_on_the_other(phone, laptop):
    first_move, rest = BEST.split(" ", 1)
    phone.get("/")
    hand = phone.move(first_move).hand
    link_devices(phone, laptop)

    assert laptop.get("/").hand == hand
    play(laptop, rest)
    assert phone.get("/").data("result") == "59"


@pytest.mark.parametrize("link_from_phone", [True, False])
def test_the_earlier_try_stands_and_is_counted_once(phone, laptop, friend, link_from_phone):
    group = Circle(friend)
    group.join(laptop, "Ben")
    open_and_play(phone, LOSS)
    choices_of_one_try = list(ChoiceTally.objects.values_list("line", "count"))
    open_and_play(laptop, BEST)
    assert finishers(friend) == 2

    link_devices(*((phone, laptop) if link_from_phone else (laptop, phone)))

    assert phone.get("/").data("result") == laptop.get("/").data("result") == "-12"
    assert finishers(friend) == 1
    [row] = rows(friend.get(group.path), "#day")
    assert row[:3] == ["1", "Ben", "12 points left in hand"]
    choices = ChoiceTally.objects.filter(count__gt=0).values_list("line", "count")
    assert sorted(choices) == sorted(choices_of_one_try)


def test_days_played_on_different_devices_join_into_one_streak(phone, laptop, time_machine):
    for device in (phone, laptop, phone):
        time_machine.shift(timedelta(days=1))
        store_deal()
        open_and_play(device, LOSS)
    assert phone.page.data("streak") == "1"

    link_devices(phone, laptop)

    assert laptop.get("/").data("streak") == "3"


def test_the_private_link_gives_a_seat_back_and_the_invitation_does_not(phone, laptop, friend):
    table = start_table(friend, phone)
    hand = phone.get(table).hand
    assert hand
    assert not laptop.get(table).hand

    link_devices(phone, laptop)

    assert laptop.get(table).hand == hand


def test_one_player_never_holds_two_hands_at_a_table(phone, laptop, friend):
    table = start_table(friend, phone, laptop)
    hand = laptop.get(table).hand

    link_devices(laptop, phone)

    assert phone.get(table).hand == laptop.get(table).hand == hand
    assert "Guest 1" not in friend.get(table).text("main")


def test_a_signed_out_browser_loses_the_seat_the_group_and_the_second_try(phone, laptop, friend):
    group, table = Circle(phone), start_table(friend, phone)
    link_devices(phone, laptop)
    open_and_play(phone, LOSS)

    confirm(phone, "/you/devices/new-link/")

    assert not laptop.get(table).hand
    assert laptop.get(group.path).status == 404
    assert open_and_play(laptop, BEST).data("result") == "59"
    assert finishers(friend) == 1


def test_a_signed_out_browser_gets_its_counted_try_back_with_the_link(phone, laptop):
    link_devices(phone, laptop)
    open_and_play(phone, LOSS)
    confirm(phone, "/you/devices/new-link/")
    open_and_play(laptop, BEST)

    link_devices(phone, laptop)

    assert laptop.get("/").data("result") == "-12"
    assert finishers(laptop) == 1


def test_deleting_gives_no_second_try_today_and_a_clean_start_tomorrow(phone, time_machine):
    phone.move(phone.get("/").moves[0])
    confirm(phone, "/you/delete/")

    open_and_play(phone, BEST)
    assert finishers(phone) == 0

    time_machine.shift(timedelta(days=1))
    store_deal()
    open_and_play(phone, BEST)
    assert finishers(phone) == 1


def test_the_download_has_everything_of_yours_and_no_secret(phone, friend):
    Circle(friend, nickname="Friendly").join(phone, "Zoë")
    open_and_play(phone, BEST)
    table = start_table(friend, phone)
    friend.act("say", text="Their words")
    phone.get(table)
    phone.act("say", text="My words")
    key = private_link(phone).split("/")[-2]

    response = phone.get("/you/data.json").response
    data = response.json()

    assert response.headers["Content-Disposition"].startswith("attachment")
    assert data["name"] == player_of(phone).name
    assert [(deal["moves"], deal["result"]) for deal in data["daily_deals"]] == [(BEST.split(), 59)]
    assert [(group["name"], group["nickname"]) for group in data["groups"]] == [
        ("The Parkers", "Zoë")
    ]
    assert [seat["your_name"] for seat in data["tables"]] == ["Guest 1"]
    assert [message["text"] for message in data["table_messages"]] == ["My words"]
    for secret in (key, device_of(phone), "Friendly", "Their words"):
        assert secret not in response.text


def test_deleting_leaves_no_trace_and_spoils_nothing(phone, laptop, friend, time_machine):
    group = Circle(phone, nickname="Zebedee")
    group.join(friend, "Ben")
    open_and_play(phone, BEST)
    open_and_play(friend, LOSS)
    table = start_table(phone, friend)
    phone.act("say", text="My words")
    link_devices(phone, laptop)
    link = private_link(phone)
    traces = (player_of(phone).name, "Zebedee", "Hosta", "My words", link.split("/")[-2])
    assert all(trace in stored_text() for trace in traces)

    assert "deleted" in confirm(laptop, "/you/delete/").text("main [role=status]")

    assert not any(trace in stored_text() for trace in traces)
    assert phone.get(link).status == 404
    assert finishers(friend) == 1
    assert [row[1] for row in rows(friend.get(group.path), "#day")] == ["Ben (you)"]
    friend.get(table)
    assert "next" in friend.play_out().actions or friend.page.has("[data-winner]")


def test_the_last_trace_goes_when_the_board_closes(phone, time_machine):
    open_and_play(phone, LOSS)
    confirm(phone, "/you/delete/")
    assert SpentTry.objects.get().device == device_of(phone)
    for ahead in range(1, 10):  # so that the chores have no deal to search for
        store_deal(days.today() + timedelta(days=ahead))

    time_machine.move_to(days.closes_at(days.today()))
    chores.run()

    assert device_of(phone) not in stored_text()


@pytest.mark.parametrize("path", ["/you/data.json", "/you/delete/"])
def test_a_new_visitor_has_nothing_to_download_or_delete(phone, path):
    assert phone.get(path).text("h1") == "A new face"
