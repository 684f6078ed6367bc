"""Opening a database, and bringing its schema up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from blackace.server.store.schema import REVISION

_SECONDS_TO_WAIT_FOR_A_LOCK = 2


class CannotOpen(Exception):
    """The message names the database and the cause."""


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def open_database(address: str) -> Engine:
    path = _file_of(address)
    # Failed statements are logged, and their parameters hold live hands.
    engine = create_engine(
        address, hide_parameters=True, connect_args={"timeout": _SECONDS_TO_WAIT_FOR_A_LOCK}
    )
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            _migrate(connection, str(path))
        # This writes to the file, so it waits until the file is known to be ours.
        with closing(engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode=WAL")
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise CannotOpen(f"Cannot open the database {path}: {cause}") from None
    return engine


def _file_of(address: str) -> Path:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if not url or url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise CannotOpen("The database's URL must be sqlite:///FILE")
    return Path(url.database or "")


def _configure(connection: sqlite3.Connection, record: object) -> None:
    # Left to itself, the driver would run schema changes outside any transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(connection: Connection, name: str) -> None:
    existing = inspect(connection).get_table_names()
    found = None
    if "alembic_version" in existing:
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    elif existing:
        raise CannotOpen(f"The database {name} belongs to another program. It was left untouched.")
    if found == REVISION:
        return

    # Alembic is slow to load, and most starts do not need it.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__package__}:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if found and found not in known:
        raise CannotOpen(
            f"The database {name} is from a newer release of blackace (schema {found!r}; this"
            f" release knows up to {REVISION!r}). It was left untouched: upgrade blackace."
        )
    command.upgrade(config, "head")
