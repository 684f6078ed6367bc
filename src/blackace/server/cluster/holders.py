"""The rows that say which servers have each table in memory."""

from collections.abc import Collection

from sqlalchemy import ARRAY, Connection, String, any_, bindparam, delete, func, literal, select
from sqlalchemy.dialects.postgresql import insert

from blackace.server.store.schema import holders

_CODES = bindparam("codes", type_=ARRAY(String))


def add(connection: Connection, server: str, codes: Collection[str]) -> None:
    rows = select(func.unnest(_CODES), literal(server))
    adding = insert(holders).from_select([*holders.c], rows).on_conflict_do_nothing()
    connection.execute(adding, {"codes": [*codes]})


def remove(connection: Connection, server: str, codes: Collection[str]) -> None:
    theirs = holders.c.server == server, holders.c.code == any_(_CODES)
    connection.execute(delete(holders).where(*theirs), {"codes": [*codes]})


def remove_all_but(connection: Connection, servers: Collection[str]) -> None:
    connection.execute(delete(holders).where(holders.c.server.not_in(servers)))


def others(connection: Connection, server: str, codes: Collection[str]) -> list[tuple[str, str]]:
    """Each code with each other server that holds it."""
    query = select(holders).where(holders.c.server != server, holders.c.code == any_(_CODES))
    return [(row.code, row.server) for row in connection.execute(query, {"codes": [*codes]})]
