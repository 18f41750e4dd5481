"""Words that change with the name, the day or the hour beside them."""

import re
from datetime import UTC, date, datetime

import pytest
from django.utils import translation

from config.formats.fr import formats as french_formats
from dailydeal.appearance import dates
from dailydeal.felt.words.lists import listed
from testkit import catalogues, steps
from tests.daily.helpers import store_deal

ANY_NAME = r"(<\w+>)?%\((names?|host|bot|group)\)s"
DAY_FORMATS = [name for name in dir(french_formats) if re.search("DA(Y|TE)_FORMAT", name)]


@pytest.mark.parametrize(
    ("conjunction", "names"),
    [
        ("e", ["Ivy", "iker", "Íñigo", "Hilda", "Hipólito", "Yvonne", "«Inés»", "🌻 Isa"]),
        ("y", ["Bea", "Hiedra", "Hiawatha", "Yolanda", "Hugo", "<i>Bea</i>", "7"]),
    ],
)
def test_a_spanish_list_ends_as_its_last_name_sounds(conjunction, names):
    with translation.override("es"):
        for name in names:
            assert listed(["Ana", "Luis", name]) == f"Ana, Luis {conjunction} {name}"


def test_a_page_lists_typed_names_by_their_sound(new_visitor):
    host = new_visitor()
    table = steps.open_table(host, name="Ana", seats=3)
    for name in ("Luis", "Inés"):
        guest = new_visitor()
        guest.get(table)
        guest.act("sit", name=name)
    host.http.headers["Accept-Language"] = "es-MX"
    assert "Con Luis e Inés" in host.get("/tables/").text()


@pytest.mark.parametrize(
    ("locale", "slip"),
    [
        ("es", rf"\b[yo] {ANY_NAME}"),  # "e Ivy", "u Óscar"
        ("es", r"\blas? %\((deadline|time)\)s"),  # "la 01:00", "las 02:00"
        ("fr", rf"\b(de|que) {ANY_NAME}"),  # elided before Ivy or Anne
    ],
)
def test_no_message_has_a_word_that_its_placeholder_would_change(locale, slip):
    texts = [
        text
        for message in catalogues.read(locale)
        for text in (message.string if message.pluralizable else [message.string])
    ]
    assert [text for text in texts if re.search(slip, text)] == []


@pytest.mark.parametrize(("locale", "third_person"), [("fr", "A "), ("de", "Hat ")])
def test_no_label_that_can_follow_you_starts_in_the_third_person(locale, third_person):
    labels = [
        message.string
        for message in catalogues.read(locale)
        if not message.pluralizable and re.match(r"(Drew|Passed|Played) (on )?%", message.id)
    ]
    assert labels
    assert [label for label in labels if label.startswith(third_person)] == []


@pytest.mark.parametrize("name", DAY_FORMATS)
def test_only_the_first_of_a_french_month_is_an_ordinal(name):
    with translation.override("fr"):
        first, second = (dates.written(date(2027, 5, day), name) for day in (1, 2))
    assert "1er mai" in first
    assert "2 mai" in second


@pytest.mark.parametrize(
    ("language", "day"), [("fr", "1er mai 2027"), ("es", "1 may 2027"), ("en", "1 May 2027")]
)
def test_a_page_writes_the_first_of_a_month_as_its_language_does(
    visitor, time_machine, language, day
):
    time_machine.move_to(datetime(2027, 5, 2, 12, tzinfo=UTC))
    store_deal(date(2027, 5, 1))
    store_deal(date(2027, 5, 2))
    visitor.http.headers["Accept-Language"] = language
    assert day in visitor.get("/archive/").text()
