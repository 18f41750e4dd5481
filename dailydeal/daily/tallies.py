"""Running counts of results and choices, so that no page counts tries.

Each change is made in the transaction that finishes or removes the try.
"""

from datetime import date
from itertools import accumulate

from django.db import connection, transaction

from dailydeal.daily import days
from dailydeal.daily.models import ChoiceTally, Tally, Try
from dailydeal.daily.puzzle import Position
from dailydeal.daily.standing import Standing

# The ORM's upsert can overwrite a column, but not add to it.
ADD_RESULT = """
    INSERT INTO daily_tally (deal_id, result, count) VALUES (%s, %s, %s)
    ON CONFLICT (deal_id, result)
    DO UPDATE SET count = daily_tally.count + excluded.count, settled = FALSE
"""
ADD_CHOICE = """
    INSERT INTO daily_choicetally (deal_id, line, count) VALUES (%s, %s, %s)
    ON CONFLICT (deal_id, line) DO UPDATE SET count = daily_choicetally.count + excluded.count
"""


def add(day: date, ending: Position, tries: int = 1) -> None:
    # Rows are always locked from the first choice to the result, so writers cannot deadlock.
    with connection.cursor() as cursor:
        cursor.executemany(ADD_CHOICE, [(day, made.line, tries) for made in ending.choices_made()])
        cursor.execute(ADD_RESULT, (day, ending.best, tries))


def withdraw(ranked: Try) -> None:
    """Take a ranked try off its day's board."""
    assert ranked.result is not None
    lines = accumulate(ranked.line.split(), "{} {}".format)
    choices = ChoiceTally.objects.filter(deal=ranked.deal_id, line__in=list(lines))
    results = Tally.objects.filter(deal=ranked.deal_id)
    # In the order in which `add` locks them.
    for choice in choices.select_for_update().order_by("line"):
        _take_one(choice)
    _take_one(results.select_for_update().get(result=ranked.result))
    results.filter(settled=True).update(settled=False)


def _take_one(tally: Tally | ChoiceTally) -> None:
    tally.count -= 1
    if tally.count:
        tally.save(update_fields=["count"])
    else:
        tally.delete()


def result_counts(day: date) -> dict[int, int]:
    return dict(Tally.objects.filter(deal=day).values_list("result", "count"))


def choice_counts(day: date, position: Position) -> dict[str, int]:
    """How many took each of a position's options, by the option's line."""
    lines = [option.line for option in position.options.values()]
    return dict(ChoiceTally.objects.filter(deal=day, line__in=lines).values_list("line", "count"))


def settle_closed_boards() -> None:
    """Fill in `share_beaten` wherever a board has closed, or has lost a player since."""
    unsettled = Tally.objects.filter(settled=False, deal__lt=days.oldest_open_day())
    for day in set(unsettled.values_list("deal", flat=True)):
        with transaction.atomic():
            rows = list(Tally.objects.select_for_update().filter(deal=day))
            counts = {row.result: row.count for row in rows}
            for row in rows:
                row.share_beaten = Standing.among(counts, row.result).share_beaten
                row.settled = True
            Tally.objects.bulk_update(rows, ["share_beaten", "settled"])
