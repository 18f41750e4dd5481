"""The screens that everyone meets fit a small phone in each language."""

import pytest
from django.conf import settings

from testkit import steps, tour
from tests.browser.helpers import off_the_screen

SMALL_PHONE = {"width": 320, "height": 568}
LANGUAGES = [code for code, _ in settings.LANGUAGES]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_header_shows_every_tab_whole(new_page, language):
    english, page = (new_page(phone=True, locale=code) for code in ("en", language))
    for each in (english, page):
        each.set_viewport_size({"width": 360, "height": 640})
        each.goto("/privacy/")
    tabs = page.locator(".modes")

    assert tabs.evaluate("tabs => tabs.scrollWidth - tabs.clientWidth") == 0
    # A smaller phone has a tenth more room than English takes. Fonts differ, so we compare.
    assert tabs.bounding_box()["width"] < 1.1 * english.locator(".modes").bounding_box()["width"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_warm_up_takes_no_row_from_the_table(new_page, language):
    page = new_page(phone=True, locale=language, viewport=SMALL_PHONE)
    page.goto("/")

    title = page.locator(".felt-heading h1").bounding_box()
    button = page.locator(".felt-heading .button").bounding_box()
    assert button["y"] < title["y"] + title["height"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_record_stays_on_the_screen(new_page, new_visitor, language):
    you = new_visitor()
    you.get("/")
    you.play_out()
    page = new_page(locale=language, viewport=SMALL_PHONE)

    tour.Stop("record", you, "/record/").open_in(page)

    assert off_the_screen(page) == []


def test_a_long_name_keeps_the_board_in_its_panel(new_page, new_visitor):
    you = new_visitor()
    you.get("/")
    you.play_out()
    page = new_page(locale="es", viewport=SMALL_PHONE)
    tour.Stop("board", you, "/board/").open_in(page)
    ranks = page.locator(".daily-ranks")

    ranks.locator(".is-you bdi").evaluate("name => name.textContent = 'Ornitorrinco Despreocupado'")

    assert ranks.bounding_box()["width"] <= page.locator(".daily-ranks + p").bounding_box()["width"]


def test_a_name_after_a_title_keeps_its_space(new_page, new_visitor):
    you = new_visitor()
    you.get("/")
    you.play_out()
    [hand] = you.get(steps.found_group(you, "Primos", "Ana")).values("td a", "href")
    page = new_page(locale="es", viewport=SMALL_PHONE)

    tour.Stop("a member's hand", you, hand).open_in(page)

    assert page.locator("h1").inner_text().startswith("Mano de ")
