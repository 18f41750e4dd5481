from .positions import legal, played, position, refusal, text


def test_a_card_follows_suit_or_rank():
    hand = position("9D 4C KH / 2S", "9C")
    assert legal(hand) == "4C 9D"
    assert refusal(hand, "KH") == (
        "The king of hearts doesn’t fit. You need a club, a nine or an eight."
    )
    assert refusal(hand, "2S") == "You don’t hold the two of spades."


def test_the_order_of_legal_moves_is_pinned():
    hand = position("9S 8D KC 2C / 2S", "9C", "4H", free_draw=True)
    assert legal(hand) == "2C KC 8D:C 8D:D 8D:H 8D:S 9S draw"


def test_a_move_leaves_the_old_hand_as_it_was():
    hand = position("9D 4C / 2S", "9C")
    hand.after("9D")
    assert hand == position("9D 4C / 2S", "9C")
    assert text(hand.cards(0)) == "4C 9D"


def test_an_eight_names_the_suit_to_follow():
    hand = position("8H 2C / 3H 4S 8D", "9C").after("8H:S")
    assert (str(hand.suit), hand.named) == ("S", True)
    assert legal(hand) == "8D:C 8D:D 8D:H 8D:S 4S"
    assert refusal(hand, "3H") == "The three of hearts doesn’t fit. You need a spade or an eight."


def test_card_and_suit_are_one_move():
    hand = position("8H 2C / 3H", "9C")
    assert refusal(hand, "8H") == "Name a suit to go with the eight of hearts."
    assert refusal(hand, ":S") == "A suit is named only with a wild card."
    assert refusal(hand, "2C:S") == "The two of clubs isn’t wild here, so it names no suit."


def test_a_last_eight_names_no_suit():
    hand = position("8H / 3H", "9C")
    assert legal(hand) == "8H"
    assert refusal(hand, "8H:S") == "Your last card names no suit."
    assert refusal(hand.after("8H"), "3H") == "This hand is over."


def test_twin_cards_are_one_move_and_are_played_one_at_a_time():
    hand = position("5C 5C / 6C 7C", "9C")
    assert legal(hand) == "5C"
    assert text(hand.after("5C").cards(0)) == "5C"
    assert played(hand, "5C 6C 5C").outcome.winner == 0
