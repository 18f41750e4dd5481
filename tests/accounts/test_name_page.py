import pytest

from accounts.models import Player
from testkit.steps import confirm
from tests.accounts.helpers import private_link


def test_a_player_picks_one_of_the_names_on_offer(visitor):
    private_link(visitor)
    offered = visitor.get("/you/name/").values("input[name=name]", "value")

    page = visitor.submit("main form button", name=offered[3])

    assert page.text("h1") == Player.objects.get().name == offered[3]


def test_stray_case_and_spaces_give_the_same_name(visitor):
    assert confirm(visitor, "/you/name/", name=" brave  OTTER 42").text("h1") == "Brave Otter 42"


@pytest.mark.parametrize("name", ["", "<b>Ann</b>", "Play the 8H", "Brave Otter 69", "Brave\0"])
def test_a_typed_name_never_reaches_the_board(visitor, name):
    private_link(visitor)
    before = Player.objects.get().name

    assert confirm(visitor, "/you/name/", name=name).has("[role=alert]")
    assert Player.objects.get().name == before
