"""Which language a reader gets, and what follows from it."""

import pytest

from accounts.models import Player
from tests.daily.helpers import store_deal
from tests.tables.helpers import start


def language_of(page):
    return page.values("html", "lang")[0]


def pick(visitor, language, back="/privacy/"):
    [link] = visitor.get(back).values('#site-menu a[href^="/settings/language/"]', "href")
    visitor.get(link)
    return visitor.submit(f"button[name=language][value={language}]")


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("es-MX,es;q=0.9", "es"),
        ("pt-PT", "pt-br"),
        ("FR-ca", "fr"),
        ("it,de;q=0.8,en;q=0.5", "de"),
        ("ja", "en"),
        ("", "en"),
    ],
)
def test_the_browser_decides_at_first(visitor, asked, given):
    visitor.http.headers["Accept-Language"] = asked
    visitor.http.cookies.set("django_language", "es", domain="testserver.local")  # a neighbour's
    assert language_of(visitor.get("/privacy/")) == given


def test_a_picked_language_outranks_the_browsers_until_it_is_given_up(visitor):
    visitor.http.headers["Accept-Language"] = "de"
    page = pick(visitor, "fr")
    assert (page.path, language_of(page)) == ("/privacy/", "fr")
    assert language_of(visitor.get("/rules/")) == "fr"
    assert language_of(pick(visitor, "auto")) == "de"


def test_the_installed_app_is_named_in_the_picked_language(visitor):
    link = pick(visitor, "de").one("link[rel=manifest]").attributes
    if link.get("crossorigin") != "use-credentials":
        visitor.http.cookies.clear()  # as a browser would
    assert visitor.http.get(link["href"]).json()["name"] == "Mau-Mau"


def test_each_person_at_a_table_reads_their_own_language_and_what_is_typed_stays(new_visitor):
    table, (ana, ben) = start(new_visitor)
    ana.http.headers["Accept-Language"], ben.http.headers["Accept-Language"] = "es", "de"
    ana.get(table)
    ana.act("say", text="Your turn")
    pages = [visitor.get(table) for visitor in (ana, ben)]
    assert list(map(language_of, pages)) == ["es", "de"]
    assert all("Your turn" in page.text() for page in pages)


def test_a_stored_name_is_shown_in_each_readers_language(visitor):
    store_deal()
    visitor.get("/")
    visitor.play_out()
    Player.objects.update(name="Brave Otter 42")
    for language, name in [("en", "Brave Otter 42"), ("es", "Nutria Valiente 42")]:
        visitor.http.headers["Accept-Language"] = language
        assert name in visitor.get("/board/").text()
        assert name in visitor.get("/you/").text()


def test_court_cards_take_the_languages_letters_unless_the_usual_are_kept(visitor):
    def courts():
        return [tile.text() for tile in visitor.get("/play/").all(".felt-ranks i")[10:13]]

    for language, letters in [("en", "JQK"), ("fr", "VDR"), ("de", "BDK"), ("es", "JQK")]:
        visitor.http.headers["Accept-Language"] = language
        assert courts() == list(letters)
    visitor.http.headers["Accept-Language"] = "de"
    visitor.get("/settings/")
    visitor.submit("[name=theme]", letters="usual")
    assert courts() == list("JQK")


@pytest.mark.parametrize(
    ("query", "heading"),
    [("?language=de", "Keine Verbindung"), ("?language=../x", "Pas de"), ("", "Pas de")],
)
def test_the_page_for_no_network_is_in_the_language_that_its_address_names(visitor, query, heading):
    script = visitor.http.get(f"/service-worker.js{query}", headers={"Accept-Language": "fr"})
    assert heading in script.text
