from datetime import UTC, datetime

import pytest

from accounts import devices, personal_data
from accounts.models import Player
from dailydeal.daily import days, receivers
from dailydeal.daily.board import tallies
from dailydeal.daily.models import ChoiceTally, Tally, Try
from testkit.cookies import device_of
from tests.accounts.helpers import delete_data, link_devices, player_of
from tests.daily.helpers import BEST, LOSS, WIN, open_and_play, store_deal, tallies_equal_tries

pytestmark = pytest.mark.usefixtures("today")


@pytest.mark.parametrize("earlier_owns_the_link", [True, False])
def test_on_linking_the_earlier_try_stands_and_counts_once(new_visitor, earlier_owns_the_link):
    earlier, later = new_visitor(), new_visitor()
    open_and_play(earlier, LOSS)
    open_and_play(later, BEST)
    open_and_play(later, WIN, "/deal/2027-03-01/")
    link_devices(*((earlier, later) if earlier_owns_the_link else (later, earlier)))
    for visitor in (earlier, later):
        assert visitor.get("/").data("result") == "-12"
        assert visitor.get("/deal/2027-03-01/").data("result") == "42"
        assert visitor.get("/board/").data("finishers") == "1"
    assert tallies_equal_tries()


@pytest.mark.parametrize("owner_finished", [True, False])
@pytest.mark.parametrize(("page", "finishers"), [("2027-03-02", "1"), ("2027-03-01", "0")])
def test_a_hand_only_begun_never_displaces_a_result(new_visitor, owner_finished, page, finishers):
    begun, finished = new_visitor(), new_visitor()
    open_and_play(begun, "7H", f"/deal/{page}/")
    open_and_play(finished, WIN, f"/deal/{page}/")
    link_devices(*((finished, begun) if owner_finished else (begun, finished)))
    assert begun.get(f"/deal/{page}/").data("result") == "42"
    assert begun.get(f"/board/{page}/").data("finishers") == finishers
    assert tallies_equal_tries()


def test_a_late_result_never_displaces_one_on_the_board(new_visitor, today, time_machine):
    slow, prompt = new_visitor(), new_visitor()
    open_and_play(slow, BEST.removesuffix(" QC"))
    open_and_play(prompt, LOSS)
    time_machine.move_to(datetime(2027, 3, 3, 12, tzinfo=UTC))
    slow.move("QC")
    link_devices(slow, prompt)
    page = slow.get(f"/deal/{today}/")
    assert (page.data("result"), page.data("streak")) == ("-12", "1")
    assert tallies_equal_tries()


def test_an_uncounted_result_never_displaces_a_hand_that_can_count(new_visitor):
    phone, laptop = new_visitor(), new_visitor()
    link_devices(phone, laptop)
    open_and_play(phone, "7H")
    devices.replace_link(player_of(phone), staying=device_of(phone))
    open_and_play(laptop, BEST)
    link_devices(phone, laptop)
    assert Try.objects.get().line == "7H"


def test_a_move_meant_for_the_try_that_lost_a_merge_is_stale(new_visitor):
    earlier, later = new_visitor(), new_visitor()
    open_and_play(earlier, "8C:H")
    move = open_and_play(later, "8C:S").form("button[name=move]", move="7H")
    link_devices(earlier, later)
    later.send(move)
    assert Try.objects.get().line == "8C:H"


def test_deleting_takes_results_off_the_board(new_visitor):
    leaver = new_visitor()
    for visitor in (leaver, new_visitor()):
        open_and_play(visitor, LOSS)
    delete_data(player_of(leaver))
    assert leaver.get("/board/").data("finishers") == "1"
    assert tallies_equal_tries()


def test_deleting_updates_the_standings_of_a_closed_board(new_visitor, time_machine):
    leaver = new_visitor()
    for visitor, line in ((leaver, BEST), (new_visitor(), WIN), (new_visitor(), LOSS)):
        open_and_play(visitor, line)
    time_machine.move_to(datetime(2027, 3, 3, 12, tzinfo=UTC))
    tallies.settle_closed_boards()
    assert Tally.objects.get(result=42).share_beaten == 0.5
    delete_data(player_of(leaver))
    tallies.settle_closed_boards()
    assert Tally.objects.get(result=42).share_beaten == 1


@pytest.mark.parametrize("begun", ["7H", LOSS])
def test_deleting_gives_no_second_counted_try(visitor, begun):
    open_and_play(visitor, begun)
    delete_data(player_of(visitor))
    assert "Uncounted" in visitor.get("/").text("main")
    page = open_and_play(visitor, BEST)
    assert (page.data("result"), page.data("streak")) == ("59", "0")
    assert visitor.get("/board/").data("finishers") == "0"
    assert not ChoiceTally.objects.exists()


def test_being_signed_out_gives_no_second_counted_try_but_tomorrow_counts(
    new_visitor, time_machine
):
    phone, laptop = new_visitor(), new_visitor()
    open_and_play(phone, LOSS)
    link_devices(phone, laptop)
    devices.replace_link(player_of(phone), staying=device_of(phone))
    open_and_play(laptop, BEST)
    assert laptop.get("/board/").data("finishers") == "1"
    time_machine.move_to(datetime(2027, 3, 3, 12, tzinfo=UTC))
    assert open_and_play(laptop, BEST).data("streak") == "1"


def test_the_download_holds_each_try(visitor, today):
    open_and_play(visitor, LOSS)
    [exported] = personal_data.export(player_of(visitor))["daily_deals"]
    assert (exported["day"], exported["result"], exported["moves"]) == (today, -12, LOSS.split())
    stored = Try.objects.get()
    assert exported["skill"] == stored.skill < 100
    assert exported["themes_right"] == stored.themes_right.split()
    assert exported["themes_missed"] == stored.themes_missed.split()
    assert exported["themes_right"] + exported["themes_missed"]


@pytest.fixture
def regulars(new_visitor, monkeypatch, time_machine):
    """Two who have each played five days, three of them the same. A batch is two tries."""
    monkeypatch.setattr(receivers, "BATCH", 2)
    first, second = new_visitor(), new_visitor()
    for day in range(7):
        store_deal()
        if day < 5:
            open_and_play(first, LOSS)
        if day >= 2:
            open_and_play(second, BEST)
        time_machine.shift(days.ONE_DAY)
    return first, second


def test_a_long_history_is_deleted_a_batch_at_a_time(regulars):
    leaver = player_of(regulars[0])
    assert receivers.delete_tries(leaver) is True
    assert leaver.tries.count() == 3
    assert tallies_equal_tries()
    delete_data(leaver)
    assert list(Try.objects.values_list("result", flat=True)) == [59] * 5
    assert tallies_equal_tries()


@pytest.mark.parametrize("order", [1, -1])
def test_long_histories_are_merged_with_their_marks(regulars, order):
    kept = Try.objects.order_by("deal__day", "started_at").values_list(
        "deal", "skill", "themes_missed"
    )
    earlier = {deal: marks for deal, *marks in reversed(kept)}
    link_devices(*regulars[::order])
    assert {deal: marks for deal, *marks in kept.all()} == earlier
    assert (Player.objects.count(), Try.objects.count()) == (1, 7)
    assert tallies_equal_tries()
