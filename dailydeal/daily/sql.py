"""Plain SQL, for the few statements that a move runs.

Building one through the ORM costs several times what running it does.
"""

from datetime import date
from typing import Any

from django.db import connection

Value = int | str | date | None


def rows(statement: str, *values: Value) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def changes_a_row(statement: str, *values: Value) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return bool(cursor.rowcount)
