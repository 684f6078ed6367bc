"""Adding steps to the log, with the rows that follow from them."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, and_, or_, select

from blackace.server.database.bulk import insert_rows
from blackace.server.database.engines import is_shared
from blackace.server.database.schema import steps
from blackace.server.tables.storage.encoding import encode
from blackace.server.tables.storage.history import Moment, is_plain_move, write_history
from blackace.table.events import Step
from blackace.table.state import TableState

# Only a first step may begin a table, so one that the host has deleted or closed stays so.
_ADD_STEPS = """
    INSERT INTO steps (code, sequence, match, step, turn)
    SELECT column1, column2, column3, column4, CAST(column5 AS integer) FROM (VALUES {rows}) AS new
    WHERE column2 = 1 OR EXISTS (
        SELECT 1 FROM tables WHERE code = column1 AND closed_at IS NULL {lock}
    )
    ON CONFLICT DO NOTHING
"""
_SUM_UP = """
    INSERT INTO tables (code, created_at, updated_at, dealt, load_from, due_at, room, origin)
    VALUES {rows}
    ON CONFLICT (code) DO UPDATE SET
        updated_at = excluded.updated_at, dealt = excluded.dealt, due_at = excluded.due_at,
        load_from = excluded.load_from
"""
_PLACES_TO_A_QUERY = 200

_Row = tuple[object, ...]
ExtraWrite = Callable[[Connection, str], bool]
"""A write that goes with a step. It is told the table's code, and says whether it succeeded."""
Recorder = Callable[[Connection, Sequence[Moment]], None]
"""Writes another feature's rows for the steps that are no plain moves, in their transaction."""


class Append(NamedTuple):
    code: str
    state: TableState
    """After the step."""
    step: Step
    had_deadline: bool = True
    """Whether the table had one before the step."""


def write(
    connection: Connection, batch: Sequence[Append], record: Recorder | None = None
) -> list[bool]:
    """Whether each step got its place in the log, which another server may have taken first."""
    rows = [(code, s.sequence, s.match_number, encode(step), s.turn) for code, s, step, _ in batch]
    added = _add_steps(connection, rows)
    won = [row in added for row in rows]

    summaries, moments = {}, []
    for (code, state, step, had_deadline), is_stored in zip(batch, won, strict=True):
        if not is_stored:
            continue
        if not (is_plain := is_plain_move(step, state)):
            moments.append((code, state, step))
        # Most moves among three people with no timer leave the table's summary as it is.
        if had_deadline or state.due is not None or not is_plain:
            is_dealt, load_from = state.round is not None, state.dealt_sequence or 1
            times = step.at, step.at
            origin = state.seating.origin
            belongs_to = state.seating.room, (origin and origin.table) or None
            summaries[code] = (code, *times, is_dealt, load_from, state.due, *belongs_to)
    insert_rows(connection, _SUM_UP, [*summaries.values()])
    if moments:
        write_history(connection, moments)
        if record:
            record(connection, moments)
    return won


def write_with(
    connection: Connection, append: Append, extra_write: ExtraWrite, record: Recorder
) -> bool:
    """Both are stored, or the transaction is rolled back.

    The step goes first, so that locks are taken as in `write`.
    """
    if write(connection, [append], record)[0] and extra_write(connection, append.code):
        return True
    connection.rollback()
    return False


def _add_steps(connection: Connection, rows: Sequence[_Row]) -> set[_Row]:
    """Those that were added."""
    if is_shared(connection):
        # Two servers can make the same step at the same time, so the log cannot say whose it is.
        statement = f"{_ADD_STEPS} RETURNING code, sequence, match, step, turn"
        return set(map(tuple, chain(*insert_rows(connection, statement, rows))))
    # SQLite before 3.35 has no RETURNING.
    if sum(result.rowcount for result in insert_rows(connection, _ADD_STEPS, rows)) == len(rows):
        return set(rows)
    found: set[_Row] = set()
    for start in range(0, len(rows), _PLACES_TO_A_QUERY):
        # SQLite would read the whole log to answer `(code, sequence) IN (VALUES …)`.
        some = rows[start : start + _PLACES_TO_A_QUERY]
        wanted = (and_(steps.c.code == code, steps.c.sequence == at) for code, at, *_ in some)
        found.update(map(tuple, connection.execute(select(steps).where(or_(*wanted)))))
    return found
