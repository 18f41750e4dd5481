from .positions import legal, played, position, refusal, text


def test_you_draw_until_a_card_fits_and_then_must_play_it():
    hand = position("2D / 3D", "9C", "4H 5C 6C")
    assert refusal(hand, "pass") == "You can’t pass while you may still draw."
    assert (legal(hand), legal(hand.after("draw"))) == ("draw", "draw")
    hand = played(hand, "draw draw")
    assert (hand.turn, legal(hand)) == (0, "5C")
    assert refusal(hand, "draw") == "You hold a card that fits, so you must play."


def test_the_last_card_of_the_stock():
    assert legal(position("2D / 3D", "9C", "5C").after("draw")) == "5C"
    hand = position("2D / 3D", "9C", "5H").after("draw")
    assert (legal(hand), refusal(hand, "draw")) == ("pass", "The stock is empty.")


def test_free_draw_lets_you_draw_but_not_pass_while_a_card_fits():
    hand = position("2C / 3D", "9C", "5C 6H", free_draw=True)
    assert legal(hand.after("draw")) == "2C 5C draw"
    hand = played(hand, "draw draw")
    assert refusal(hand, "pass") == "You can’t pass while you hold a card that fits."


def test_a_draw_limit_is_for_each_turn():
    hand = played(position("2D / 3D", "9C", "4H 5H 6H 7H", draw_limit=3), "draw draw draw")
    assert (legal(hand), refusal(hand, "draw")) == ("pass", "You may draw only 3 cards a turn.")
    assert legal(hand.after("pass")) == "draw"


def test_passes_with_stock_left_do_not_block():
    hand = position("2D / 3D", "9C", "4H 5H 6H", draw_limit=1)
    assert played(hand, "draw pass draw pass draw pass").outcome is None
    assert played(hand, "draw pass draw pass draw pass pass").outcome.blocked


def test_a_reshuffle_takes_the_pile_less_its_top_card():
    hand = played(position("2C KD / 3C KH", "9C", reshuffle=True), "2C 3C draw")
    assert str(hand.top) == "3C"
    assert sorted(map(str, (*hand.cards(0), *hand.stock))) == ["2C", "9C", "KD"]
    assert hand.view(1).history[-1].reshuffled


def test_a_pile_of_one_card_makes_no_stock():
    hand = position("2D / 3D", "9C", reshuffle=True)
    assert played(hand, "pass pass").outcome.blocked
    assert text(hand.stock) == ""
