from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Device, Player
from dailydeal.coach import Theme
from dailydeal.daily.board import tallies
from dailydeal.daily.models import Try
from dailydeal.felt.words import reasons
from testkit.cookies import device_of
from tests.daily.helpers import NEW_TREE, SOUND, finished_try, open_and_play, store_deal

TODAY = date(2027, 3, 10)


def ago(days):
    return TODAY - timedelta(days)


@pytest.fixture(autouse=True)
def _noon(time_machine):
    time_machine.move_to("2027-03-10 12:00 +0000")


@pytest.fixture
def you(visitor):
    visitor.get("/record/")
    return Device.objects.create(id=device_of(visitor), player=Player.objects.create()).player


def figures(visitor):
    stats = visitor.get("/record/").all(".stat")
    return {stat.css_first("dt").text(): stat.css_first("dd").text().strip() for stat in stats}


def square(page, day):
    return page.text(f"#calendar a[href='/deal/{day}/']")


def rivals(day, *results):
    for result in results:
        finished_try(Player.objects.create(), day, result)


def test_a_newcomer_sees_an_empty_record_and_gets_no_row(visitor):
    assert list(figures(visitor).values()) == ["0", "0", "0", "–", "–", "–"]
    assert "start a streak" in visitor.page.text("main")
    assert not Player.objects.exists()


def test_it_counts_finished_first_tries(visitor, you):
    best = store_deal(ago(1)).best
    finished_try(you, ago(1), best)
    finished_try(you, ago(2), 1)
    finished_try(you, ago(3), -12)
    finished_try(you, ago(4), 1, ranked=False)
    Try.objects.create(player=you, deal=store_deal(TODAY), started_at=timezone.now())
    rivals(ago(5), best)

    assert figures(visitor).items() >= {
        ("Current streak", "3"),
        ("Longest streak", "3"),
        ("Deals played", "4"),
        ("Went out", "75%"),
        ("Found the best", "25%"),
    }


def test_practice_and_repeats_add_nothing(visitor, you):
    Try.objects.filter(pk=finished_try(you, ago(1), -12).pk).update(found_best=True)
    Try.objects.filter(pk=finished_try(you, TODAY, 1, ranked=False).pk).update(repeat=True)

    assert figures(visitor).items() >= {("Deals played", "1"), ("Found the best", "0%")}
    assert "not counted" in square(visitor.page, TODAY)


@pytest.mark.parametrize("settled", [False, True])
def test_the_average_standing_is_over_ranked_days_with_other_players(visitor, you, settled):
    finished_try(you, TODAY, 10)
    rivals(TODAY, -5, -6)  # beat both
    finished_try(you, ago(2), 10)
    rivals(ago(2), -5, 10, 20, 30, 40)  # beat one of five
    finished_try(you, ago(3), 10)  # alone
    finished_try(you, ago(4), -5, ranked=False)
    rivals(ago(4), -5, 20)
    if settled:
        tallies.settle_closed_boards()

    assert figures(visitor)["Average standing"] == "60%"


def test_the_calendar_tells_each_day_in_words(visitor, you):
    finished_try(you, ago(1), store_deal(ago(1)).best)
    finished_try(you, ago(2), -12, ranked=False)
    store_deal(ago(3))
    Try.objects.create(player=you, deal=store_deal(TODAY), started_at=timezone.now())

    page = visitor.get("/record/")

    assert "the best possible" in square(page, ago(1))
    assert "12 points left in hand, played late" in square(page, ago(2))
    assert "Not played" in square(page, ago(3))
    assert "Not finished" in square(page, TODAY)
    assert len(page.all("#calendar td a")) == 4


def test_the_calendar_runs_from_the_first_deal_to_this_month(visitor):
    store_deal(date(2026, 12, 30))

    def months_linked(month):
        return visitor.get(f"/record/?month={month}").values(".record-month a", "aria-label")

    assert months_linked("") == ["February 2027"]
    assert months_linked("2027-1") == ["December 2026", "February 2027"]
    assert months_linked("2026-12") == ["January 2027"]


@pytest.mark.parametrize("month", ["2027-04", "2027-02", "2027-13", "0000-01", "9999-12", "%00"])
def test_any_other_month_is_a_friendly_404(visitor, month):
    store_deal(TODAY)
    page = visitor.get(f"/record/?month={month}")
    assert page.status == 404
    assert "March 2027" in page.text("main")


def test_the_query_count_does_not_grow_with_history(visitor, you):
    def queries():
        with CaptureQueriesContext(connection) as made:
            visitor.get("/record/")
        return len(made)

    finished_try(you, TODAY)
    with_one_day = queries()
    for days in range(1, 40):
        finished_try(you, ago(days))
        rivals(ago(days), -3)

    assert queries() == with_one_day == 5


@pytest.mark.parametrize(
    ("now", "played", "day"),
    [
        ("00:30", [2], "/deal/2027-03-09/"),
        ("00:30", [2, 0], "/deal/2027-03-09/"),
        ("00:30", [2, 1], "/"),
        ("00:30", [3], "/"),
        ("01:00", [2], "/"),
    ],
)
def test_it_points_to_the_deal_that_keeps_the_streak(visitor, you, time_machine, now, played, day):
    for age in played:
        finished_try(you, ago(age))
    time_machine.move_to(f"2027-03-10 {now} +0000")
    page = visitor.get("/record/")
    assert page.values("#to-play", "href") == [day]
    assert ("yesterday’s deal" in page.text("main")) == (day != "/")


def test_themes_are_added_up_with_the_most_missed_first(visitor, you):
    easy, hard, *_ = Theme
    for age, skill, right, missed in (
        (1, 100, [easy, easy, hard], []),
        (2, 21, [easy], [hard, hard, "withdrawn"]),
    ):
        Try.objects.filter(pk=finished_try(you, ago(age)).pk).update(
            skill=skill - age, themes_right=" ".join(right), themes_missed=" ".join(missed)
        )
    page = visitor.get("/record/")
    assert [
        (row.css_first("b").text(), row.css_first("span").text()) for row in page.all("#themes li")
    ] == [
        (reasons.label(hard), "1 of 3 right"),
        (reasons.label(easy), "3 of 3 right"),
    ]
    assert "Average Skill 59" in page.text("#themes")


def test_playing_fills_in_the_themes(new_visitor):
    store_deal(tree=NEW_TREE)
    careful, careless = new_visitor(), new_visitor()
    open_and_play(careful, SOUND)
    careless.get("/")
    careless.move(next(move for move in careless.page.moves if not SOUND.startswith(move)))
    careless.play_out()

    def missed(visitor):
        scores = [row.text().split() for row in visitor.get("/record/").all("#themes li span")]
        assert scores
        return sum(int(met) - int(right) for right, _, met, _ in scores)

    assert missed(careful) == 0 < missed(careless)
