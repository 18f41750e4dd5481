"""The language of an answer, and the court cards' letters and decimal mark that go with it."""

from contextvars import ContextVar

from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation

from dailydeal.appearance.numbers import asks_for_a_point, point_for_comma
from dailydeal.appearance.preferences import preferences_of
from dailydeal.eights import Rank
from dailydeal.http.request import Request

# For the jack, queen and king. Spanish and Brazilian decks with these suits print J, Q and K.
COURT_LETTERS = {"fr": "VDR", "de": "BDK"}
USUAL_LETTERS = "JQK"

court_letters = ContextVar("court_letters", default=USUAL_LETTERS)


def language_of(request: Request) -> str:
    """The browser's language, until the player picks one."""
    if (picked := preferences_of(request).language) != "auto":
        return picked
    # With no cookies, since Django's own may be that of another site on this host.
    asking = HttpRequest()
    asking.META = request.META
    return translation.get_language_from_request(asking)


class ChosenLanguage(LocaleMiddleware):
    def process_request(self, request: Request) -> None:  # type: ignore[override]
        translation.activate(language := language_of(request))
        own = COURT_LETTERS.get(language) if preferences_of(request).letters == "own" else None
        court_letters.set(own or USUAL_LETTERS)
        point_for_comma.set(
            asks_for_a_point(language, request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        )


def rank_face(rank: Rank) -> str:
    """As printed on this reader's cards."""
    return court_letters.get()[rank - Rank.JACK] if rank >= Rank.JACK else rank.face
