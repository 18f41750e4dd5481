import pytest

from dailydeal.groups.models import Group, Member
from testkit.steps import confirm
from testkit.visitor import Form
from tests.accounts.helpers import follow, link_devices, player_of
from tests.daily.helpers import finished_try
from tests.groups.helpers import Circle


def post(visitor, path, **fields):
    """Send a form that the visitor was never shown."""
    token = visitor.get("/groups/").form("main form").fields["csrfmiddlewaretoken"]
    url = str(visitor.http.base_url.join(path))
    return visitor.send(Form(url, {"csrfmiddlewaretoken": token, **fields}))


def test_a_member_leaves(group, ann, ben):
    assert "You’ve left" in confirm(ben, f"{group.path}leave/").text("main")
    assert group.nicknames(ann) == ["Ann"]
    assert ben.get(group.path).status == 404


def test_the_longest_standing_member_succeeds_the_founder(group, ann, ben, stranger):
    group.join(stranger, "Cy")

    assert "Ben has been here longest" in ann.get(f"{group.path}leave/").text("main")
    ann.submit("main form button")
    group.join(ann, "Ann")

    statuses = [each.get(f"{group.path}rename/").status for each in (ben, stranger, ann)]
    assert statuses == [200, 403, 403]


def test_the_last_to_leave_takes_the_group_with_them(group, ann, stranger):
    confirm(ann, f"{group.path}leave/")

    assert not Group.objects.exists()
    assert "no longer works" in stranger.get(group.invitation).text("h1")


@pytest.mark.parametrize(("choice", "invitation"), [({}, 200), ({"replace_link": "on"}, 404)])
def test_the_founder_removes_a_member(group, ann, ben, choice, invitation):
    ann.get(f"{group.path}members/")
    follow(ann, "Remove Ben")
    ann.submit("main form button", **choice)

    assert group.nicknames(ann) == ["Ann"]
    assert ben.get(group.path).status == 404
    assert ben.get(group.invitation).status == invitation


def test_the_founder_replaces_the_link(group, ann, ben, stranger):
    page = confirm(ann, f"{group.path}new-link/")

    assert stranger.get(group.invitation).status == 404
    confirm(stranger, page.values("#link", "value")[0], nickname="Cy")
    assert group.nicknames(ben) == ["Ann", "Ben", "Cy"]


def test_the_founder_renames_the_group(group, ann, ben):
    confirm(ann, f"{group.path}rename/", name="Parkers & Co")

    assert ben.get(group.path).text("h1") == "Parkers & Co"


def test_a_member_changes_their_nickname_to_any_that_is_free(group, ben):
    path = f"{group.path}nickname/"

    assert confirm(ben, path, nickname="ANN").has("#id_nickname_error")
    confirm(ben, path, nickname="BEN")
    assert group.nicknames(ben) == ["Ann", "BEN"]


def test_only_the_founder_runs_the_group(group, ben, stranger):
    before = list(Group.objects.values()), list(Member.objects.values())
    ann_id = Member.objects.get(nickname="Ann").id

    for page in ("rename/", "new-link/", f"members/{ann_id}/remove/"):
        assert post(ben, group.path + page, name="Mine").status == 403
        assert post(stranger, group.path + page, name="Mine").status == 404
    assert (list(Group.objects.values()), list(Member.objects.values())) == before


def test_a_founder_has_no_say_in_another_group(group, ben, stranger):
    other = Circle(stranger, "Office")
    ben_id = Member.objects.get(nickname="Ben").id

    assert post(stranger, f"{other.path}members/{ben_id}/remove/").status == 404
    assert group.nicknames(ben) == ["Ann", "Ben"]


@pytest.mark.parametrize("page", ["", "members/", "nickname/", "leave/"])
def test_a_stranger_learns_nothing(group, stranger, page):
    real = stranger.get(group.path + page)
    imagined = stranger.get(f"/groups/{10**30}/{page}")

    assert real.status == imagined.status == 404
    assert real.text("main") == imagined.text("main")


def test_markup_in_a_name_is_plain_text(ann, ben, new_visitor):
    markup = '"><img src=x>{{7*7}}'
    group = Circle(ann, markup, markup)
    assert markup in new_visitor().get(group.invitation).text("h1")
    group.join(ben, f"{markup}2")
    finished_try(player_of(ann))

    for page in ("", "members/", "leave/", "rename/", "../"):
        assert markup in ann.get(group.path + page).text("main")
        assert not ann.page.has("img")


def test_merged_players_keep_every_group_and_the_earlier_membership_in_a_shared_one(
    group, ann, ben
):
    office = Circle(ann, "Office")

    link_devices(ben, ann)

    assert group.nicknames(ben) == office.nicknames(ben) == ["Ann"]
    assert ben.get(f"{group.path}rename/").status == 200


def test_deleting_your_data_leaves_every_group(group, ann, ben):
    Circle(ann, "Only me")

    confirm(ann, "/you/delete/")

    assert group.nicknames(ben) == ["Ben"]
    assert Group.objects.get().name == "The Parkers"
