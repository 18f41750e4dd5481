from datetime import UTC, date, datetime
from itertools import chain, repeat
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from dailydeal.daily import days
from dailydeal.daily.models import Deal, Try
from tests.daily.helpers import BEST, LOSS, open_and_play, play, store_deal

HOUR = 3600
HEADING = ".felt-heading"


def test_a_hand_begun_before_midnight_belongs_to_its_own_deal(visitor, today, time_machine):
    time_machine.move_to(datetime(2027, 3, 2, 23, 59, tzinfo=UTC))
    visitor.get("/")
    time_machine.move_to(datetime(2027, 3, 3, 0, 1, tzinfo=UTC))
    assert play(visitor, BEST).data("streak") == "1"
    assert Try.objects.values_list("deal__day", "ranked").get() == (today, True)
    assert len(visitor.get("/").hand) == 5


@pytest.mark.parametrize("readings_before", range(6))
def test_a_board_stays_open_while_midnight_strikes(monkeypatch, readings_before):
    before = [datetime(2027, 3, 2, 23, 59, 59, 999_999, tzinfo=UTC)] * readings_before
    clock = chain(before, repeat(datetime(2027, 3, 3, tzinfo=UTC)))
    monkeypatch.setattr(timezone, "now", lambda: next(clock))
    assert days.is_open(date(2027, 3, 2))


def test_yesterdays_unfinished_hand_is_offered_until_its_board_closes(visitor, today, time_machine):
    open_and_play(visitor, "7H")
    time_machine.move_to(datetime(2027, 3, 3, 0, 30, tzinfo=UTC))
    visitor.get("/")
    for moves in ("", "7H", LOSS.removeprefix("7H")):  # of today's hand
        page = play(visitor, moves, htmx=True)
        assert "from 2 March is unfinished. It counts until 01:00 UTC" in page.text(HEADING)
        assert page.values(f"{HEADING} a", "href") == [f"/deal/{today}/"]
    time_machine.move_to(datetime(2027, 3, 3, 1, 0, tzinfo=UTC))
    assert "unfinished" not in visitor.get("/").text(HEADING)


def test_an_earlier_deal_says_that_it_is_late_though_todays_hand_is_unfinished(visitor, today):
    open_and_play(visitor, "7H")
    assert "Played late" in visitor.get("/deal/2027-03-01/").text(HEADING)


def test_the_result_leads_to_yesterdays_deal_while_a_streak_hangs_on_it(
    visitor, today, time_machine
):
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC))
    open_and_play(visitor, LOSS)
    time_machine.move_to(datetime(2027, 3, 3, 0, 30, tzinfo=UTC))
    [yesterdays] = open_and_play(visitor, LOSS).values("#play-next", "href")
    assert open_and_play(visitor, LOSS, yesterdays).data("streak") == "3"
    assert visitor.get("/").values("#play-next", "href") == ["/puzzles/"]


def test_a_hand_that_runs_past_midnight_names_its_deadline(visitor, today, time_machine):
    open_and_play(visitor, "7H")
    time_machine.move_to(datetime(2027, 3, 3, 0, 1, tzinfo=UTC))
    notice = "This is yesterday’s deal. Finish by 01:00 UTC for it to count."
    assert notice in visitor.move("8C:C", htmx=True).text(HEADING)
    play(visitor, LOSS.removeprefix("7H 8C:C"))
    assert "unfinished" not in visitor.get("/").text(HEADING)


@pytest.mark.parametrize("url", ["/", "/board/", "/archive/", "/record/"])
@pytest.mark.parametrize(("now", "until"), [("02 12:00", "03T00:00"), ("03 00:30", "03T01:00")])
def test_a_page_says_when_it_stops_being_true(visitor, today, time_machine, url, now, until):
    time_machine.move_to(f"2027-03-{now} +0000")
    assert visitor.get(url).values("true-until", "data-moment") == [f"2027-03-{until}:00+00:00"]


def test_only_a_hand_in_progress_is_resumed_on_a_later_day(visitor, today):
    visitor.get("/")
    for moves, resume in (("", ""), ("7H", f"/deal/{today}/"), (LOSS.removeprefix("7H"), "")):
        assert play(visitor, moves, htmx=True).values("true-until", "data-resume") == [resume]


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        ("America/Santiago", date(2027, 9, 4)),  # 00:00 never comes
        ("America/Havana", date(2027, 11, 6)),  # 00:00 comes twice
        ("Europe/London", date(2027, 3, 27)),  # 01:00 never comes
    ],
)
def test_the_grace_is_one_real_hour_whatever_the_clocks_do(settings, time_machine, zone, day):
    settings.TIME_ZONE = zone
    midnight = days.begins_at(day + days.ONE_DAY).timestamp()
    seen = []
    for seconds in (-1, 0, HOUR - 1, HOUR):
        time_machine.move_to(midnight + seconds, tick=False)
        seen.append((days.today() == day, days.is_open(day)))
    assert seen == [(True, True), (False, True), (False, True), (False, False)]
    assert days.closes_at(day).timestamp() == midnight + HOUR


@pytest.mark.parametrize("back", [days.ONE_DAY, 7300 * days.ONE_DAY])
def test_a_clock_that_steps_back_hides_no_hand_in_progress(new_visitor, today, time_machine, back):
    player, stranger = new_visitor(), new_visitor()
    hand = open_and_play(player, "7H").hand
    time_machine.shift(-back)
    assert f"/deal/{today}/" in player.get("/").html
    assert player.get(f"/deal/{today}/").hand == hand
    assert play(player, LOSS.removeprefix("7H")).data("result") == "-12"
    assert stranger.get(f"/deal/{today}/").status == 404


def test_a_zone_set_back_on_the_first_day_keeps_the_first_deal(visitor, settings, time_machine):
    time_machine.move_to(datetime(2027, 3, 2, 2, tzinfo=UTC))
    store_deal()
    settings.TIME_ZONE = "America/Los_Angeles"
    assert open_and_play(visitor, LOSS).data("streak") == "1"
    assert visitor.get("/board/").data("finishers") == "1"


@pytest.mark.parametrize(("clock", "ranked"), [((0, 59, 59), True), ((1, 0, 0), False)])
def test_the_board_closes_at_one(visitor, today, time_machine, clock, ranked):
    open_and_play(visitor, BEST.removesuffix(" QC"))
    time_machine.move_to(datetime(2027, 3, 3, *clock, tzinfo=UTC), tick=False)
    page = visitor.move("QC")
    assert (page.data("result"), page.data("streak")) == ("59", str(int(ranked)))
    assert ("Played late" in page.text("main")) is not ranked
    assert visitor.get(f"/board/{today}/").data("finishers") == str(int(ranked))


def test_an_unfinished_day_does_not_extend_a_streak(visitor, today, time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC))
    open_and_play(visitor, LOSS)
    time_machine.move_to(datetime(2027, 3, 2, 12, tzinfo=UTC))
    open_and_play(visitor, "7H")
    time_machine.move_to(datetime(2027, 3, 3, 12, tzinfo=UTC))
    assert open_and_play(visitor, LOSS).data("streak") == "1"


@pytest.mark.parametrize(("change", "hours"), [(date(2027, 3, 28), 23), (date(2027, 10, 31), 25)])
def test_streak_and_countdown_across_daylight_saving(
    visitor, settings, time_machine, change, hours
):
    settings.TIME_ZONE = "Europe/London"
    waits = []
    for streak, offset in enumerate((-1, 0, 1), 1):
        day = change + offset * days.ONE_DAY
        midnight = datetime(day.year, day.month, day.day, tzinfo=ZoneInfo("Europe/London"))
        time_machine.move_to(midnight.timestamp(), tick=False)
        assert store_deal().day == day
        page = open_and_play(visitor, BEST)
        assert page.data("streak") == str(streak)
        waits.append(int(page.values("next-deal", "data-seconds")[0]) / HOUR)
    assert waits == [24, hours, 24]


@pytest.mark.parametrize("page", ["deal/{}/", "board/{}/", "deal/{}/review/", "deal/{}/practice/"])
@pytest.mark.parametrize(
    "day", ["2027-03-03", "2027-02-28", "2027-02-30", "0000-01-01", "0001-01-01", "9999-12-31", "x"]
)
def test_a_day_to_come_or_a_bad_date_is_not_found(visitor, today, page, day):
    answer = visitor.get("/" + page.format(day))
    assert answer.status == 404
    assert answer.has("main h1")
    assert Deal.objects.count() == 3


def test_todays_deal_may_not_be_ready_yet(visitor):
    page = visitor.get("/")
    assert page.status == 503
    assert "being shuffled" in page.text()
    store_deal()
    assert visitor.get("/").moves
