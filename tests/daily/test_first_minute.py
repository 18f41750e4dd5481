"""What a newcomer is told, and the warm-up hand."""

import pytest

from accounts.models import Player
from dailydeal.bots import Level, choose
from dailydeal.daily.playing.warm_up import STEPS, WarmUp
from dailydeal.daily.tree import PLAYER_SEAT
from dailydeal.eights import Move
from tests.daily.helpers import NEW_TREE, open_and_play


def test_a_first_visit_gives_the_goal_the_scoring_and_that_the_first_try_counts(visitor, today):
    page = visitor.get("/")
    goal, scoring, stakes = (line.text() for line in page.all("#welcome li"))
    assert "Empty your hand" in goal
    assert "an eight costs 50" in scoring
    assert "Your first try counts" in stakes
    assert page.values(".felt-heading a", "href") == ["/warm-up/"]


def test_someone_who_has_played_is_not_welcomed_again(visitor, today):
    open_and_play(visitor, "7H", "/deal/2027-03-01/")
    assert not visitor.get("/").has("#welcome")
    assert visitor.page.has("#table-help a[href='/warm-up/']")


def test_a_new_deal_says_how_hard_it_is_and_how_the_bots_play(visitor, new_deal):
    page = visitor.get("/")
    assert page.text("[data-difficulty]").lower() == NEW_TREE.difficulty
    assert "highest from their longest suit" in page.text("#table-help")
    assert "your own counts against you" in page.text("#table-help")


def test_an_old_deal_claims_neither(visitor, today):
    page = visitor.get("/")
    assert not page.has("[data-difficulty]")
    assert "they play at Sharp" in page.text("#table-help")


def by_the_stated_habits(view):
    """The help's words, as a move."""
    plain = [card for card in view.cards if str(card)[0] != "8"]

    def preference(card):
        length = sum(other.suit == card.suit for other in plain)
        return length, "A23456789TJQK".index(str(card)[0]), "CDHS".index(str(card)[1])

    if fitting := [move.card for move in view.legal_moves if move.card in plain]:
        return str(max(fitting, key=preference))
    return f"name {max(plain, key=preference).suit}" if plain else None


def test_the_stated_habits_are_how_the_bots_play():
    checked = 0
    for turn in list(NEW_TREE.opening.subtree())[1:]:
        hand = NEW_TREE.hand_at(turn.parent).after(Move.parse(turn.move))
        for reply in map(Move.parse, turn.replies):
            if reply.card and (expected := by_the_stated_habits(hand.view(hand.turn))):
                assert expected == (str(reply) if reply.suit is None else f"name {reply.suit}")
                checked += 1
            hand = hand.after(reply)
    assert checked > 100


@pytest.mark.parametrize("htmx", [False, True])
def test_the_warm_up_is_won_by_following_it_and_stores_nothing(visitor, htmx):
    page = visitor.get("/warm-up/")
    tips = set()
    for step in STEPS:
        tips.add(page.text("#tip"))
        assert page.has("[data-pointed-at]")
        page = visitor.move(step.move, htmx=htmx)
    assert len(tips) == len(STEPS)
    assert "Went out: 19 points" in page.text("#table-end")
    assert page.values("#table-end a", "href") == ["/"]
    assert not Player.objects.exists()


def test_in_the_warm_up_the_others_keep_to_their_habits():
    for done, step in enumerate(STEPS):
        hand = WarmUp(done).hand.after(Move.parse(step.move))
        for reply in step.replies.split():
            assert str(choose(Level.NORMAL, hand.view(hand.turn), 0)) == reply
            hand = hand.after(Move.parse(reply))
        assert hand.outcome or hand.turn == PLAYER_SEAT


@pytest.mark.parametrize("done", range(len(STEPS) + 1))
def test_any_other_move_in_the_warm_up_is_explained_and_changes_nothing(visitor, done):
    before = visitor.get(f"/warm-up/?step={done}")
    taught = [step.move for step in STEPS[done : done + 1]]
    for move in {*before.moves, "AH", "junk"}.difference(taught):
        page = visitor.send(before.form("#move", move=move))
        assert page.text("#remark") not in ("", "None")
        assert page.hand == before.hand


@pytest.mark.parametrize("step", ["99", "-1", "x", "%00", "9" * 5000])
def test_a_bad_step_begins_the_warm_up_again(visitor, step):
    assert "Step 1 of" in visitor.get(f"/warm-up/?step={step}").text("main")
