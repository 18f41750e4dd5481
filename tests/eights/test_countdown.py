from functools import partial

from dailydeal.eights import PRESETS, Hand, Outcome

from .positions import legal, played, position

countdown = partial(position, scoring="countdown")


def test_your_count_is_the_size_of_your_hand():
    assert Hand.deal(PRESETS["countdown"], 3, 0, 1, counts=[8, 1, 4]).hand_sizes == (8, 1, 4)


def test_your_count_is_wild_for_you_alone():
    hand = countdown("5H 8D KD / 5D 8S 3H", "9C", counts=[5, 7])
    assert legal(hand) == "5H:C 5H:D 5H:H 5H:S"
    assert legal(hand.after("5H:S")) == "8S"


def test_a_wild_action_card_has_no_other_effect():
    hand = countdown("2H KD / AS KH / 4S", "9C", "3D", counts=[2, 1, 8], action_cards=True)
    hand = played(hand, "2H:S AS:S")
    assert (hand.owed, hand.turn) == (0, 2)


def test_while_cards_are_owed_a_two_is_only_a_two():
    hand = countdown("2C KD / 2H KH", "9C", "3D", counts=[8, 2], action_cards=True).after("2C")
    assert (legal(hand), hand.after("2H").owed) == ("2H", 4)


def test_only_eights_are_buried():
    assert str(countdown("KD / KH", "5C", "3D 4D", counts=[5, 5]).top) == "5C"
    assert str(countdown("KD / KH", "8C", "3D 4D", counts=[5, 5]).top) == "3D"


def test_there_are_no_points():
    assert countdown("2C / KH", "9C").after("2C").outcome == Outcome(0, False, (0, 0))
    assert played(countdown("2D / KH", "9C"), "pass pass").outcome == Outcome(None, True, (0, 0))
