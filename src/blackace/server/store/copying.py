"""Backing up, restoring and moving. A backup is a SQLite file, whichever database it came from."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, insert

from blackace.server.store import postgres, sqlite
from blackace.server.store.checking import salvage
from blackace.server.store.damage import Damaged, damaged_pages
from blackace.server.store.database import open_database, opened, revision_of
from blackace.server.store.engines import (
    FAULTS,
    DatabaseFault,
    cause_of,
    file_of,
    is_shared,
    name_of,
    naming_faults,
    read_url,
    sqlite_url,
)
from blackace.server.store.schema import BY_DEVICE, BY_ROOM, BY_TABLE, players
from blackace.server.store.upkeep import block, blocked, count_tables

_ROWS_AT_A_TIME = 5000
_SQLITE_FILES = ("", "-wal", "-shm")
_IS_SUPERSEDED = """
    SELECT EXISTS (SELECT 1 FROM old.tables JOIN main.tables USING (code))
        OR NOT EXISTS (SELECT 1 FROM old.tables)
"""


class Backup(NamedTuple):
    tables: int
    left_out: list[str]
    """The codes of damaged tables."""


def back_up(address: str, backup: Path, *, sound_tables_only: bool = False) -> Backup:
    """The file appears whole and verified, or not at all.

    A database that is too damaged to copy as it is gives those of its tables that still replay.
    """
    url, left_out = read_url(address), []
    with _copying(name_of(url), backup), _draft_beside(backup) as draft:
        if backup.exists():
            raise DatabaseFault("exists", name=backup)
        if sound_tables_only or not _copy_whole(address, draft):
            draft = draft.with_name(f"sound-{draft.name}")
            with _opened(address, create=False) as source, _opened(sqlite_url(draft)) as target:
                left_out = salvage(source, target)
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            # One file, which opens on a read-only disk too.
            copy.execute("PRAGMA journal_mode=DELETE")
            count: int = copy.execute("SELECT count(*) FROM tables").fetchone()[0]
        if not sqlite.is_intact(draft):
            raise DatabaseFault("unverified", name=backup)
        _put_in_place(draft, backup)
    return Backup(count, left_out)


def supersedes(new: Path, old: Path) -> bool:
    """Whether `old` holds nothing, or is an earlier backup of the same tables as `new`.

    With no table in common, the database has been emptied since, and `old` may be all that is left.
    """
    with suppress(*FAULTS), closing(sqlite3.connect(new)) as both:
        if not old.stat().st_size:
            return True
        both.execute("ATTACH ? AS old", [str(old)])
        return bool(both.execute(_IS_SUPERSEDED).fetchone()[0])
    return False


def restore(backup: Path, address: str, *, replace: bool = False) -> tuple[int, Path | None]:
    """The number of tables, and where the file that was replaced is kept."""
    url = read_url(address)
    file, kept = file_of(url), None
    if file:
        _require_stopped(file)
        if file.exists() and not replace:
            with opened(address) as existing, existing.begin() as connection:
                _require_empty(connection, url)
    # The copy is what gets migrated, so that the backup stays as it is.
    place = file or Path(tempfile.gettempdir()) / "copy"
    with _copying(str(backup), name_of(url)), _draft_beside(place) as draft:
        _snapshot(backup, draft)
        with _opened(sqlite_url(draft)) as source:
            with source.begin() as connection:
                count = count_tables(connection)
            if not file:
                with _opened(address) as target:
                    _copy_rows(source, target)
        if file:
            kept = _set_aside(file)
            _put_in_place(draft, file)
    return count, kept


def move(address: str, new_address: str) -> int:
    url = read_url(address)
    if not (file := file_of(url)):
        raise DatabaseFault("not_a_file", name=name_of(url))
    _require_stopped(file)
    return restore(file, new_address)[0]


def _copy_whole(address: str, draft: Path) -> bool:
    """False if the database is damaged."""
    with suppress(Damaged), damaged_pages():
        if file := file_of(read_url(address)):
            _snapshot(file, draft)
        else:
            with _opened(address, create=False) as source, _opened(sqlite_url(draft)) as target:
                _copy_rows(source, target)
        return sqlite.is_intact(draft)
    return False


def _require_stopped(file: Path) -> None:
    with naming_faults(read_url(sqlite_url(file))):
        if file.exists() and sqlite.is_in_use(file):
            raise DatabaseFault("in_use", name=file)


def _snapshot(file: Path, copy: Path) -> None:
    """The file is not migrated, so a backup just before an upgrade suits the old release too."""
    url = read_url(sqlite_url(file))
    with naming_faults(url):
        if not file.is_file():
            raise DatabaseFault("missing", name=file)
        engine = sqlite.connect(url)
        with engine.begin() as connection:
            is_empty = not revision_of(connection, str(file))
        engine.dispose()
    if is_empty:
        raise DatabaseFault("missing", name=file)
    sqlite.snapshot(file, copy)


@contextmanager
def _copying(source: str, target: object) -> Iterator[None]:
    """A fault in the middle may be either side's, and must not be laid on a healthy database."""
    try:
        yield
    except FAULTS as error:
        cause = getattr(error, "strerror", None) or cause_of(error)
        raise DatabaseFault("cannot_copy", source=source, target=target, cause=cause) from None


@contextmanager
def _opened(address: str, *, create: bool = True) -> Iterator[Engine]:
    engine = open_database(address, create=create)
    try:
        yield engine
    finally:
        engine.dispose()


def _copy_rows(source: Engine, target: Engine) -> None:
    """One moment of the source, in one transaction of the target."""
    if is_shared(source):
        source = source.execution_options(isolation_level="REPEATABLE READ")
    with source.begin() as reading, target.begin() as writing:
        for connection in filter(is_shared, (reading, writing)):
            postgres.be_patient(connection)
        _require_empty(writing, target.url)
        for table in (*BY_TABLE, *BY_DEVICE, *BY_ROOM):
            rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_A_TIME))
            for some in rows.partitions():
                writing.execute(insert(table), [row._asdict() for row in some])
        for network in blocked(reading):
            block(writing, network)


def _require_empty(connection: Connection, url: URL) -> None:
    if count_tables(connection) or connection.execute(players.select().limit(1)).first():
        raise DatabaseFault("file_not_empty" if file_of(url) else "not_empty", name=name_of(url))


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".blackace-", dir=file.parent) as folder:
        yield Path(folder) / file.name


def _put_in_place(draft: Path, file: Path) -> None:
    # It holds the hands of rounds still in play.
    draft.chmod(0o600)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)


def _set_aside(file: Path) -> Path | None:
    """Its write-ahead log goes with it, or SQLite would apply that to the restored file."""
    kept = file.with_name(f"{file.name}.before-{time.strftime('%Y%m%d-%H%M%S')}")
    if kept.exists():
        raise DatabaseFault("exists", name=kept)
    for suffix in _SQLITE_FILES:
        if (part := Path(f"{file}{suffix}")).exists():
            part.rename(f"{kept}{suffix}")
    return kept if kept.exists() else None
