from dataclasses import replace

from dailydeal.eights import PRESETS, Hand
from dailydeal.felt.cast import NAMES
from dailydeal.felt.words.cards import card_name
from dailydeal.felt.words.reasons import say_advice
from dailydeal.http import limits
from tests.eights.positions import full_deck
from tests.solo.helpers import hand_over, new_game, play_until, resume, sets_cookie, table_of


def test_a_hint_gives_a_move_and_its_reason_and_changes_nothing(visitor):
    game = play_until(new_game(), lambda game: len(game.view.legal_moves) > 1)
    before = resume(visitor, game)

    page = visitor.act("hint")

    assert card_name(game.hint().move.card) in page.text("#remark")
    assert say_advice(game.hint(), ["", *NAMES]) in page.text("#remark")
    assert table_of(page) == table_of(before)
    assert not sets_cookie(page)


def test_a_hint_does_not_depend_on_hidden_cards():
    def hint(theirs, stock):
        hands = [["9D", "4C", "8H", "KC"], theirs]
        hand = Hand.from_cards(PRESETS["classic"], hands, "9C", stock, dealer=1)
        return replace(new_game(players=2), hand=hand).hint()

    assert hint(["2D", "3D"], ["5S", "6S"]) == hint(["5S", "6S"], ["2D", "3D"])


def test_a_hint_unloads_an_eight_for_points_but_not_in_a_game_of_one_hand():
    def hint(goal):
        game = replace(new_game(players=2, goal=goal), hand=full_deck("8H 2C 3D 4S / KS", "9C"))
        return str(game.hint().move.card)

    assert (hint(None), hint("hand")) == ("8H", "2C")


def test_there_is_no_hint_once_the_hand_is_over(visitor):
    page = resume(visitor, play_until(new_game(), hand_over))
    assert "hint" not in page.actions

    page = visitor.submit("button[value=next]", action="hint")

    assert page.text("#remark") == "The hand is over."


def test_hints_are_limited_but_play_goes_on(visitor, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "HINTS", limits.Limit("hints", 1, 10**9))
    resume(visitor, new_game())

    assert visitor.act("hint").status == 200
    assert visitor.act("hint").status == 429
    assert visitor.move(visitor.get("/play/").moves[0]).status == 200
