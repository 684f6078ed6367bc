"""Opening a database, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, inspect, text
from sqlalchemy.exc import ArgumentError

from blackace.server.store import postgres, sqlite
from blackace.server.store.engines import (
    DatabaseFault,
    file_of,
    is_shared,
    name_of,
    naming_faults,
    read_url,
)
from blackace.server.store.results import fill_results
from blackace.server.store.schema import REVISION


@contextmanager
def claimed_for_serving(address: str) -> Iterator[None]:
    """Two servers on one SQLite file would never hear of each other's steps."""
    if not (file := file_of(url := read_url(address))):
        yield
        return
    # The system lifts the lock when its process ends, however that happens.
    lock = FileLock(f"{file.resolve()}.lock", blocking=False)
    with naming_faults(url):
        try:
            lock.acquire()
        except Timeout:
            raise DatabaseFault("already_served", name=file) from None
    try:
        yield
    finally:
        lock.release()


def open_database(address: str, *, create: bool = True) -> Engine:
    url = read_url(address)
    with naming_faults(url):
        if file := file_of(url):
            if not create and not file.exists():
                raise DatabaseFault("missing", name=name_of(url))
            file.parent.mkdir(parents=True, exist_ok=True)
        engine = _connect(url)
        try:
            _bring_up_to_date(engine, create)
        except BaseException:
            engine.dispose()
            raise
    return engine


@contextmanager
def opened(address: str, *, create: bool = True) -> Iterator[Engine]:
    engine = open_database(address, create=create)
    try:
        with naming_faults(engine.url):
            yield engine
    finally:
        engine.dispose()


def revision_of(connection: Connection, name: str) -> str | None:
    """None for an empty database."""
    existing = set(inspect(connection).get_table_names())
    if not existing:
        return None
    found = None
    if "alembic_version" in existing:
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    # Our revisions are numbers; Alembic's own are twelve hexadecimal digits.
    if not isinstance(found, str) or not found.isdecimal() or len(found) > len(REVISION):
        raise DatabaseFault("foreign", name=name)
    return found


def _connect(url: URL) -> Engine:
    try:
        return sqlite.connect(url) if file_of(url) else postgres.connect(url)
    except (ArgumentError, ValueError):
        raise DatabaseFault("bad_url") from None
    except ImportError:
        raise DatabaseFault("needs_extra") from None


def _bring_up_to_date(engine: Engine, create: bool) -> None:
    name = name_of(engine.url)
    with engine.begin() as connection:
        found = revision_of(connection, name)
    if not found and not create:
        raise DatabaseFault("missing", name=name)
    if found != REVISION:
        # Servers that start together take turns here, and the later ones find nothing to do.
        with engine.execution_options(will_write=True).begin() as connection:
            if is_shared(connection):
                postgres.lock_for_migration(connection)
            _migrate(connection, name)
    if not is_shared(engine):
        # This writes to the file, so it waits until the file is known to be ours.
        sqlite.use_write_ahead_log(engine)
    fill_results(engine)


def _migrate(connection: Connection, name: str) -> None:
    # Alembic is slow to load, and most starts do not need it.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__package__}:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = revision_of(connection, name)
    if found and found not in known:
        raise DatabaseFault("newer", name=name, found=found, known=REVISION)
    command.upgrade(config, "head")
