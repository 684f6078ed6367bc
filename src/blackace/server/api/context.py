"""What routes and sockets share, and the ways in to a table that count against a caller."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from blackace.rules.cards import Seat
from blackace.rules.refusals import Refusal
from blackace.server.api.limiter import AddressLimiter, Caller
from blackace.server.api.site import Site
from blackace.server.domain.events import Events
from blackace.server.domain.tokens import seat_of
from blackace.server.tables.live import LiveTable
from blackace.server.tables.registry import TableRegistry
from blackace.server.tables.viewer import Outlet

_log = logging.getLogger(__name__)
_WRONG_GUESSES = ("unknown_table", "wrong_token")


@dataclass(frozen=True)
class Context:
    registry: TableRegistry
    site: Site
    limiter: AddressLimiter
    seated_callers: dict[Outlet, Caller] = field(default_factory=dict)

    async def open_table(self, caller: Caller, events: Events) -> str:
        caller.require("tables")
        self.registry.require_room()
        caller.charge("tables")
        code = await self.registry.open(events)
        _log.info("Table %s was opened by %s", code, caller.name)
        return code

    @asynccontextmanager
    async def visit_by_code(self, caller: Caller, code: str) -> AsyncIterator[LiveTable]:
        """For a caller who has guessed too often, even a right code is refused."""
        caller.require("guesses")
        with _counting_guesses(caller):
            async with self.registry.visit(code) as table:
                yield table

    @asynccontextmanager
    async def visit_by_token(
        self, caller: Caller, code: str, token: str
    ) -> AsyncIterator[tuple[LiveTable, Seat]]:
        """A right token always works, so a guesser cannot lock out a player next door."""
        with _counting_guesses(caller):
            async with self.registry.visit(code) as table:
                yield table, seat_of(table.state.seating, token)

    def dismiss_the_blocked(self) -> None:
        for outlet, caller in self.seated_callers.items():
            if caller.is_blocked:
                outlet.dismiss("blocked")


@contextmanager
def _counting_guesses(caller: Caller) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code in _WRONG_GUESSES:
            caller.spend("guesses")
        raise
