"""Dates and durations as the reader's language writes them."""

import re
from datetime import date, datetime

from django.utils import dateformat
from django.utils.formats import get_format
from django.utils.timesince import timeuntil
from django.utils.translation import pgettext


def written(day: date, format_name: str) -> str:
    """As Django's `date` filter, whose formats cannot say "1er janvier" but "2 janvier"."""
    pattern = get_format(format_name)
    if day.day == 1:
        first = pgettext("the first day of a month, in a date", "1")
        literal = "".join(f"\\{letter}" for letter in first)
        pattern = re.sub(r"(?<!\\)j", lambda _: literal, pattern)
    return dateformat.format(day, pattern)


def units_until(moment: datetime) -> list[str]:
    """Such as "1 hour" and "5 minutes", apart: Django joins them by a comma in every language."""
    return timeuntil(moment).split(", ")
