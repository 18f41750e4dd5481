"""A form that is sent again acts once, and reports its success again."""

import pytest

from accounts.models import Device, Player
from testkit.steps import confirm
from tests.accounts.helpers import follow, link_devices, player_of, private_link

BUTTON = "main form button"


@pytest.fixture
def double_tap(new_visitor):
    """The browser drops the first answer, cookies and all, and shows the second."""

    def double_tap(visitor, between=lambda: None):
        form, dropped = visitor.page.form(BUTTON), new_visitor()
        dropped.http.cookies.update(visitor.http.cookies)
        dropped.send(form)
        between()
        return visitor.send(form).text("main [role=status]")

    return double_tap


def test_deleting(phone, double_tap):
    private_link(phone)
    phone.get("/you/delete/")

    assert "Your data is deleted" in double_tap(phone)
    assert "signed out" not in phone.page.text("main")


def test_an_old_deletion_spares_the_player_who_came_after(phone):
    private_link(phone)
    form = phone.get("/you/delete/").form(BUTTON)
    phone.send(form)
    private_link(phone)

    phone.send(form)

    assert player_of(phone) is not None


def test_a_deletion_asked_for_before_a_merge_deletes_the_player_they_became(phone, laptop):
    private_link(phone)
    form = phone.get("/you/delete/").form(BUTTON)
    link_devices(laptop, phone)

    assert "deleted" in phone.send(form).text("main [role=status]")
    assert not Player.objects.exists()


def test_replacing_the_link(phone, double_tap):
    keys = []
    private_link(phone)
    phone.get("/you/devices/new-link/")

    assert "new link" in double_tap(phone, lambda: keys.append(player_of(phone).link_key))
    assert keys == [player_of(phone).link_key]


@pytest.mark.parametrize("which", ["Sign out this browser", "Sign out browser 2"])
def test_signing_out(phone, laptop, double_tap, which):
    link_devices(phone, laptop)
    phone.get("/you/devices/")
    follow(phone, which)

    assert "Signed out" in double_tap(phone)
    assert Device.objects.count() == 1


def test_following_a_link(phone, laptop, double_tap):
    confirm(laptop, "/you/name/", name="Brave Otter 42")
    laptop.get(private_link(phone))

    assert "You’re in" in double_tap(laptop)
    assert player_of(laptop) == Player.objects.get()
