"""Reading and appending to the log, off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Set
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine, delete, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from blackace.rules.refusals import Refusal
from blackace.server.state import Step, TableState, fold
from blackace.server.store.appending import Append, rehearse_write, write
from blackace.server.store.encoding import decode
from blackace.server.store.schema import steps, tables

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")


class Conflict(Exception):
    """That place in the table's log is already taken."""


class StoreFailed(Refusal):
    def __init__(self) -> None:
        super().__init__("storage_failed")


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="store-writer")
        self._readers = ThreadPoolExecutor(2, thread_name_prefix="store-reader")
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._fault: str | None = None

    async def append(self, code: str, state: TableState, step: Step) -> None:
        """Store the `step` that led to `state`. It is on the disk when this returns."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((Append(code, state, step), stored))
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(stored)

    async def load(self, code: str) -> TableState:
        start = select(tables.c.load_from).where(tables.c.code == code).scalar_subquery()
        query = select(steps.c.sequence, steps.c.step).where(
            steps.c.code == code, steps.c.sequence >= start
        )

        def read(connection: Connection) -> TableState:
            rows = connection.execute(query.order_by(steps.c.sequence)).all()
            if not rows:
                raise Refusal("unknown_table")
            try:
                return fold((decode(row.step) for row in rows), rows[0].sequence)
            except (ValueError, TypeError, LookupError, AssertionError):
                raise Refusal("table_damaged") from None

        return await self._run(self._readers, read)

    async def steps_of_match(self, code: str, match: int) -> list[Step]:
        query = select(steps.c.step).where(steps.c.code == code, steps.c.match == match)
        query = query.order_by(steps.c.sequence)
        return await self._run(self._readers, lambda db: [*map(decode, db.scalars(query))])

    async def due(self, now: float) -> list[str]:
        query = select(tables.c.code).where(tables.c.due_at <= now)
        return await self._run(self._readers, lambda db: [*db.scalars(query)])

    async def expire_undealt(self, before: float, in_use: Set[str]) -> None:
        query = select(tables.c.code).where(~tables.c.dealt, tables.c.updated_at < before)

        def expire(connection: Connection) -> None:
            for code in set(connection.scalars(query)) - in_use:
                connection.execute(delete(steps).where(steps.c.code == code))
                connection.execute(delete(tables).where(tables.c.code == code))

        await self._run(self._writer, expire)

    async def check(self) -> None:
        """Raises `StoreFailed`. After a fault, only a write shows that it has passed."""
        if self._fault:
            await self._run(self._writer, rehearse_write)
            self._recover()
        await self._run(self._readers, lambda db: db.scalar(select(tables.c.code).limit(1)))

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self._engine.dispose()

    async def _flush(self) -> None:
        """Steps that arrive during one commit share the next, so a busy server syncs less."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[None]]]) -> None:
        try:
            await self._run(self._writer, lambda db: write(db, [each for each, _ in batch]))
        except Conflict as conflict:
            if len(batch) == 1:
                return batch[0][1].set_exception(conflict)
            for alone in batch:
                await self._commit([alone])
        except Exception as error:
            for _, stored in batch:
                stored.set_exception(error)
        else:
            self._recover()
            for _, stored in batch:
                stored.set_result(None)

    def _recover(self) -> None:
        if self._fault:
            _log.warning("The database works again")
            self._fault = None

    async def _run(
        self, threads: ThreadPoolExecutor, work: Callable[[Connection], _Result]
    ) -> _Result:
        def transact() -> _Result:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, transact)
        except IntegrityError:
            raise Conflict from None
        except SQLAlchemyError as error:
            fault = str(getattr(error, "orig", error))
            if fault != self._fault:
                _log.error("The database fails, so steps are refused: %s", fault)
                self._fault = fault
            raise StoreFailed from None
