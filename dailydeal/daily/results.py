"""A daily hand's result: plus the other hands if you went out, else minus your own."""

from django.template.defaultfilters import pluralize


def went_out(result: int) -> bool:
    return result > 0


def in_words(result: int) -> str:
    points = f"{abs(result)} point{pluralize(abs(result))}"
    return f"Went out: {points}" if went_out(result) else f"{points} left in hand"


def signed(result: int) -> str:
    """The short form, for axes and columns, with a true minus sign."""
    return f"{result:+d}".replace("-", "\N{MINUS SIGN}") if result else "0"
