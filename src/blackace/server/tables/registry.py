"""The tables in memory, which are a cache of the store."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from blackace.rules.refusals import Refusal
from blackace.server.database.access import StoreFailed
from blackace.server.database.damage import Damaged
from blackace.server.tables.live import LiveTable
from blackace.server.tables.services import Services
from blackace.server.tables.storage.appending import Append, ExtraWrite
from blackace.server.tokens import new_code, read_code
from blackace.table.events import Events
from blackace.table.state import TableState
from blackace.table.steps import next_step

IDLE_SECONDS = 60.0
_SOON_SECONDS = 10.0
_CODES_TO_TRY = 8


class TableRegistry:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.tables: dict[str, LiveTable] = {}
        self._visitors: Counter[str] = Counter()
        self._last_visit: dict[str, float] = {}
        self._opened_at: dict[str, float] = {}
        self._opening: list[str] = []

    @property
    def codes_in_use(self) -> set[str]:
        """Of the tables in memory, and of those being loaded."""
        return self.tables.keys() | self._visitors.keys()

    def require_room(self) -> None:
        capacity = self._services.capacity
        if len(self.tables) + len(self._opening) >= capacity.most_tables:
            # Tables that were only looked at must not keep new ones out.
            recently = self._services.clock.steady() - IDLE_SECONDS
            self.let_go(c for c in self.tables if self._opened_at.get(c, recently) <= recently)
        capacity.require_room(len(self.tables) + len(self._opening))

    async def open(self, events: Events, wanted_code: str | None = None) -> str:
        """Stores a new table's first step, under the code wanted if that is free."""
        code = wanted_code
        for _ in range(_CODES_TO_TRY):
            # A code may be taken, or its place in the database damaged.
            with suppress(Damaged):
                if opened := await self.try_to_open(events, code=code):
                    return opened
            code = None
        raise StoreFailed

    async def try_to_open(
        self, events: Events, extra_write: ExtraWrite | None = None, code: str | None = None
    ) -> str | None:
        """None if the code is taken, or the extra write fails."""
        self.require_room()
        services, now, code = self._services, self._services.clock.wall(), code or new_code()
        step, state = next_step(TableState(), events, now, services.dealer, services.pace)
        self._opening.append(code)
        try:
            if not await services.store.append(Append(code, state, step), extra_write):
                return None
            table = self._admit(code, state)
        finally:
            self._opening.remove(code)
        self._opened_at[code] = services.clock.steady()
        await services.peers.hold(code, table)
        return code

    @asynccontextmanager
    async def visit(self, typed_code: str) -> AsyncIterator[LiveTable]:
        """The table, loaded if need be. It stays in memory for as long as the visit lasts."""
        code, store = read_code(typed_code), self._services.store
        self._visitors[code] += 1
        try:
            table = self.tables.get(code) or self._admit(code, await store.load(code))
            if table.ending:
                raise table.ending
            if store.is_shared:
                await self._services.peers.hold(code, table)
                # The visitor may come with a token that another server gave a moment ago.
                await table.catch_up()
            yield table
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code]
            if code in self.tables:
                self._last_visit[code] = self._services.clock.steady()

    def let_idle_tables_go(self) -> None:
        long_ago, peers = self._services.clock.steady() - IDLE_SECONDS, self._services.peers
        self.let_go(
            code
            for code in self.tables.keys() - self._visitors.keys()
            if self._last_visit[code] < long_ago
            or self.tables[code].ending
            or peers.is_held_elsewhere(code)
        )

    def let_go(self, codes: Iterable[str]) -> None:
        """Unless they are in use. One whose move is far off is woken when that is due."""
        for code in [*codes]:
            table = self.tables[code]
            if code not in self._visitors and not table.scheduler.is_needed_within(_SOON_SECONDS):
                self._release(code).stop()

    async def drop_closed_tables(self) -> list[str]:
        """Returns the codes of the tables that were closed or deleted."""
        codes, ended = [*self.codes_in_use], []
        endings = await asyncio.gather(*map(self._ending_of, codes))
        for code, why in zip(codes, endings, strict=True):
            if why and code in self.tables:
                self._release(code).end(why)
                ended.append(code)
        return ended

    def catch_up_everywhere(self) -> None:
        for table in self.tables.values():
            table.catch_up_soon()

    def close(self) -> None:
        for table in self.tables.values():
            table.stop()

    async def _ending_of(self, code: str) -> Refusal | None:
        try:
            return await self._services.store.ending_of(code)
        except Damaged as damage:
            return damage

    def _admit(self, code: str, state: TableState) -> LiveTable:
        # Another visitor may have loaded it meanwhile, even before its opener heard of the commit.
        if code not in self.tables:
            is_new = code in self._opening
            self.tables[code] = LiveTable(code, state, self._services, is_new=is_new)
            self._last_visit[code] = self._services.clock.steady()
        return self.tables[code]

    def _release(self, code: str) -> LiveTable:
        del self._last_visit[code]
        self._opened_at.pop(code, None)
        self._services.peers.release(code)
        return self.tables.pop(code)
