"""The rows that steps add and change."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, select, tuple_, update

from blackace.server.domain.events import Moved, Step
from blackace.server.domain.results import SeatResult, results_of
from blackace.server.domain.state import TableState
from blackace.server.store.encoding import encode
from blackace.server.store.engines import is_shared
from blackace.server.store.schema import orders, steps

# Many rows to a statement: after each one, this thread must win the interpreter back from the
# event loop, and that wait costs more than the statement.
# Only a first step may begin a table, so one that the host has deleted or closed stays so.
_ADD_STEPS = """
    INSERT INTO steps (code, sequence, match, step) SELECT * FROM (VALUES {rows}) AS new
    WHERE column2 = 1 OR EXISTS (
        SELECT 1 FROM tables WHERE code = column1 AND closed_at IS NULL {lock}
    )
    ON CONFLICT DO NOTHING
"""
_SUM_UP = """
    INSERT INTO tables (code, created_at, updated_at, dealt, load_from, due_at) VALUES {rows}
    ON CONFLICT (code) DO UPDATE SET
        updated_at = excluded.updated_at, dealt = excluded.dealt, due_at = excluded.due_at,
        load_from = excluded.load_from
"""
_ADD_RESULTS = f"""
    INSERT INTO results (code, {", ".join(SeatResult._fields)}) VALUES {{rows}}
    ON CONFLICT DO NOTHING
"""
# SQLite before 3.32 takes no more.
_MOST_PARAMETERS = 999


class Append(NamedTuple):
    code: str
    state: TableState
    """After the step."""
    step: Step
    had_deadline: bool = True
    """Whether the table had one before the step."""


def write(connection: Connection, batch: Sequence[Append]) -> list[bool]:
    """Whether each step got its place in the log, which another server may have taken first."""
    rows = [(code, s.sequence, s.match_number, encode(step)) for code, s, step, _ in batch]
    if _insert(connection, _ADD_STEPS, rows) == len(rows):
        won = [True] * len(rows)
    else:
        place = tuple_(steps.c.code, steps.c.sequence)
        stored = connection.execute(select(steps).where(place.in_([row[:2] for row in rows])))
        found = {*map(tuple, stored)}
        won = [row in found for row in rows]

    summaries, results = {}, []
    for (code, state, step, had_deadline), is_stored in zip(batch, won, strict=True):
        # Most moves among three people with no timer leave the table's summary as it is.
        is_plain_move = state.turn is not None and isinstance(step.events[-1], Moved)
        if is_stored and (had_deadline or state.due is not None or not is_plain_move):
            is_dealt, load_from = state.round is not None, state.dealt_sequence or 1
            summaries[code] = (code, step.at, step.at, is_dealt, load_from, state.due)
            results += [(code, each) for each in results_of(step, state)]
    _insert(connection, _SUM_UP, [*summaries.values()])
    add_results(connection, results)
    return won


def add_results(connection: Connection, results: Sequence[tuple[str, SeatResult]]) -> None:
    _insert(connection, _ADD_RESULTS, [(code, *result) for code, result in results])


def rehearse_write(connection: Connection) -> None:
    for change in (1, -1):
        connection.execute(update(orders).values(given=orders.c.given + change))


def _insert(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> int:
    if not rows:
        return 0
    # In one order on every server, so that two batches cannot deadlock.
    rows = sorted(rows, key=lambda row: row[:2])
    # SQLite has one writer at a time. In PostgreSQL, the lock makes a prune wait for this commit.
    mark, lock = ("%s", "FOR KEY SHARE") if is_shared(connection) else ("?", "")
    marks, at_a_time = f"({','.join([mark] * len(rows[0]))})", _MOST_PARAMETERS // len(rows[0])
    added = 0
    for start in range(0, len(rows), at_a_time):
        some = rows[start : start + at_a_time]
        sql = statement.format(rows=",".join([marks] * len(some)), lock=lock)
        added += connection.exec_driver_sql(sql, (*chain(*some),)).rowcount
    return added
