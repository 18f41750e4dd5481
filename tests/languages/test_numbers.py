"""Decimals, thousands and durations, as each reader writes them."""

import pytest

from dailydeal.appearance import numbers
from tests.daily.helpers import store_deal
from tests.languages.test_choosing import language_of, pick


def written_for(visitor, asked):
    """A request leaves its reader's formats in force."""
    visitor.http.headers["Accept-Language"] = asked
    return language_of(visitor.get("/privacy/")), numbers.written(12345.5, 1).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("asked", "language", "number"),
    [
        ("es-MX,es;q=0.9", "es", "12 345.5"),
        ("es-419", "es", "12 345.5"),
        ("it-IT, ES-us;q=0.8", "es", "12 345.5"),
        ("es", "es", "12 345,5"),
        ("es-AR", "es", "12 345,5"),
        ("es-ES,es-MX;q=0.9", "es", "12 345,5"),
        ("de-CH", "de", "12 345.5"),
        ("de-DE,es-MX;q=0.9", "de", "12.345,5"),
        ("fr-CH", "fr", "12 345,5"),
        ("pt-BR", "pt-br", "12.345,5"),
        ("en-US,es-US;q=0.9", "en", "12,345.5"),
    ],
)
def test_numbers_follow_the_browsers_region(visitor, asked, language, number):
    assert written_for(visitor, asked) == (language, number)


def test_a_picked_language_takes_the_region_that_the_browser_names_for_it(visitor):
    pick(visitor, "es")
    assert written_for(visitor, "en-US,es-MX;q=0.9") == ("es", "12 345.5")
    pick(visitor, "fr")
    assert written_for(visitor, "es-MX") == ("fr", "12 345,5")


def test_readers_of_one_language_each_get_their_own_decimals_in_a_review(visitor):
    store_deal()
    visitor.get("/")
    visitor.play_out()
    review = visitor.page.values('main a[href*="/review/?at="]', "href")[0]

    def averages(asked):
        visitor.http.headers["Accept-Language"] = asked
        return [cell.text() for cell in visitor.get(review).all(".review-options td:nth-child(3)")]

    in_english = averages("en")
    assert {average[-2] for average in in_english} == {"."}
    assert averages("es-MX") == in_english
    assert averages("es-ES") == [average.replace(".", ",") for average in in_english]
    assert averages("es-MX") == in_english


@pytest.mark.parametrize(
    ("language", "now", "sentence"),
    [
        ("en", "23:55", "The board closes in 1 hour and 5 minutes."),
        ("es", "23:55", "El ranking se cierra en 1 hora y 5 minutos."),
        ("pt-BR", "23:55", "O ranking fecha em 1 hora e 5 minutos."),
        ("pt-BR", "23:00", "O ranking fecha em 2 horas."),
        ("pt-BR", "00:00", "O ranking fecha em 1 dia e 1 hora."),
        ("fr", "23:55", "Clôture du classement dans 1 heure et 5 minutes."),
        ("de", "23:55", "Die Rangliste ist noch 1 Stunde und 5 Minuten offen."),
    ],
)
def test_the_units_of_a_duration_are_joined_by_and(visitor, time_machine, language, now, sentence):
    time_machine.move_to(f"2027-03-07 {now} +0000", tick=False)
    store_deal()
    visitor.http.headers["Accept-Language"] = language
    assert visitor.get("/board/").text("[role=timer]").replace("\xa0", " ") == sentence


@pytest.mark.parametrize(
    ("language", "label"),
    [
        ("es", "Día de racha"),
        ("pt-BR", "Dia seguido"),
        ("fr", "Jour de suite"),
        ("de", "Tag in Folge"),
    ],
)
def test_a_first_result_counts_one_day_in_the_singular(visitor, time_machine, language, label):
    time_machine.move_to("2027-03-07 12:00 +0000", tick=False)
    store_deal()
    visitor.http.headers["Accept-Language"] = language
    visitor.get("/")
    assert f"{label}1" in visitor.play_out().text(".stats")
