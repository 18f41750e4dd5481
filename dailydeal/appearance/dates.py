"""Dates as the reader's language writes them."""

import re
from datetime import date

from django.utils import dateformat
from django.utils.formats import get_format
from django.utils.translation import pgettext


def written(day: date, format_name: str) -> str:
    """As Django's `date` filter, whose formats cannot say "1er janvier" but "2 janvier"."""
    pattern = get_format(format_name)
    if day.day == 1:
        first = pgettext("the first day of a month, in a date", "1")
        literal = "".join(f"\\{letter}" for letter in first)
        pattern = re.sub(r"(?<!\\)j", lambda _: literal, pattern)
    return dateformat.format(day, pattern)
