"""A daily hand's result: plus the other hands if you went out, else minus your own."""

from django.utils.translation import ngettext

from dailydeal.appearance import numbers


def went_out(result: int) -> bool:
    return result > 0


def in_words(result: int) -> str:
    points = abs(result)
    if went_out(result):
        words = ngettext("Went out: %(points)d point", "Went out: %(points)d points", points)
    else:
        words = ngettext("%(points)d point left in hand", "%(points)d points left in hand", points)
    return words % {"points": points}


def signed(result: float, decimals: int = 0) -> str:
    """The short form, for axes and columns, with a true minus sign."""
    rounded = round(result, decimals)
    sign = "+" if rounded > 0 else "\N{MINUS SIGN}" if rounded < 0 else ""
    return sign + numbers.written(abs(rounded), decimals)
