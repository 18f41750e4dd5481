"""A browser that comes back with the cookies that 1.0.0 gave it."""

import json
from pathlib import Path

import pytest

from accounts.cookies import full_name
from accounts.models import Device, Player
from testkit.steps import confirm
from tests.accounts.helpers import belongings, link_devices, private_link, put_cookie
from tests.hosting.keep_release import KEYS, RELEASES

KEPT = json.loads(Path(RELEASES, "1.0.0", "browser.json").read_text())
COOKIES = KEPT["regular"]["cookies"]
DEVICE = "3bd5b3276f3015bb4fd0f78ca86a0585"
NAME = "Misty Finch 47"
WRONG_KEY = "a wrong key" * 5
NOBODY = "A new face"


@pytest.fixture(autouse=True)
def _the_site_as_it_was(db, settings, time_machine):
    time_machine.move_to(KEPT["made_at"] + 60)
    settings.SECRET_KEY = KEYS["SECRET_KEY"]
    Device.objects.create(id=DEVICE, player=Player.objects.create(name=NAME))


@pytest.fixture
def returning(new_visitor):
    """Whatever else happens to this browser, its old cookies are neither set nor deleted."""

    def leaves_old_cookies_alone(response):
        names = {header.partition("=")[0] for header in response.headers.get_list("set-cookie")}
        assert not names & COOKIES.keys()

    visitor = new_visitor()
    visitor.http.event_hooks["response"].append(leaves_old_cookies_alone)
    for name, value in COOKIES.items():
        put_cookie(visitor, name, value)
    return visitor


def assert_has_everything(visitor):
    hand, *pile, _ = KEPT["regular"]["seen"]["game"]
    found = belongings(visitor)
    assert (found["name"], found["theme"]) == (NAME, "dark")
    assert (sorted(found["game"][0]), list(found["game"][1])) == (sorted(hand), pile)


def name_of(visitor):
    return visitor.get("/you/").text("h1")


def test_one_page_carries_everything_over_and_then_no_key_or_app_matters(returning, settings):
    returning.get("/privacy/")

    settings.SECRET_KEY = WRONG_KEY
    for name in COOKIES:
        put_cookie(returning, name, "x" * 32)

    assert_has_everything(returning)
    assert Device.objects.get().id == DEVICE


def test_a_rotated_key_opens_them_from_the_fallbacks(returning, settings):
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = WRONG_KEY, [settings.SECRET_KEY]
    assert_has_everything(returning)

    settings.SECRET_KEY_FALLBACKS = []
    assert_has_everything(returning)


def test_a_first_visit_under_a_wrong_key_loses_nothing(returning, settings):
    settings.SECRET_KEY = WRONG_KEY
    assert name_of(returning) == NOBODY
    assert not returning.get("/play/").moves

    settings.SECRET_KEY = KEYS["SECRET_KEY"]

    assert_has_everything(returning)


def test_what_was_done_under_a_wrong_key_joins_the_player_when_it_is_put_right(returning, settings):
    settings.SECRET_KEY = WRONG_KEY
    confirm(returning, "/groups/", name="The office", nickname="Ana")
    assert name_of(returning) != NAME

    settings.SECRET_KEY = KEYS["SECRET_KEY"]

    assert_has_everything(returning)
    assert "The office" in returning.get("/groups/").text("main")
    assert Player.objects.count() == Device.objects.count() == 1


def test_a_browser_signed_out_under_a_wrong_key_stays_out(returning, settings):
    Player.objects.update(link_key="k" * 26)
    settings.SECRET_KEY = WRONG_KEY
    confirm(returning, f"/link/{'k' * 26}/")
    [this] = returning.get("/you/devices/").values("[aria-label='Sign out this browser']", "href")
    confirm(returning, this)

    settings.SECRET_KEY = KEYS["SECRET_KEY"]

    assert name_of(returning) == NOBODY


@pytest.mark.parametrize("earlier", [None, "the session of another app"])
def test_a_session_that_turns_up_later_takes_nobody_over(visitor, earlier):
    if earlier:
        put_cookie(visitor, "sessionid", earlier)
    confirm(visitor, "/you/name/", name="Brave Otter 42")

    put_cookie(visitor, "sessionid", COOKIES["sessionid"])

    assert name_of(visitor) == "Brave Otter 42"
    assert Player.objects.count() == 2


def test_the_cookies_of_another_app_are_passed_over(returning):
    for name in COOKIES:
        put_cookie(returning, name, "x" * 32)

    assert name_of(returning) == NOBODY
    assert returning.move(returning.get("/play/").moves[0]).status == 200


def test_two_first_requests_are_given_the_same_cookie(returning, new_visitor):
    tab = new_visitor()
    tab.http.cookies.update(returning.http.cookies)

    given = [each.get("/you/").response.cookies[full_name("player")] for each in (returning, tab)]

    assert given[0] == given[1]


def test_the_older_game_does_not_come_back(returning):
    before = belongings(returning)
    after = returning.move(returning.page.moves[0])

    assert belongings(returning)["game"] == (after.hand, after.pile) != before["game"]


@pytest.mark.parametrize("cause", ["/you/delete/", "/you/devices/new-link/"])
def test_a_deleted_or_signed_out_player_does_not_come_back(returning, laptop, cause):
    link_devices(returning, laptop)
    confirm(laptop, cause)
    assert name_of(returning) == NOBODY

    del returning.http.cookies[full_name("player")]

    assert name_of(returning) == NOBODY


@pytest.mark.parametrize("shape", ["{id}", "{id}-", "{id}-{id}"])
def test_its_device_id_which_other_devices_saw_opens_nothing(visitor, shape):
    put_cookie(visitor, full_name("player"), f"{shape.format(id=DEVICE)}.1.")

    assert name_of(visitor) == NOBODY


@pytest.mark.parametrize("another_page_first", [False, True])
def test_a_page_left_open_across_the_upgrade_still_works(returning, another_page_first):
    if another_page_first:
        private_link(returning)
    fields = {"csrfmiddlewaretoken": COOKIES["csrftoken"], "name": "Brave Otter 42"}

    assert returning.http.post("/you/name/", data=fields).status_code == 302
    assert Player.objects.get().name == "Brave Otter 42"
