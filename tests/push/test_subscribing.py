"""The notifications page, and what becomes of a subscription afterwards."""

import json

import pytest

from accounts.models import Player, Site
from dailydeal.push import subscriptions
from dailydeal.push.models import Subscription
from testkit import steps
from tests.push.browser_keys import BrowserKeys, encoded
from tests.push.helpers import PAGE, SAVE, titles
from tests.push.service import APPLE, GOOGLE
from tests.tables.helpers import CLUBS_ALL_ROUND, send_away, start

GOOD = BrowserKeys(f"https://{GOOGLE}/fcm/send/a:b-c_d").fields
NOT_PUSH_SERVICES = (
    *(f"http://{GOOGLE}/a", f"https://{GOOGLE}:8443/a", f"https://{GOOGLE}.example/a"),
    *(f"https://{GOOGLE}@cards.example/a", f"https://cards.example\\@{GOOGLE}/a"),
    *(f"https://cards.example/{GOOGLE}/a", f"https://cards.example#.{APPLE}/a"),
    *("https://notpush.apple.com/a", "https://sites.google.com/a", "https://127.0.0.1/a"),
    *(f"https://{GOOGLE}/a\n", f"https://{GOOGLE}/a b", f"https://{GOOGLE}/é"),
    f"https://{GOOGLE}/{'a' * 2000}",
)


def link(first, second):
    if not first.get("/you/devices/").has("input[readonly]"):
        first.submit('form[action$="/link/"]')
    steps.confirm(second, steps.shared_link(first))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        *(({"endpoint": each}, "we don’t send to") for each in NOT_PUSH_SERVICES),
        ({"endpoint": ""}, "needs JavaScript"),
        ({"p256dh": encoded(b"\4" + b"\1" * 64)}, "damaged"),
        ({"p256dh": "é"}, "damaged"),
        ({"auth": "AAAA"}, "damaged"),
        ({"time_zone": "../../etc"}, "time zone"),
        ({"hour": "24"}, "not one of"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_subscription_is_refused_with_its_reason(visitor, fields, reason):
    visitor.get(PAGE)

    page = visitor.submit(SAVE, **GOOD | {"time_zone": "UTC"} | fields)

    assert page.status == 400
    assert reason in page.text("main [role=alert]:not(:empty)")
    assert not Player.objects.exists()


def test_turning_on_confirms_leads_back_and_can_be_undone(visitor):
    visitor.get(f"{PAGE}?for=tables&next=/play/")

    page = visitor.submit(SAVE, **GOOD, time_zone="Asia/Tokyo")

    assert "are on" in page.text(".notice--good")
    assert page.has("main a.button--primary[href='/play/']")
    assert Subscription.objects.values_list("for_tables", "time_zone").get() == (True, "")
    assert "are off" in visitor.act("turn-off").text(".notice--good")
    assert not Subscription.objects.exists()


def test_a_renewal_is_checked_too_and_turns_nothing_on(visitor, subscribe):
    form = visitor.get(PAGE).form(SAVE, action="renew", **GOOD)
    assert visitor.send(form).status == 204
    assert not Subscription.objects.exists()

    endpoint = subscribe(visitor)

    assert (
        visitor.submit(SAVE, action="renew", **GOOD | {"endpoint": "https://a.example/a"}).status
        == 400
    )
    assert Subscription.objects.get().endpoint == endpoint


def test_the_way_back_stays_on_this_site(visitor):
    assert not visitor.get(f"{PAGE}?next=//cards.example/").has("main a[href*='example']")


def test_a_browser_that_lost_its_cookies_is_not_notified_twice(new_visitor):
    for visitor in (new_visitor(), new_visitor()):
        visitor.get(f"{PAGE}?for=tables")
        visitor.submit(SAVE, **GOOD)

    assert Subscription.objects.get().device.player == Player.objects.latest("pk")


def test_a_player_has_only_so_many(new_visitor, subscribe, monkeypatch):
    monkeypatch.setattr(subscriptions, "MOST_FOR_A_PLAYER", 2)
    first, *others = (new_visitor() for _ in range(3))
    endpoints = [subscribe(first), subscribe(first)]
    assert Subscription.objects.count() == 1

    for other in others:
        link(first, other)
        endpoints.append(subscribe(other))

    assert set(Subscription.objects.values_list("endpoint", flat=True)) == set(endpoints[2:])


@pytest.fixture
def turn_waiting(new_visitor, stack_deck, subscribe):
    """Cai's two browsers were two players when they subscribed. It has just become Cai's turn."""
    stack_deck(CLUBS_ALL_ROUND)
    _, [_, ben, cai] = start(new_visitor, 3)
    laptop = new_visitor()
    subscribe(cai)
    subscribe(laptop, APPLE)
    link(cai, laptop)
    send_away("Cai")
    ben.move("4C")
    return cai, laptop


def test_linked_browsers_are_each_notified(turn_waiting, send):
    assert titles(send()) == ["Your turn"] * 2


def test_signing_a_browser_out_stops_even_what_was_on_its_way(turn_waiting, send, service):
    cai, _ = turn_waiting
    steps.confirm(cai, "/you/devices/new-link/")

    send()

    assert service.asked == [Subscription.objects.get(service="google").endpoint]
    assert Subscription.objects.count() == 1


def test_deleting_removes_them_all(turn_waiting, send):
    steps.confirm(turn_waiting[1], "/you/delete/")

    assert send() == []
    assert not Subscription.objects.exists()


def test_the_download_says_what_was_asked_for_and_holds_no_key(visitor, subscribe):
    subscribe(visitor, APPLE, hour=7, time_zone="America/Lima")

    assert json.loads(visitor.get("/you/data.json").html)["notifications"] == [
        {
            "service": "apple",
            "language": "en",
            "for_tables": False,
            "reminder_hour": 7,
            "time_zone": "America/Lima",
        }
    ]


def test_the_site_s_key_depends_on_its_database_alone(visitor, settings, monkeypatch):
    key = visitor.get(PAGE).data("key")
    assert key.startswith("BGSjmurpRTpjTjqMnqx9")  # or else every stored subscription is lost

    settings.SECRET_KEY = "another secret key, as after a rotation"
    assert visitor.get(PAGE).data("key") == key
    monkeypatch.setattr(Site, "loaded", Site(label="testsite", secret="another site's"))
    assert visitor.get(PAGE).data("key") != key
