"""Markup is remembered: the same cards, seats and log lines recur from move to move."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from markupsafe import Markup


@lru_cache(maxsize=8192)
def cached(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """Call a macro that depends on its arguments alone."""
    return macro(*arguments)


def cached_each(
    macro: Callable[..., Markup], items: Iterable[Hashable], *shared: Hashable
) -> Markup:
    """The same for each item in turn. A template's own loop costs several times the look-ups."""
    return Markup().join([cached(macro, item, *shared) for item in items])
