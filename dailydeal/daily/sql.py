"""Plain SQL, for the few statements that a move runs.

Building one through the ORM costs several times what running it does.
"""

from typing import Any

from django.db import connection


def rows(statement: str, *values: object) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def changes_a_row(statement: str, *values: object) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return bool(cursor.rowcount)
