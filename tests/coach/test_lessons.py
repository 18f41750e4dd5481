import pytest

from dailydeal.coach import Judgement, Lesson, Odds, Stakes, Theme, Verdict, explain, reasons_for
from dailydeal.eights import Move
from dailydeal.felt.words import reasons as words
from tests.eights.positions import full_deck, played

NAMES = ["", "Ivy", "Clyde", "Bea"]


def why(hand, better, worse, **options):
    reasons = reasons_for(hand.view(0), Move.parse(better), Move.parse(worse), **options)
    return words.say(reasons[0], NAMES) if reasons else None


def themes(hand, better, worse, **options):
    found = reasons_for(hand.view(0), Move.parse(better), Move.parse(worse), **options)
    return {each.theme for each in found}


def lesson(hand, move, odds):
    judgement = Judgement({Move.parse(each): Odds(*pair) for each, pair in odds.items()})
    return explain(hand.view(0), judgement, Move.parse(move))


def test_a_reason_names_the_cards_that_show_it():
    hand = full_deck("9C 9D 4C 5S / KH QH JH TH", "9H")
    assert why(hand, "9C", "9D") == (
        "Keep the nine of diamonds, your only card in that suit, and you still cover 3 suits."
    )
    assert why(hand, "9D", "9C") is None


def test_a_forced_draw_is_remembered_and_a_free_one_proves_nothing():
    cards, moves = ("3C 8D 2C 2H / KH QH JH", "9C", "6C"), "3C draw 6C"
    assert why(played(full_deck(*cards), moves), "8D:C", "8D:H") == (
        "Ivy had to draw on clubs and still has none, so won’t be able to follow suit next."
    )
    free = played(full_deck(*cards, free_draw=True), moves)
    assert "Ivy" not in why(free, "8D:C", "8D:H", all_normal=False)


def test_a_card_kept_from_a_later_draw_could_be_of_the_suit():
    hand = full_deck("3C 6S 8D 2C 2H / KH QH JH", "9C", "6C 4D 7S")
    hand = played(hand, "3C draw 6C 6S draw draw 7S")
    assert "draw on clubs" not in why(hand, "8D:C", "8D:H")


def test_habits_are_read_only_into_players_who_have_them():
    hand = played(full_deck("KC 8D 7C 2H / 3C 5H 6H", "9C"), "KC 3C")
    assert why(hand, "8D:C", "8D:H").startswith("Ivy plays high cards first and followed with")
    assert "Ivy" not in why(hand, "8D:C", "8D:H", all_normal=False)


def test_a_last_card_is_not_blocked_at_a_high_price_in_points():
    assert Theme.COUNT_THE_OUTS in themes(full_deck("KC 2C KD KH / 3S", "9C"), "KC", "2C")
    assert Theme.COUNT_THE_OUTS not in themes(full_deck("KC 2C 2D 2H / 3S", "9C"), "2C", "KC")


def test_a_last_card_is_not_blocked_with_the_suit_that_its_holder_named():
    hand = full_deck("3C 5H 5D 6H 7H 4H / 8S KH / 4C 8C 9S 9D TS / 5C 5S 6S 7S", "9C")
    named_spades = played(hand, "3C 8S:S 9S 5S")
    named_hearts = played(hand, "3C 8S:H 8C:S 5S")
    assert Theme.COUNT_THE_OUTS in themes(named_spades, "5H", "5D")
    assert Theme.COUNT_THE_OUTS not in themes(named_hearts, "5H", "5D")


def test_a_two_is_played_from_a_short_hand_and_not_always_from_a_long_one():
    rules = {"action_cards": True, "free_draw": True}
    assert why(full_deck("2C 5H / 3S 4S / 6S 7S / 9S TS", "9C", **rules), "2C", "draw") == (
        "After the two of clubs, Ivy must take two cards or answer with a two."
    )
    assert (
        why(full_deck("2C 5H 6H 7H / 3S 4S / 6S 7S / 9S TS", "9C", **rules), "2C", "draw") is None
    )


def test_points_outweigh_a_rank_only_where_every_loser_pays_them():
    cards = ("KC 3C 3D 4H / 5S 6S 7S / 5H 6H 7H", "9C")
    assert Theme.SHED_POINTS in themes(full_deck(*cards, scoring="penalty"), "KC", "3C")
    assert Theme.SHED_POINTS not in themes(full_deck(*cards), "KC", "3C")


def test_a_move_that_is_not_on_offer_is_refused():
    with pytest.raises(ValueError, match="KS is not one of"):
        why(full_deck("2C 3C / KS", "9C"), "2C", "KS")


def test_a_toss_up_has_no_lesson():
    found = lesson(full_deck("2C KC / 3S", "9C"), "2C", {"2C": (0.5, 1), "KC": (0.5, 3)})
    assert found == Lesson(Verdict.EITHER, Move.parse("2C"))


def test_an_error_is_set_against_a_sound_move_that_has_a_reason():
    hand = full_deck("2C 5C KC 4H / 3S 3H 3D 6D", "9C")
    found = lesson(hand, "5C", {"2C": (0.3, 6), "KC": (0.3, 5), "5C": (0.3, 1)})
    assert (found.verdict, str(found.better), str(found.worse)) == (Verdict.DOUBTFUL, "KC", "5C")
    assert found.reason.theme is Theme.SHED_POINTS


def test_a_right_answer_is_set_against_the_habit_that_it_avoided():
    hand = full_deck("2C QC KC 2H 2D / 3S 3H 3D 6D", "9C")
    found = lesson(hand, "2C", {"2C": (0.5, 9), "QC": (0.4, 5), "KC": (0.4, 4)})
    assert (found.verdict, str(found.better), str(found.worse)) == (Verdict.SOUND, "2C", "KC")


def test_the_odds_decide_between_two_true_reasons():
    """The ten is dearer, and the two is the better last card."""
    hand = played(full_deck("TS 3D TD 2D / 3S 5D 7H", "9S"), "TS 3S 3D 5D")
    no_chance = lesson(hand, "2D", {"TD": (0, -2), "2D": (0, -10)})
    better_chance = lesson(hand, "2D", {"TD": (0.5, 8), "2D": (0.37, 0)})
    assert no_chance.reason.theme is Theme.SHED_POINTS
    assert better_chance.reason.theme is Theme.LAST_CARD


def test_a_trifle_is_not_blamed_for_a_great_gap():
    hand = full_deck("5C 6C 4H 2S / 3S 3H 3D 7D", "9C")
    assert lesson(hand, "5C", {"6C": (0.3, 4), "5C": (0.3, 0)}).reason.theme is Theme.SHED_POINTS
    found = lesson(hand, "5C", {"6C": (0.9, 40), "5C": (0.3, 0)})
    assert (str(found.better), found.reason) == ("6C", None)


def test_a_tip_for_the_weaker_move_is_named_with_why_it_loses():
    hand = played(full_deck("TS 3D TD 2D / 3S 5D 7H", "9S"), "TS 3S 3D 5D")
    on_chances = lesson(hand, "TD", {"TD": (0.3, 0), "2D": (0.5, 9)}).outweighed
    assert words.say_outweighed(on_chances, hand.rules).endswith(
        "but here it counts for less: that move goes out 30% of the time, against 50%."
    )
    hand = full_deck("KC 2C KD 2H 2D / 3S 4S 5S 6S", "9C")
    assert Theme.SHED_POINTS in themes(hand, "KC", "2C")
    assert lesson(hand, "KC", {"2C": (0.3, 5), "KC": (0.3, 0)}).outweighed is None
    hand = full_deck("9C 9D 4C 5S / KH QH JH TH", "9H")
    on_points = lesson(hand, "9C", {"9D": (0.3, 5), "9C": (0.31, 0)}).outweighed
    assert words.say_outweighed(on_points, hand.rules) == (
        "“Keep a way out” favours the weaker move, but that goes out 31% of the time, "
        "against 30%, so the points at stake decide."
    )
    assert lesson(hand, "9D", {"9C": (0.4, 5), "9D": (0.3, 0)}).outweighed is None


def test_a_theme_is_silent_at_a_table_where_it_does_not_hold():
    two, three = (
        full_deck(f"9C 9D 4C 5S / KH QH JH TH{more}", "9H") for more in ("", " / 2H 3H 4H 5H")
    )
    assert Theme.WAY_OUT in themes(three, "9C", "9D", stakes=Stakes.WINNER)
    assert Theme.WAY_OUT not in themes(two, "9C", "9D", stakes=Stakes.WINNER)


def test_points_are_no_reason_where_only_going_out_counts():
    hand = full_deck("5C KC 4H 2S / 3S 3H 3D 7D", "9C")
    assert Theme.SHED_POINTS in themes(hand, "KC", "5C", stakes=Stakes.PENALTY)
    assert Theme.SHED_POINTS not in themes(hand, "KC", "5C", stakes=Stakes.GOING_OUT)


@pytest.mark.parametrize(
    ("cards", "better", "worse", "sentence"),
    [
        (
            "5C 5D 4H 2S",
            "5C+5D",
            "5C",
            "Playing them together takes you down to 2 cards, against 3.",
        ),
        ("5C 5D", "5C+5D", "5C!", "That play empties your hand, so you go out at once."),
        (
            "5C 4D",
            "5C!",
            "5C",
            "Going down to one card without calling “Last card” makes you take 2 cards.",
        ),
        ("5C 4D", "5C", "5C!", None),
    ],
)
def test_sets_and_the_call_have_reasons_of_their_own(cards, better, worse, sentence):
    hand = full_deck(f"{cards} / 3S 3H 3D", "9C", sets=True, last_call=True)
    assert why(hand, better, worse) == sentence


def test_every_theme_has_words_of_its_own():
    assert len({words.label(theme) for theme in Theme}) == len(Theme)
    assert len({words.description(theme) for theme in Theme}) == len(Theme)


def test_stored_keys_still_name_their_themes():
    keys = """save-the-eight spend-the-eight last-card way-out long-suit spare-rank shed-points
        count-the-suit count-the-rank count-the-outs keep-the-lead read-the-draw read-the-eight
        read-the-play read-the-named-suit stop-the-leader most-matches fewest-matches
        keep-an-answer"""
    assert set(keys.split()) <= set(Theme)
