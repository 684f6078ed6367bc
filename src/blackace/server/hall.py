"""The tables in memory, which are a cache of the store."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from blackace.rules.refusals import Refusal
from blackace.server import requests
from blackace.server.live import LiveTable, Services
from blackace.server.pace import deadline
from blackace.server.room import Player, Settings
from blackace.server.state import Step, TableState
from blackace.server.store.log import Conflict, StoreFailed
from blackace.server.tokens import new_code, read_code

_log = logging.getLogger(__name__)
_SWEEP_SECONDS = 1.0
IDLE_SECONDS = 60.0
UNDEALT_SECONDS = 7 * 24 * 3600
_EXPIRY_INTERVAL = 3600


class Hall:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables: dict[str, LiveTable] = {}
        self._visitors: Counter[str] = Counter()
        self._last_visit: dict[str, float] = {}
        self._next_expiry = 0.0

    async def create(self, host: Player, bots: Sequence[str], settings: Settings) -> str:
        return await self.open(requests.create(TableState(), time.time(), host, bots, settings))

    async def open(self, step: Step) -> str:
        """Store a new table's first step, under a code of its own."""
        state = TableState().after(step)
        due = deadline(state, step.at, self.services.bot_pause)
        step, state = replace(step, due=due), replace(state, due=due)
        while True:
            code = new_code()
            with suppress(Conflict):
                await self.services.store.append(code, state, step)
                self._admit(code, state)
                return code

    @asynccontextmanager
    async def visit(self, typed_code: str) -> AsyncIterator[LiveTable]:
        """The table, loaded if need be. It stays in memory for as long as the visit lasts."""
        code = read_code(typed_code)
        self._visitors[code] += 1
        try:
            yield self.tables.get(code) or self._admit(code, await self.services.store.load(code))
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code]
            if code in self.tables:
                self._last_visit[code] = time.time()

    async def keep_house(self) -> None:
        while True:
            with suppress(StoreFailed):
                await self.sweep(time.time())
            await asyncio.sleep(_SWEEP_SECONDS)

    async def sweep(self, now: float) -> None:
        """Let idle tables go, wake those whose move is due, and expire the never dealt."""
        for code, table in [*self.tables.items()]:
            is_waiting = code in self._visitors or table.state.due is not None
            if not is_waiting and now - self._last_visit[code] > IDLE_SECONDS:
                del self.tables[code], self._last_visit[code]
        for code in await self.services.store.due(now):
            if code not in self.tables:
                await self._wake(code)
        if now >= self._next_expiry:
            await self.services.store.expire_undealt(now - UNDEALT_SECONDS, set(self.tables))
            self._next_expiry = now + _EXPIRY_INTERVAL

    def close(self) -> None:
        for table in self.tables.values():
            table.stop()

    async def _wake(self, code: str) -> None:
        try:
            async with self.visit(code):
                pass
        except Refusal as refusal:
            _log.debug("Table %s did not wake: %s", code, refusal)

    def _admit(self, code: str, state: TableState) -> LiveTable:
        # Another visitor may have loaded it meanwhile.
        if code not in self.tables:
            self.tables[code] = LiveTable(code, state, self.services)
            self._last_visit[code] = time.time()
        return self.tables[code]
