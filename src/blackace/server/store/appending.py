"""The rows that steps add and change."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Integer, bindparam, delete, func, insert, update

from blackace.server.state import Step, TableState
from blackace.server.store.encoding import encode
from blackace.server.store.schema import steps, tables

_ADD_STEP = insert(steps)
_ADD_TABLE = insert(tables)
_UPDATE_TABLE = (
    update(tables)
    .where(tables.c.code == bindparam("table"))
    .values(load_from=func.coalesce(bindparam("opened", type_=Integer), tables.c.load_from))
)


class Append(NamedTuple):
    code: str
    state: TableState
    """After the step."""
    step: Step


def write(connection: Connection, batch: Sequence[Append]) -> None:
    connection.execute(_ADD_STEP, [*map(_step_row, batch)])
    if new := [_new_table_row(each) for each in batch if each.state.sequence == 1]:
        connection.execute(_ADD_TABLE, new)
    if changed := [_changed_table_row(each) for each in batch if each.state.sequence > 1]:
        connection.execute(_UPDATE_TABLE, changed)


def rehearse_write(connection: Connection) -> None:
    connection.execute(_ADD_STEP, {"code": "", "sequence": 0, "match": 0, "step": ""})
    connection.execute(delete(steps).where(steps.c.code == ""))


def _step_row(append: Append) -> dict[str, Any]:
    code, state, step = append
    place = {"code": code, "sequence": state.sequence, "match": state.match_number}
    return {**place, "step": encode(step)}


def _new_table_row(append: Append) -> dict[str, Any]:
    return {"code": append.code, "created_at": append.step.at, "load_from": 1, **_summary(append)}


def _changed_table_row(append: Append) -> dict[str, Any]:
    opened = append.state.sequence if append.step.opening else None
    return {"table": append.code, "opened": opened, **_summary(append)}


def _summary(append: Append) -> dict[str, Any]:
    _, state, step = append
    return {"updated_at": step.at, "dealt": state.round is not None, "due_at": state.due}
