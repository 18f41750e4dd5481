"""The Jinja environment, and the names that every template can use."""

from collections.abc import MutableMapping
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.utils import translation
from django.utils.text import capfirst
from django.utils.timezone import localtime
from jinja2 import Environment, FileSystemBytecodeCache, StrictUndefined, Template
from markupsafe import Markup, escape

from accounts.identity import is_signed_out
from accounts.names import in_readers_language
from config.jinja_calls import CACHE_FILES, FILTERS, DirectCalls, DirectOutput
from dailydeal.appearance import dates, numbers
from dailydeal.appearance.languages import COURT_LETTERS, rank_face
from dailydeal.appearance.macros import qr_code, seconds_until
from dailydeal.appearance.preferences import preferences_of
from dailydeal.daily.results import in_words, signed, went_out
from dailydeal.eights import Card, Rank
from dailydeal.felt import cast
from dailydeal.felt.art_cache import ArtCache, Lettered
from dailydeal.felt.holding import points_in
from dailydeal.felt.powers import powers_of, spoken
from dailydeal.felt.scene import scene_of
from dailydeal.felt.words import translation as words
from dailydeal.felt.words.cards import any_of_rank, card_name, rank_plural, suit_name
from dailydeal.felt.words.levels import level_name
from dailydeal.felt.words.lists import listed
from dailydeal.groups.friends import friends_of
from dailydeal.groups.invitations import invitation_in
from dailydeal.http.links import absolute, url
from dailydeal.push.offers import may_offer
from dailydeal.puzzles.record import puzzle_record
from dailydeal.tables.views.your_turn import tables_waiting


class _Template(Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        with words.speaking(translation.get_language()):
            return super().render(*args, **kwargs)


class _Environment(Environment):
    template_class = _Template
    code_generator_class = DirectOutput

    def compile(
        self, source: Any, name: Any = None, filename: Any = None, *args: Any, **kwargs: Any
    ) -> Any:
        template = self.parse(source, name, filename) if isinstance(source, str) else source
        return super().compile(DirectCalls().visit(template), name, filename, *args, **kwargs)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's ChainMap is slow to walk, and every import in every render walks it.
        return {**self.globals, **(d or {})}


@lru_cache(words.PHRASES_KEPT)
def _whole(message: str) -> Markup:
    return Markup(message % {})


def _filled_in(message: str, values: dict[str, Any]) -> Markup:
    if not values:
        return _whole(message)
    for name, value in values.items():
        if not isinstance(value, (int, float)):
            values[name] = escape(value)
    return Markup(message % values)


# What Jinja's "newstyle" functions do. Those copy the whole context for each call in a loop or a
# block, which made them a fifth of a move's cost.
def _gettext(message: str, /, **values: Any) -> Markup:
    return _filled_in(words.gettext(message), values)


def _ngettext(singular: str, plural: str, number: int, /, **values: Any) -> Markup:
    return _filled_in(words.ngettext(singular, plural, number), {"num": number, **values})


def _pgettext(context: str, message: str, /, **values: Any) -> Markup:
    return _filled_in(words.pgettext(context, message), values)


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    options.update(cache_size=-1)  # All are kept, so no import need note which was used last.
    compiled = settings.DATA_DIR / "cache" / "templates"
    compiled.mkdir(parents=True, exist_ok=True)
    jinja = _Environment(
        bytecode_cache=FileSystemBytecodeCache(str(compiled), CACHE_FILES), **options
    )
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.newstyle_gettext = True  # type: ignore[attr-defined]
    jinja.globals.update(
        _=_gettext,
        gettext=_gettext,
        ngettext=_ngettext,
        pgettext=_pgettext,
        ArtCache=ArtCache,
        ANIMALS=cast.FACES,
        BOT_NAMES=cast.NAMES,
        CONTACT=settings.CONTACT,
        COURT_LETTERS=COURT_LETTERS,
        Card=Card,
        LANGUAGES=settings.LANGUAGES,
        Lettered=Lettered,
        Rank=Rank,
        absolute=absolute,
        any_of_rank=any_of_rank,
        card_name=card_name,
        friends_of=friends_of,
        get_language=translation.get_language,
        in_readers_language=in_readers_language,
        in_words=in_words,
        invitation_in=invitation_in,
        is_signed_out=is_signed_out,
        level_name=level_name,
        listed=listed,
        points_in=points_in,
        powers_of=powers_of,
        may_offer_push=may_offer,
        preferences_of=preferences_of,
        puzzle_record=puzzle_record,
        qr_code=qr_code,
        rank_face=rank_face,
        rank_plural=rank_plural,
        scene_of=scene_of,
        signed=signed,
        seconds_until=seconds_until,
        spoken=spoken,
        static=cache(static),
        suit_name=suit_name,
        tables_waiting=tables_waiting,
        url=url,
        went_out=went_out,
    )
    jinja.filters.update(
        FILTERS,
        capfirst=capfirst,
        date=dates.written,
        grouped=numbers.written,
        localtime=localtime,
        units_until=dates.units_until,
    )
    return jinja
