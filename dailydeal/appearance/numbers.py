"""Numbers as the reader writes them, which depends on their region as well as their language."""

import re
from contextvars import ContextVar

from django.utils import numberformat
from django.utils.formats import number_format

# The regions that write a decimal point, although their language's formats have a comma.
# 419 is Latin America, which is all that some browsers say.
_POINT_REGIONS = {
    "es": {"419", "cu", "do", "gt", "hn", "mx", "ni", "pa", "pe", "pr", "sv", "us"},
    "de": {"ch", "li"},
}

point_for_comma = ContextVar("point_for_comma", default=False)


def asks_for_a_point(language: str, accept_language: str) -> bool:
    """The first region that the browser names for this language decides."""
    if language not in _POINT_REGIONS:
        return False
    named = re.search(rf"\b{language}-(\w+)", accept_language.lower())
    return named is not None and named[1] in _POINT_REGIONS[language]


def written(number: float, decimals: int | None = None) -> str:
    if point_for_comma.get():
        # Nobody can take a space between thousands for the decimal mark.
        return numberformat.format(
            number, ".", decimals, 3, "\N{NO-BREAK SPACE}", force_grouping=True
        )
    return number_format(number, decimals, force_grouping=True)
