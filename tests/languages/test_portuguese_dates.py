"""Portuguese dates: lower case in a sentence, and a calendar that starts on Sunday."""

from datetime import date

import pytest
from django.utils import translation
from django.utils.formats import date_format

from tests.daily.helpers import store_deal
from tests.groups.helpers import Circle

SUNDAY = date(2027, 3, 7)


@pytest.fixture
def brazilian(visitor, time_machine):
    time_machine.move_to("2027-03-07 12:00 +0000")
    store_deal(SUNDAY)
    visitor.http.headers["Accept-Language"] = "pt-BR"
    return visitor


def texts(page, selector):
    return [node.text().strip() for node in page.all(selector)]


def test_no_month_or_weekday_has_a_capital():
    days = [date(2027, month, day) for month in range(1, 13) for day in range(1, 8)]
    with translation.override("pt-br"):
        names = " ".join(date_format(day, "l D F b") for day in days)
    assert names == names.lower()


def test_the_calendar_starts_on_sunday_with_each_day_under_its_name(brazilian):
    page = brazilian.get("/record/")
    assert texts(page, "#calendar th") == ["dom", "seg", "ter", "qua", "qui", "sex", "sáb"]
    assert "7 de março" in page.text("#calendar tbody tr:nth-child(2) td:first-child")


def test_a_date_that_stands_alone_starts_with_a_capital(brazilian):
    assert brazilian.get("/record/").text("#month") == "Março de 2027"
    brazilian.get("/")
    assert "Domingo, 7 de março de 2027" in brazilian.play_out().text()


def test_a_groups_week_still_starts_on_monday_and_says_so(brazilian, new_visitor):
    group = Circle(brazilian)
    group.join(new_visitor(), "Bia")
    brazilian.get("/")
    brazilian.play_out()
    page = brazilian.get(group.path)
    assert "1º mar a 7 mar" in page.text("#week")
    assert texts(page, "#week thead th")[-8:-1] == ["2ª", "3ª", "4ª", "5ª", "6ª", "Sáb", "Dom"]
    assert page.values("#week thead a", "aria-label") == ["domingo, 7 de março"]
