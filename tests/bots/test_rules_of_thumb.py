import pytest

from dailydeal.bots import Level, choose
from tests.bots.helpers import choices
from tests.eights.positions import position


def test_normal_keeps_its_eight():
    assert choices("normal", position("8C 2C KD / 3H", "9C")) == {"2C"}


def test_normal_turns_the_pile_to_its_longest_suit():
    assert choices("normal", position("KC 9H 2H 3H / 3S", "9C")) == {"9H"}
    assert choices("normal", position("8C 4D 2H 3H / 3S", "9C")) == {"8C:H"}


def test_normal_sheds_high_cards_first():
    assert choices("normal", position("2C KC 7C / 3S", "9C")) == {"KC"}


def test_easy_wastes_its_eight_some_of_the_time():
    assert choices("easy", position("8C 2C KC / 3H", "9C")) == {"8C:C", "2C", "KC"}


@pytest.mark.parametrize("level", Level)
class TestEveryLevel:
    def test_stacks_a_two(self, level):
        cards = ("2C KD 4S / 2H 5D 6S / 9S 9H 9D", "9C", "3D 4D 7D 3S 3H 4H 5H 6H 7H")
        hand = position(*cards, action_cards=True, free_draw=True).after("2C")
        assert choices(level, hand, seeds=3) == {"2H"}

    def test_aims_a_queen_at_a_player_who_is_nearly_out(self, level):
        cards = ("QC KC 5C 4D / 3H / 9S 9H 9D 4S", "9C", "3D 6D 7D 3S 4H 5H 6H 7H")
        assert choices(level, position(*cards, action_cards=True), seeds=3) == {"QC"}

    def test_keeps_its_own_wild_rank_in_countdown(self, level):
        cards = ("5H 8C KD / 3H 4H 6S 7S", "9C", "3D 4D 6D 7D 3S")
        hand = position(*cards, counts=[5, 4], scoring="countdown")
        assert choices(level, hand, seeds=3) == {"8C"}

    def test_names_a_suit_for_a_starter_eight(self, level):
        hand = position("2C 4S / 3D 5D", "8H", "5H", starter_eight="name")
        assert choices(level, hand, seeds=3) == {":D"}


def test_a_bot_needs_a_level_a_view_and_a_move():
    hand = position("2C / 3C", "9C")
    assert str(choose(" Sharp ", hand.view(0), 1)) == "2C"
    with pytest.raises(ValueError, match="level must be"):
        choose("expert", hand.view(0), 1)
    with pytest.raises(ValueError, match="no move"):
        choose("easy", hand.view(1), 1)
    with pytest.raises(TypeError, match="view"):
        choose("easy", hand, 1)
