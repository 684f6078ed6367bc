"""What routes and sockets share, and the ways in to a table that count against a caller."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from blackace.rules.refusals import Refusal
from blackace.server.api.limiter import AddressLimiter, Caller
from blackace.server.api.site import Site
from blackace.server.domain.events import Events
from blackace.server.players.accounts import Accounts, Proof
from blackace.server.store.players.keys import Identity
from blackace.server.tables.live import LiveTable
from blackace.server.tables.registry import TableRegistry
from blackace.server.tables.viewer import Outlet

_log = logging.getLogger(__name__)
_WRONG_GUESSES = ("unknown_table", "wrong_token")


class Context:
    def __init__(self, registry: TableRegistry, site: Site, limiter: AddressLimiter) -> None:
        self.registry, self.site, self.limiter = registry, site, limiter
        self.accounts = Accounts(registry)
        self.socket_callers: dict[Outlet, Caller] = {}

    @asynccontextmanager
    async def open_table(
        self, caller: Caller, events: Events, wanted_code: str | None = None
    ) -> AsyncIterator[LiveTable]:
        caller.require("tables")
        self.registry.require_room()
        caller.charge("tables")
        code = await self.registry.open(events, wanted_code)
        _log.info("Table %s was opened by %s", code, caller.name)
        async with self.registry.visit(code) as table:
            yield table

    @asynccontextmanager
    async def visit_by_code(
        self, caller: Caller, code: str, who: Identity | None
    ) -> AsyncIterator[LiveTable]:
        """After too many guesses even a right code is refused, unless `who` has a seat there."""
        if not who:
            caller.require("guesses")
        with _counting_guesses(caller):
            async with self.registry.visit(code) as table:
                if who and table.state.seating.seat_owned_by(who.players) is None:
                    caller.require("guesses")
                yield table

    @asynccontextmanager
    async def visit_by_secret(
        self, caller: Caller, code: str, secret: str | None
    ) -> AsyncIterator[tuple[LiveTable, Proof]]:
        """A right token or key always works, so a guesser cannot lock out a player next door."""
        with _counting_guesses(caller):
            async with self.registry.visit(code) as table:
                yield table, await self.accounts.prove(table, secret)

    def dismiss_the_blocked(self) -> None:
        for outlet, caller in self.socket_callers.items():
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
