import pytest

from accounts.models import Player
from dailydeal.groups import membership
from dailydeal.groups.models import Group, Member
from dailydeal.http import limits
from testkit.steps import confirm
from tests.groups.helpers import Circle


def test_a_founder_gets_a_link_that_lets_others_in(group, ann, stranger):
    page = group.join(stranger, "  Zoë\u202e ")

    assert page.path == group.path
    assert group.nicknames(ann) == ["Ann", "Zoë"]
    assert "The Parkers 2 members · you’re Zoë" in stranger.get("/groups/").text("main")


def test_a_preview_of_the_invitation_joins_nobody_and_names_no_member(group, stranger):
    page = stranger.get(group.invitation)

    assert page.text("h1") == "The Parkers"
    assert "Ann" not in page.text("main")
    assert Player.objects.count() == Member.objects.count() == 1


def test_joining_twice_changes_nothing(group, ann, stranger):
    form = stranger.get(group.invitation).form("main form button", nickname="Cy")
    stranger.send(form)

    assert stranger.send(form).path == stranger.get(group.invitation).path == group.path
    assert group.nicknames(ann) == ["Ann", "Cy"]


@pytest.mark.parametrize("nickname", ["Ann", " ann", "A\u200bnn", "ＡＮＮ", "\u2066Ann\u2069"])
def test_nobody_can_pass_for_another_member(group, stranger, nickname):
    page = group.join(stranger, nickname)

    assert "has that nickname" in page.text("#id_nickname_error")
    assert Member.objects.count() == 1


@pytest.mark.parametrize(
    ("typed", "field", "reason"),
    [
        ({"name": "\u3164", "nickname": "Ann"}, "name", "Type a name"),
        ({"name": "x" * 41, "nickname": "Ann"}, "name", "at most 40"),
        ({"name": "Office", "nickname": "x" * 25}, "nickname", "at most 24"),
    ],
)
def test_a_bad_name_is_explained_and_nothing_typed_is_lost(visitor, typed, field, reason):
    page = confirm(visitor, "/groups/", **typed)

    assert reason in page.text(f"#id_{field}_error")
    assert page.values("main input[type=text]", "value") == list(typed.values())
    assert not Player.objects.exists()


@pytest.mark.parametrize("key", ["x" * 26, "%00", "x" * 5000])
def test_a_dead_invitation_says_so(group, stranger, key):
    page = stranger.get(f"/join/{key}/")

    assert page.status == 404
    assert "no longer works" in page.text("h1")


def test_an_invitation_in_capitals_works(group, stranger):
    key = group.invitation.split("/")[-2]

    assert stranger.get(f"/join/{key.upper()}%20").text("h1") == "The Parkers"


def test_a_full_group_says_so(group, ben, stranger, monkeypatch):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 2)

    assert "full: it has 2 members" in group.join(stranger, "Cy").text("[role=alert]")
    assert Member.objects.count() == 2


def test_a_player_in_too_many_groups_can_neither_join_nor_found(group, stranger, monkeypatch):
    monkeypatch.setattr(membership, "MAX_GROUPS_PER_PLAYER", 1)
    Circle(stranger, "Office")

    assert "Leave one first" in group.join(stranger, "Cy").text("[role=alert]")
    assert "Leave one first" in confirm(stranger, "/groups/", name="B", nickname="C").text("main")
    assert Group.objects.count() == 2


def test_founding_and_joining_are_rate_limited(group, stranger, monkeypatch):
    monkeypatch.setattr(limits, "NEW_GROUPS", limits.Limit("groups", 0, limits.HOUR))
    monkeypatch.setattr(limits, "GROUP_JOINS", limits.Limit("members", 0, limits.HOUR))

    assert confirm(stranger, "/groups/", name="Office", nickname="Cy").status == 429
    assert group.join(stranger, "Cy").status == 429
