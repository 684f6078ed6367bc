"""The moves that the server makes itself: a bot's, and a person's whose time has run out."""

import asyncio
import logging
import time
from random import SystemRandom
from typing import TYPE_CHECKING

from blackace.rules.actions import Action
from blackace.rules.cards import Seat
from blackace.server import requests
from blackace.server.state import Step, TableState
from blackace.server.store.access import StoreFailed

if TYPE_CHECKING:
    from blackace.server.live import LiveTable

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 1.0
TAKEOVER_SECONDS = 1.5
"""A move is left to the server that stored the step before it. So long overdue, any may make it,
and the log's unique key lets only one of them."""


class Mover:
    def __init__(self, table: "LiveTable") -> None:
        self._table = table
        self._task: asyncio.Task[None] | None = None
        self._is_ours = False
        self._notices_told: set[str] = set()

    def has_a_move_before(self, moment: float) -> bool:
        due = self._table.state.due
        return self._is_ours and due is not None and due < moment

    def await_deadline(self, *, is_ours: bool) -> None:
        self.stop()
        state = self._table.state
        self._is_ours = is_ours or not self._table.services.store.channel
        if state.due is not None and (turn := state.turn) is not None:
            due = state.due + (0 if self._is_ours else TAKEOVER_SECONDS)
            self._task = asyncio.create_task(self._move_for(state, turn, due))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    async def _move_for(self, state: TableState, seat: Seat, due: float) -> None:
        """Runs until the table moves on, which cancels it."""
        table, player, has_warned = self._table, state.room.player(seat), False
        if not self._is_ours:
            await asyncio.sleep(due - time.time())
        while True:
            if player.in_person:
                await self._run_out_of_time(due, state.room.settings.timer or 0)
            try:
                action = await table.services.thinker.decide(
                    player.bot, table.view(seat), SystemRandom(), due, guided=state.room.guided
                )
                await asyncio.sleep(due - time.time())
                if player.bot == "expert":
                    self._tell_of_stand_in(seat)
                return await asyncio.shield(self._make_move(state, seat, action))
            except StoreFailed:
                if not has_warned:
                    table.tell_here({"type": "notice", "code": "storage_failed", "seat": seat})
            except Exception:
                if not has_warned:
                    _log.exception("Table %s: the bot in seat %d failed", table.code, seat)
            has_warned = True
            await asyncio.sleep(_RETRY_SECONDS)

    async def _run_out_of_time(self, due: float, timer: int) -> None:
        """Nobody can move while the server or its database is down, so the timer starts again."""
        access = self._table.services.store.access
        await asyncio.sleep(due - time.time())
        while access.fault or time.time() < access.working_since + timer:
            await asyncio.sleep(_RETRY_SECONDS)

    def _tell_of_stand_in(self, seat: Seat) -> None:
        worker = self._table.services.thinker.worker
        for code, holds in (
            ("compiling", worker.is_compiling),
            ("no_expert", not worker.has_numba),
        ):
            if holds and code not in self._notices_told:
                self._notices_told.add(code)
                self._table.tell({"type": "notice", "code": code, "seat": seat})

    async def _make_move(self, planned_on: TableState, seat: Seat, action: Action) -> None:
        def unless_overtaken(state: TableState, now: float) -> Step:
            if (state.version, state.due) != (planned_on.version, planned_on.due):
                raise _Overtaken
            return requests.act_for(state, now, seat, action)

        try:
            await self._table.change(unless_overtaken)
        except _Overtaken:
            return
        if planned_on.room.player(seat).in_person:
            self._table.tell({"type": "notice", "code": "timed_out", "seat": seat})


class _Overtaken(Exception):
    """The person moved or took the seat back, or another server moved, in the meantime."""
