import gc
import weakref
from datetime import date

import pytest

from accounts.models import Player
from dailydeal.daily import days, store
from dailydeal.daily.models import Try
from tests.daily.helpers import (
    BEST,
    NEW_TREE,
    WIN,
    finished_try,
    open_and_play,
    store_deal,
    tallies_equal_tries,
)

YESTERDAY = "/deal/2027-03-01/"


def test_every_day_so_far_is_listed(visitor, today):
    links = visitor.get("/archive/").values(".daily-archive__deal", "href")
    assert links == ["/deal/2027-03-02/", YESTERDAY]


def test_each_day_has_its_date_in_one_form_and_its_difficulty_if_any(visitor, today):
    store_deal(date(2026, 12, 31), NEW_TREE)
    page = visitor.get("/archive/")
    assert [b.text() for b in page.all(".daily-archive b")][1:] == [
        "Mon 1 Mar 2027",
        "Thu 31 Dec 2026",
    ]
    assert page.values("[data-difficulty]", "data-difficulty") == [NEW_TREE.difficulty]


def test_an_earlier_day_is_late_with_where_it_would_have_ranked(visitor, today):
    for result in (59, 26, -10, -12):
        finished_try(Player.objects.create(), today - days.ONE_DAY, result)
    assert "Played late" in visitor.get(YESTERDAY).text("main")
    page = open_and_play(visitor, WIN, YESTERDAY)
    assert page.text(".stats") == "Would have ranked, of 52 Would have beaten75% Day streak0"
    assert "(late)" in page.text("#share")
    assert visitor.get("/board/2027-03-01/").data("finishers") == "4"
    assert "Went out: 42 points Late" in visitor.get("/archive/").text(".daily-archive")


def test_a_result_draws_no_chart_of_an_empty_board(visitor, today):
    page = open_and_play(visitor, WIN, YESTERDAY)
    assert "Nobody is on this board" in page.text("#table-end")
    assert not page.has(".daily-bars")


def test_a_late_try_is_in_no_tally(visitor, today):
    open_and_play(visitor, WIN, YESTERDAY)
    assert Try.objects.get().is_late
    assert tallies_equal_tries()


@pytest.mark.parametrize(("page", "listed"), [("1", 28), ("2", 3), ("99", 3), ("x", 28)])
def test_a_long_archive_has_pages(visitor, today, page, listed):
    for age in range(31):
        store_deal(today - age * days.ONE_DAY)
    assert len(visitor.get(f"/archive/?page={page}").all(".daily-archive li")) == listed


def test_an_old_shared_link_offers_todays_deal(visitor, today):
    assert visitor.get(YESTERDAY).values(".felt-heading a", "href") == ["/"]
    assert not visitor.get("/").has(".felt-heading a[href='/']")


def test_visiting_the_archive_keeps_only_a_few_deals_in_memory(visitor, today):
    trees = []
    for age in range(1, 3 * store.DEALS_IN_MEMORY):
        store_deal(today - age * days.ONE_DAY)
    for age in range(1, 3 * store.DEALS_IN_MEMORY):
        day = today - age * days.ONE_DAY
        open_and_play(visitor, BEST, f"/deal/{day}/")
        visitor.get(f"/deal/{day}/review/")
        trees.append(weakref.ref(store.load(day).tree.opening))
    gc.collect()
    assert sum(tree() is not None for tree in trees) == store.DEALS_IN_MEMORY
