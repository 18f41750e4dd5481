"""Which player a browser is, and what cannot change that."""

from datetime import timedelta

import pytest
from django.core import signing
from django.db import OperationalError
from django.test import Client, RequestFactory
from django.utils.crypto import salted_hmac

from accounts.browsers import OLD_SESSION_SALT
from accounts.cookies import full_name
from accounts.identity import current_player, device_id, ensure_player
from accounts.models import Device, Player, Site
from accounts.names import is_generated
from dailydeal.http import limits
from testkit.cookies import cookie_of, device_of
from testkit.steps import confirm
from tests.accounts.helpers import (
    belongings,
    link_devices,
    player_of,
    private_link,
    put_cookie,
    settle_in,
)

pytestmark = pytest.mark.django_db


def test_the_first_page_sets_a_long_lived_cookie_and_makes_no_query(
    client, django_assert_num_queries
):
    with django_assert_num_queries(0):
        cookie = client.get("/privacy/").cookies[full_name("visitor")]

    assert cookie["max-age"] == timedelta(days=400).total_seconds()
    assert cookie["httponly"]
    assert cookie["samesite"] == "Lax"


@pytest.mark.parametrize("path", ["/you/", "/you/name/", "/you/devices/", "/groups/"])
def test_reading_a_page_makes_no_player(visitor, path):
    assert visitor.get(path).status == 200
    assert not Player.objects.exists()


def test_each_visit_starts_the_400_days_again(visitor, time_machine):
    time_machine.move_to("2030-05-01 12:00 +0000")
    private_link(visitor)
    name = player_of(visitor).name

    for _ in range(3):
        time_machine.shift(timedelta(days=399))
        assert visitor.get("/you/").text("h1") == name


def test_nothing_depends_on_the_secret_key(visitor, settings):
    before = settle_in(visitor)
    settings.SECRET_KEY = "another" * 10

    assert belongings(visitor) == before


def test_another_database_at_the_same_address_displaces_nothing(visitor, monkeypatch):
    before = settle_in(visitor)
    form = visitor.get("/you/name/").form("main form button", name="Brave Otter 42")

    with monkeypatch.context() as demo:
        demo.setattr(Site, "loaded", None)
        assert visitor.get("/you/").text("h1") == "A new face"
        assert settle_in(visitor, theme="light") != before

    assert belongings(visitor) == before
    assert visitor.send(form).text("h1") == "Brave Otter 42"


def test_another_app_on_the_host_displaces_nothing_and_keeps_its_own(visitor):
    before = settle_in(visitor)
    form = visitor.get("/you/name/").form("main form button", name="Brave Otter 42")
    theirs = {"sessionid": "x" * 32, "csrftoken": "y" * 32, "game": "chess", "look": "light"}
    for name, value in theirs.items():
        put_cookie(visitor, name, value)

    assert belongings(visitor) == before
    assert visitor.send(form).text("h1") == "Brave Otter 42"
    assert {name: visitor.http.cookies[name] for name in theirs} == theirs


def test_the_late_answer_to_another_first_request_displaces_nobody(visitor, new_visitor):
    slow_tab = new_visitor()
    slow_tab.get("/you/devices/")
    private_link(visitor)
    name = player_of(visitor).name

    visitor.http.cookies.update(slow_tab.http.cookies)

    assert visitor.get("/you/").text("h1") == name


def test_a_player_whose_first_answer_was_lost_is_still_that_player(visitor):
    private_link(visitor)
    del visitor.http.cookies[full_name("player")]

    assert visitor.get("/you/").text("h1") == Player.objects.get().name
    assert cookie_of(visitor, "player")


def test_a_move_to_https_keeps_everything_under_names_that_no_subdomain_can_set(visitor, settings):
    before = settle_in(visitor)
    settings.HTTPS = True

    assert belongings(visitor) == before

    host_only = [cookie for cookie in visitor.http.cookies.jar if cookie.secure]
    assert "__Host-player-testsite" in [cookie.name for cookie in host_only]
    for cookie in host_only:
        assert cookie.name.startswith("__Host-")
        assert (cookie.path, cookie.domain_specified) == ("/", False)


def test_on_https_a_cookie_that_a_subdomain_planted_loses(client, new_visitor, settings):
    planter = new_visitor()
    private_link(planter)
    settings.HTTPS = True
    client.post("/you/name/", {"name": "Brave Otter 42"})

    client.cookies["player-testsite"] = cookie_of(planter, "player")

    assert "Brave Otter 42" in client.get("/you/").text


@pytest.mark.parametrize("shape", ["{id}", "{id}-", "{id}-{id}"])
def test_a_device_id_opens_nothing(phone, laptop, shape):
    link_devices(phone, laptop)
    assert device_of(phone) in laptop.get("/you/devices/").html
    confirm(phone, "/you/devices/new-link/")
    token = shape.format(id=device_of(phone))

    for name, value in [("player", f"{token}.1."), ("visitor", token)]:
        laptop.http.cookies.clear()
        put_cookie(laptop, full_name(name), value)
        assert laptop.get("/you/").text("h1") == "A new face"


def test_nor_does_it_with_the_sites_keys_and_database(phone, laptop):
    link_devices(phone, laptop)
    device = device_of(phone)
    proof = salted_hmac("device", device, Site.current().secret, algorithm="sha256").hexdigest()
    session = signing.dumps({"device": device}, salt=OLD_SESSION_SALT)

    for name, value in [(full_name("player"), f"{device}-{proof[:32]}.1."), ("sessionid", session)]:
        laptop.http.cookies.clear()
        put_cookie(laptop, name, value)
        assert laptop.get("/you/").text("h1") == "A new face"


@pytest.mark.parametrize("junk", ["", "x", "a:b:c" * 9, ".1."])
def test_browsers_with_the_same_junk_for_a_cookie_are_not_one_player(new_visitor, junk):
    for visitor in (new_visitor(), new_visitor()):
        for name in ("visitor", "player"):
            put_cookie(visitor, full_name(name), junk)
        private_link(visitor)

    assert Player.objects.count() == 2


def test_a_post_from_another_site_cannot_replace_a_cookie():
    response = Client(enforce_csrf_checks=True).post("/you/devices/link/")

    assert response.status_code == 403
    assert not response.cookies


def test_the_site_is_named_once_and_read_once(monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(Site, "loaded", None)
    name = full_name("player")
    monkeypatch.setattr(Site, "loaded", None)

    with django_assert_num_queries(1):
        assert full_name("player") == full_name("player") == name


def test_a_process_that_has_never_reached_the_database_says_so_and_sets_nothing(
    visitor, monkeypatch
):
    def away(*args, **kwargs):
        raise OperationalError("connection refused")

    before = settle_in(visitor)
    with monkeypatch.context() as trouble:
        trouble.setattr(Site, "loaded", None)
        trouble.setattr(Site.objects, "get_or_create", away)
        page = visitor.get("/play/")

    assert (page.status, page.text("h1")) == (503, "Please try again")
    assert "set-cookie" not in page.response.headers
    assert belongings(visitor) == before


def test_a_player_is_made_once_and_then_found_in_one_query(django_assert_num_queries):
    request = RequestFactory().post("/")
    assert current_player(request) is None

    player = ensure_player(request)

    assert is_generated(player.name)
    with django_assert_num_queries(1):
        assert ensure_player(request) == player
    assert Device.objects.get().id == device_id(request)


def test_new_players_are_limited_but_known_ones_play_on(new_visitor, monkeypatch):
    monkeypatch.setattr(limits, "NEW_PLAYERS", limits.Limit("new players", 1, limits.HOUR))
    known, late = new_visitor(), new_visitor()
    private_link(known)

    assert confirm(late, "/you/devices/").status == 429
    assert confirm(known, "/you/name/", name="Brave Otter 42").status == 200
    assert Device.objects.get().id == device_of(known)


def test_the_largest_old_and_new_games_and_a_neighbours_do_not_shut_a_browser_out(server):
    with server.visitor() as visitor:
        before = settle_in(visitor)
        for name in ("game", "game-2ndsite", "game-3rdsite"):
            visitor.http.cookies[name] = "x" * 4000

        assert belongings(visitor) == before
