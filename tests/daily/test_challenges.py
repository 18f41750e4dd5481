import pytest
from django.utils.http import int_to_base36

from accounts.models import Player
from dailydeal.daily import days
from dailydeal.daily.challenges import answers, views
from dailydeal.daily.challenges.codes import SEAL_LENGTH
from dailydeal.daily.models import Answer, EarlierCode, Try
from testkit import steps
from tests.daily.helpers import (
    BEST,
    LOSS,
    SOUND,
    UNLUCKY,
    WIN,
    open_and_play,
    play,
    store_extras,
    tallies_equal_tries,
)


@pytest.fixture
def challenger(today, new_visitor):
    """Has gone out with 42 points, and keeps the shared link and their name."""
    you = new_visitor()
    open_and_play(you, WIN)
    you.link, you.name = steps.challenge_link(you), Player.objects.get().name
    return you


def side_by_side(visitor):
    visitor.get("/challenges/")
    return visitor.get(visitor.page.values("#challenges a", "href")[0])


def test_a_stranger_sees_the_score_to_beat_and_the_same_cards_as_without_it(challenger, visitor):
    plain, page = visitor.get("/"), visitor.get(challenger.link)
    assert page.text("#challenge") == f"Score to beat: +42, set by {challenger.name}."
    assert challenger.name in page.values("[property='og:title']", "content")[0]
    assert page.values("[data-card]", "data-card") == plain.values("[data-card]", "data-card")
    assert page.values("use", "href") == plain.values("use", "href")
    assert (Player.objects.count(), Answer.objects.count()) == (1, 0)


@pytest.mark.parametrize("htmx", [False, True])
def test_on_todays_deal_it_is_an_ordinary_first_try(challenger, visitor, htmx):
    visitor.get(challenger.link)
    assert play(visitor, "7H", htmx=htmx).has("#challenge")
    page = play(visitor, LOSS.removeprefix("7H"), htmx=htmx)
    assert page.data("streak") == "1"
    assert page.text("#challenge") == f"{challenger.name} beat you −12 against +42"
    assert visitor.get(page.values("#play-next", "href")[0]).has("#lines")
    assert visitor.get("/board/").data("finishers") == "2"
    assert tallies_equal_tries()


def test_both_see_the_lines_from_where_they_parted(challenger, visitor):
    open_and_play(visitor, LOSS, challenger.link)
    for player, first_apart in (visitor, ["clubs", "hearts"]), (challenger, ["hearts", "clubs"]):
        page = side_by_side(player)
        assert page.values(".versus__shared .card", "aria-label") == ["seven of hearts"]
        assert page.values("[data-apart] .suit", "aria-label") == first_apart
    assert page.text("main h1").startswith("You beat")
    assert "little to choose" in page.text(".versus__parting")
    assert "Drew 3" in page.text("#lines")
    theirs = challenger.get(page.values("[data-apart] td + td a", "href")[0])
    assert "Result: −12" in theirs.text("#table")
    for path in ("/", "/tables/"):
        assert "+42 against −12" in challenger.get(path).text("#challenges")


def test_the_reason_compares_the_two_cards_that_were_played(challenger, visitor):
    open_and_play(visitor, BEST, challenger.link)
    said = side_by_side(visitor).text(".versus__parting b")
    assert said.startswith("Here the seven of hearts was better than the eight of clubs")


def test_lines_that_never_part_are_level(challenger, visitor):
    open_and_play(visitor, WIN, challenger.link)
    page = side_by_side(visitor)
    assert "are level" in page.text("main h1")
    assert "exactly alike" in page.text("#lines")
    assert not page.has("[data-apart]")


def test_neither_line_shows_until_both_are_over_and_never_to_others(challenger, new_visitor):
    friend, stranger = new_visitor(), new_visitor()
    open_and_play(friend, "7H", challenger.link)
    open_and_play(stranger, LOSS)
    page = side_by_side(challenger)
    assert "is still playing" in page.text("main h1")
    for path in (page.path, f"{page.path}theirs/"):
        assert not challenger.get(path).has("#lines, #review")
        assert friend.get(path).moves
        assert stranger.get(path).status == new_visitor().get(path).status == 404


def test_a_friend_who_is_midway_carries_on_with_the_score_in_sight(challenger, visitor):
    open_and_play(visitor, "7H")
    assert len(visitor.get(challenger.link).hand) == 4
    assert visitor.get("/").has("#challenge")
    assert "beat you" in play(visitor, LOSS.removeprefix("7H")).text("#challenge")


def test_a_friend_who_has_played_answers_with_that_try_once(challenger, visitor):
    open_and_play(visitor, BEST)
    theirs = steps.challenge_link(visitor)
    for _ in range(2):
        assert visitor.get(challenger.link).text("#challenge").startswith("You beat")
        assert "beat you" in challenger.get(theirs).text("#challenge")
    assert Answer.objects.count() == 1


def test_your_own_link_shows_your_result(challenger):
    assert "your own challenge" in challenger.get(challenger.link).text("#challenges")
    assert not Answer.objects.exists()


def test_once_the_day_is_over_it_is_played_late(challenger, visitor, time_machine):
    time_machine.shift(days.ONE_DAY)
    assert "Played late" in visitor.get(challenger.link).text(".felt-heading")
    assert visitor.page.has("#challenge")
    assert play(visitor, BEST).data("streak") == "0"
    assert side_by_side(challenger).has("#lines")


def test_an_extra_deal_can_be_a_challenge(today, new_visitor):
    store_extras(2)
    you, friend = new_visitor(), new_visitor()
    open_and_play(you, SOUND, "/deal/another/2/")
    friend.get(steps.challenge_link(you))
    friend.play_out()
    assert "Extra deal #2" in side_by_side(you).text("main")
    assert you.get("/you/data.json").response.json()["challenges"][0]["deal"] == 2


def test_a_link_that_is_altered_names_nobody_and_the_deal_is_still_there(challenger, new_visitor):
    friend = new_visitor()
    open_and_play(new_visitor(), BEST)
    path, code = challenger.link.split("?from=")
    other = Try.objects.latest("id").id
    for link in (
        *(f"{path}?from={it}" for it in (code[:-2], code[::-1], "%00" * 20, "z" * 26, "z" * 999)),
        f"{path}?from={code[:SEAL_LENGTH]}{int_to_base36(other)}",
        f"/deal/2027-03-01/?from={code}",
    ):
        page = friend.get(link)
        assert page.moves
        assert not page.has("#challenge")
        assert "challenge has ended" in page.text(".felt-heading")
    assert friend.get(f"{path}?from={code.upper()}.").has("#challenge")


def test_many_answers_are_paged_and_all_end_with_the_challenger(
    challenger, new_visitor, monkeypatch
):
    monkeypatch.setattr(views, "PER_PAGE", 2)
    monkeypatch.setattr(answers, "BATCH", 2)
    friends = [new_visitor() for _ in range(5)]
    for friend in friends:
        open_and_play(friend, LOSS, challenger.link)
    pages = [challenger.get(f"/challenges/?page={number}") for number in (1, 2, 3)]
    assert len({href for page in pages for href in page.values("#challenges a", "href")}) == 5
    assert len(friend.get("/challenges/").all("#challenges a")) == 1

    compared = side_by_side(friend).path
    steps.confirm(challenger, "/you/delete/")
    assert friend.get(compared).status == 404
    assert challenger.name not in new_visitor().get(challenger.link).html
    assert friend.get(challenger.link).data("result") == "-12"
    assert not Answer.objects.exists()


def test_a_friend_who_deletes_their_data_leaves_the_challenge_open(challenger, new_visitor):
    friend = new_visitor()
    open_and_play(friend, LOSS, challenger.link)
    steps.confirm(friend, "/you/delete/")
    assert not challenger.get("/challenges/").has("#challenges")
    assert new_visitor().get(challenger.link).has("#challenge")


def test_linking_keeps_the_link_and_the_answers_of_a_try_that_it_drops(challenger, new_visitor):
    laptop, both, one = new_visitor(), new_visitor(), new_visitor()
    open_and_play(laptop, UNLUCKY, challenger.link)
    dropped = steps.challenge_link(laptop)
    open_and_play(one, LOSS, dropped)
    open_and_play(both, BEST, dropped)
    both.get(challenger.link)
    steps.confirm(laptop, steps.private_link(challenger))

    assert "+42" in new_visitor().get(dropped).text("#challenge")
    answered = laptop.get("/you/data.json").response.json()["challenges"]
    assert sorted((it["your_result"], it["their_result"]) for it in answered) == [
        (42, -12),
        (42, 59),
    ]
    steps.confirm(laptop, "/you/delete/")
    assert not EarlierCode.objects.exists()
