import pickle

from .positions import played, position, text


def test_a_view_holds_nothing_of_the_hidden_cards():
    one = played(position("2C KD / 3H 4H / 5C 6S", "9C", "7H 7C TS JS"), "2C draw draw 7C")
    other = played(position("2C KD / QD AS / 8D 8S", "9C", "JD 7C 4S 3S"), "2C draw draw 7C")
    for seat in (0, None):
        assert one.view(seat) == other.view(seat)
        assert pickle.dumps(one.view(seat)) == pickle.dumps(other.view(seat))
    assert one.view(1) != other.view(1)


def test_only_the_drawer_sees_a_drawn_card():
    hand = position("2D / 3D", "9C", "4H 5H").after("draw")
    assert [text(hand.view(seat).history[0].cards) for seat in (0, 1, None)] == ["4H", "", ""]
    assert hand.view(1).history[0].drew == 1


def test_only_the_seat_to_move_has_moves():
    hand = position("2C / 3C", "9C")
    assert [text(hand.view(seat).legal_moves) for seat in (0, 1, None)] == ["2C", "", ""]
    assert hand.view(0).why_not("2C") is None
    assert hand.view(1).why_not("3C") == "It is not your turn."


def test_every_hand_is_shown_once_it_is_over():
    hand = position("2C / 3C KD", "9C")
    assert hand.view(None).shown is None
    assert [text(cards) for cards in hand.after("2C").view(None).shown] == ["", "3C KD"]
