from dailydeal.eights import Outcome

from .positions import played, position


def blocked(hands, **rules):
    hand = position(hands, "9C", **rules)
    return hand.after_all(["pass"] * hand.players).outcome


def test_going_out_scores_the_other_hands():
    assert position("2C / 8H AS / KD KD", "9C").after("2C").outcome == Outcome(0, False, (71, 0, 0))


def test_a_blocked_hand_scores_the_differences():
    assert blocked("TH 2H / 5D / KD QD / KS QS JS AS") == Outcome(1, True, (0, 48, 0, 0))


def test_a_shared_lowest_hand_scores_nothing():
    assert blocked("5D / 2H 3H / KD") == Outcome(None, True, (0, 0, 0))
    assert blocked("KD / KH / 5D") == Outcome(2, True, (0, 0, 10))


def test_a_tie_goes_to_fewer_cards_and_then_to_the_earlier_seat():
    assert blocked("2H 3H / 5D / KD", break_ties=True) == Outcome(1, True, (0, 5, 0))
    assert blocked("KD / 5D / 5H", break_ties=True).winner == 1


def test_a_play_starts_the_count_of_passes_again():
    assert played(position("2D / 3C KH", "9C"), "pass 3C pass").outcome is None


def test_penalty_scoring_charges_each_seat_its_own_cards():
    hand = position("2C / 8H AS / KD", "9C", scoring="penalty")
    assert hand.after("2C").outcome == Outcome(0, False, (0, 51, 10))
    assert blocked("KD / 5D", scoring="penalty") == Outcome(1, True, (10, 5))


def test_a_hand_is_blocked_at_a_thousand_moves():
    hand = position("2C KD / 3C KH", "9C", reshuffle=True)
    while not hand.outcome:
        hand = hand.after(hand.legal_moves()[0])
    assert (hand.move_count, hand.outcome.blocked) == (1000, True)
