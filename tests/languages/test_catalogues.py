"""Each language has every message and every word of a name. `make messages` updates them."""

import re
from collections import Counter
from random import Random

import pytest
from django.conf import settings
from django.utils import formats, translation

from accounts import names
from config.formats.en import formats as english_formats
from testkit import catalogues

OTHERS = [code for code, _ in settings.LANGUAGES if code != "en"]
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-+.\d]*[a-z%]?|\{\w*\}")
TAG = re.compile(r"<[^>]*>")

pytestmark = pytest.mark.parametrize("language", OTHERS)


@pytest.fixture(scope="module")
def source():
    return {(message.context, message.id) for message in catalogues.source_messages() if message.id}


def messages(language):
    return [message for message in catalogues.read(translation.to_locale(language)) if message.id]


def forms(message):
    """Each translation, with the English that it must match. A plural's is the plural."""
    if not message.pluralizable:
        return [(message.id, message.string)]
    return [(message.id[1], string) for string in message.string]


def test_every_message_is_translated(language, source):
    done = {
        (message.context, message.id)
        for message in messages(language)
        if not message.fuzzy and all(string for _, string in forms(message))
    }
    assert (source - done, done - source) == (set(), set())


def test_placeholders_and_markup_match_the_english(language):
    wrong = []
    for message in messages(language):
        for number, (english, string) in enumerate(forms(message)):
            theirs, ours = (set(PLACEHOLDER.findall(text)) for text in (string, english))
            options = [ours]
            if message.pluralizable and number == 0:
                options.append(set(PLACEHOLDER.findall(message.id[0])))
            same_markup = Counter(TAG.findall(string)) == Counter(TAG.findall(english))
            if theirs not in options or not same_markup:
                wrong.append((english, string))
    assert wrong == []


def test_no_translation_adds_a_character_that_is_syntax(language):
    """A message is printed unescaped, even in an attribute, and some go through `format`."""
    wrong = [
        string
        for message in messages(language)
        for english, string in forms(message)
        if any(string.count(each) > english.count(each) for each in '"<>')
        or set("{}") & set(PLACEHOLDER.sub("", string))
    ]
    assert wrong == []


def test_the_compiled_catalogue_is_up_to_date(language):
    locale = translation.to_locale(language)
    on_disk = catalogues.file_of(locale).with_suffix(".mo").read_bytes()
    assert on_disk == catalogues.compiled(catalogues.read(locale))


def test_every_date_format_is_defined(language):
    [ours, *_] = formats.get_format_modules(language)
    assert ours.__name__.startswith("config.formats")
    assert set(filter(str.isupper, dir(ours))) == set(filter(str.isupper, dir(english_formats)))


def test_every_generated_name_has_a_translation_that_no_other_has(language):
    stored = [f"{a} {creature} 42" for a in names.ADJECTIVES for creature in names.CREATURES]
    with translation.override(language):
        shown = set(map(names.in_readers_language, stored))
        name = names.generate_name(Random(1))
        assert names.in_readers_language(name) != name
    assert len(shown) == len(stored)
