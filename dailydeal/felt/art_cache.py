"""Drawings that every move needs, rendered once in each process."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from markupsafe import Markup

from dailydeal.appearance.languages import court_letters


class ArtCache(dict[Hashable, Markup]):
    """A macro's markup for each card, suit or portrait. Never for one with words in it."""

    def __init__(self, macro: Callable[..., Markup], **options: Any) -> None:
        self._macro, self._options = macro, options

    def __missing__(self, subject: Hashable) -> Markup:
        return self.setdefault(subject, self._macro(subject, **self._options))

    def row(self, subjects: Iterable[Hashable]) -> str:
        """As markup. A template's own loop costs several times as much."""
        return "".join(map(self.__getitem__, subjects))


class Lettered:
    """The same for markup that shows a rank, whose letter depends on the reader."""

    def __init__(self, macro: Callable[..., Markup]) -> None:
        self._by_letters = defaultdict[str, ArtCache](lambda: ArtCache(macro))

    def __getitem__(self, subject: Hashable) -> Markup:
        return self._by_letters[court_letters.get()][subject]

    def row(self, subjects: Iterable[Hashable]) -> str:
        return self._by_letters[court_letters.get()].row(subjects)
