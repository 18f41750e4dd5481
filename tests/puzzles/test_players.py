import json

import pytest

from dailydeal.puzzles import receivers
from dailydeal.puzzles.models import Attempt, Progress
from testkit.puzzles import fail, solve
from testkit.steps import confirm
from tests.accounts.helpers import link_devices
from tests.puzzles.helpers import link_to, number_on, play_through

pytestmark = pytest.mark.usefixtures("plenty")


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(receivers, "BATCH", 2)


def download(visitor):
    return json.loads(visitor.get("/you/data.json").html)["puzzles"]


def test_the_download_has_the_rating_and_every_attempt(visitor):
    served = play_through(visitor, "/puzzles/", "10")
    rating = int(visitor.page.data("rating"))

    data = download(visitor)

    assert data["rating"] == data["rating_history"][-1]["rating"] == rating
    results = [(attempt["puzzle"], attempt["solved"]) for attempt in data["attempts"]]
    assert results[:2] == [(served[0].id, True), (served[1].id, False)]


def test_deleting_leaves_nothing(visitor):
    play_through(visitor, "/puzzles/", "1010")

    confirm(visitor, "/you/delete/")

    assert not Attempt.objects.exists()
    assert not Progress.objects.exists()


@pytest.mark.parametrize("order", [1, -1])
def test_linking_keeps_the_surer_rating_the_best_run_and_all_that_was_had(new_visitor, order):
    phone, laptop = new_visitor(), new_visitor()
    had = play_through(phone, "/puzzles/", "10110")
    rating = int(phone.page.data("rating"))
    had += play_through(laptop, "/puzzles/run/", "110")
    had += play_through(laptop, "/puzzles/counting/", "0")

    link_devices(*[phone, laptop][::order])

    data = download(laptop)
    assert (data["rating"], data["best_run"]) == (rating, 2)
    assert data["finished"] == len(set(had))
    assert data["solved"] == sum(attempt["solved"] is True for attempt in data["attempts"])
    assert not set(play_through(laptop, "/puzzles/", "000")) & set(had)


@pytest.mark.parametrize("order", [1, -1])
def test_where_both_tried_a_puzzle_the_earlier_result_stands(new_visitor, time_machine, order):
    phone, laptop, link = new_visitor(), new_visitor(), link_to("classic/QS/3S 5S 9S/9D")
    phone.get(link)
    fail(phone)
    time_machine.shift(60)
    laptop.get(link)
    solve(laptop)

    link_devices(*[phone, laptop][::order])

    assert laptop.get(link).data("solved") == "0"


def test_a_device_that_has_played_no_puzzle_takes_up_the_waiting_one(new_visitor):
    phone, laptop = new_visitor(), new_visitor()
    play_through(laptop, "/puzzles/", "1")
    waiting = number_on(laptop.get("/puzzles/"))

    link_devices(phone, laptop)

    assert number_on(phone.get("/puzzles/")) == waiting
