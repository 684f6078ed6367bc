"""Making rooms, finding them, and the care that they need when nobody is asking."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from blackace.rules.refusals import Refusal
from blackace.server.domain.rooms.room import Room
from blackace.server.domain.tokens import read_link_code
from blackace.server.rooms.visit import RoomVisit
from blackace.server.store.damage import Damaged
from blackace.server.store.players import keys
from blackace.server.store.players.keys import Identity
from blackace.server.store.rooms import rows
from blackace.server.store.rooms.rows import StoredRoom
from blackace.server.tables.live import LiveTable
from blackace.server.tables.registry import TableRegistry
from blackace.server.tables.viewer import Viewer

_MOST_LISTED = 20


class RoomDirectory:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry, self._clock = registry, registry.services.clock
        self._access = registry.services.store.access
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, room: Room) -> Room:
        now = self._clock.wall()
        return (await self._access.write(lambda db: rows.add(db, room, now))).room

    async def find(self, typed_code: str) -> StoredRoom:
        code = read_link_code(typed_code, "unknown_room")
        return await self._access.read(lambda db: rows.load(db, rows.id_of(db, code)))

    async def rooms_of(self, who: Identity) -> list[Room]:
        def read(connection: Connection) -> list[Room]:
            found = []
            for room_id in rows.rooms_of(connection, who.players):
                with suppress(Damaged):
                    room = rows.load(connection, room_id).room
                    found += [room] * bool(room.member_among(who.players) and not room.is_closed)
                if len(found) == _MOST_LISTED:
                    break
            return found

        return await self._access.read(read)

    async def require_member(self, room_id: str, who: Identity | None) -> None:
        room = (await self._access.read(lambda db: rows.load(db, room_id))).room
        if not (who and room.member_among(who.players)):
            raise Refusal("members_only")

    @asynccontextmanager
    async def visit(self, room_id: str) -> AsyncIterator[RoomVisit]:
        """One at a time at each server, which spares them most of their races."""
        async with self._locks.setdefault(room_id, asyncio.Lock()), AsyncExitStack() as tables:
            visit = RoomVisit(self._registry, room_id, tables)
            await visit.look()
            yield visit

    async def settle(self, room_id: str) -> None:
        """A failure needs no answer, since this is tried again each second."""
        with suppress(Refusal):
            async with self.visit(room_id) as visit:
                await visit.settle()

    async def settle_those_waiting(self) -> None:
        """For the tables that wait between rounds with someone looking on."""
        tables = (each for each in self._registry.tables.values() if each.state.turn is None)
        waiting = {
            each.state.seating.room for each in tables if each.viewers or each.audience.viewers
        }
        await asyncio.gather(*map(self.settle, filter(None, waiting)))

    async def dismiss_the_unwelcome(self) -> None:
        """Closes the socket of each watcher who has been removed from the room, or signed out."""
        for table in [*self._registry.tables.values()]:
            if (room_id := table.state.seating.room) and table.audience.viewers:
                with suppress(Damaged):
                    for watcher in await self._unwelcome_at(table, room_id):
                        table.send_away(watcher, "members_only")

    async def _unwelcome_at(self, table: LiveTable, room_id: str) -> list[Viewer]:
        watchers = [*table.audience.viewers]

        def is_welcome(connection: Connection, room: Room, watcher: Viewer) -> bool:
            who = keys.identity(connection, watcher.secret_hash or "")
            return bool(who and room.member_among(who.players))

        def read(connection: Connection) -> list[Viewer]:
            room = rows.load(connection, room_id).room
            return [each for each in watchers if not is_welcome(connection, room, each)]

        return await self._access.read(read)
