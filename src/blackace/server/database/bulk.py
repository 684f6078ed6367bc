"""Inserting many rows with one statement.

After each statement the writing thread must win the interpreter back from the event loop, and
that wait costs more than the statement.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from sqlalchemy import Connection, CursorResult

from blackace.server.database.engines import is_shared

# SQLite before 3.32 takes no more.
_MOST_PARAMETERS = 999


def insert_rows(
    connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]
) -> list[CursorResult[Any]]:
    """`statement` has `{rows}` in it, and may have `{lock}`. Many rows take several statements."""
    if not rows:
        return []
    # In one order on every server, so that two batches cannot deadlock.
    rows = sorted(rows, key=lambda row: row[:2])
    # SQLite has one writer at a time. In PostgreSQL, the lock makes a prune wait for this commit.
    mark, lock = ("%s", "FOR KEY SHARE") if is_shared(connection) else ("?", "")
    marks, at_a_time = f"({','.join([mark] * len(rows[0]))})", _MOST_PARAMETERS // len(rows[0])
    results = []
    for start in range(0, len(rows), at_a_time):
        some = rows[start : start + at_a_time]
        sql = statement.format(rows=",".join([marks] * len(some)), lock=lock)
        results.append(connection.exec_driver_sql(sql, (*chain(*some),)))
    return results
