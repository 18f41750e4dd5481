"""A browser that has lost its player is told so, and shown the way back."""

import pytest

from testkit.steps import confirm
from tests.accounts.helpers import follow, link_devices, player_of, private_link
from tests.daily.helpers import LOSS, open_and_play, store_deal
from tests.groups.helpers import Circle

PAGES = ["/", "/you/", "/you/devices/", "/record/", "/groups/"]


@pytest.fixture
def phone(db, new_visitor):
    store_deal()
    return new_visitor()


@pytest.fixture
def laptop(phone, new_visitor):
    """The same player as the phone."""
    laptop = new_visitor()
    link_devices(phone, laptop)
    return laptop


def pages_that_tell(visitor):
    return [path for path in PAGES if "signed out" in visitor.get(path).text("main")]


@pytest.mark.parametrize("cause", ["/you/devices/new-link/", "/you/delete/"])
def test_only_the_other_browser_is_told(phone, laptop, cause):
    confirm(laptop, cause)

    assert pages_that_tell(phone) == PAGES
    assert pages_that_tell(laptop) == []


def test_a_newcomer_is_told_nothing(phone):
    assert pages_that_tell(phone) == []


def test_the_table_warns_of_an_uncounted_try_and_leads_back_in(phone, laptop):
    open_and_play(phone, LOSS)
    confirm(phone, "/you/devices/new-link/")

    assert "Uncounted: a second try." in laptop.get("/").text("main")
    follow(laptop, "Sign back in")
    laptop.submit("main form button", link=private_link(phone))
    laptop.submit("main form button")

    assert player_of(laptop) == player_of(phone)
    assert pages_that_tell(laptop) == []


def test_playing_as_someone_new_ends_the_telling(phone, laptop):
    confirm(phone, "/you/devices/new-link/")
    open_and_play(laptop, "7H")

    assert pages_that_tell(laptop) == []


def test_a_newcomer_whose_first_action_was_refused_is_told_nothing(phone, new_visitor):
    group = Circle(new_visitor(), nickname="Ann")

    assert confirm(phone, group.invitation, nickname="Ann").has("#id_nickname_error")
    assert pages_that_tell(phone) == []
