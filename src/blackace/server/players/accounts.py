"""Making players, recognising them, and bringing them to other devices."""

from collections.abc import Sequence

from typing import NamedTuple

from sqlalchemy import Connection

from blackace.rules.cards import Seat
from blackace.rules.refusals import Refusal
from blackace.server.domain import ownership
from blackace.server.domain.events import Events
from blackace.server.domain.seating import Seating
from blackace.server.domain.state import TableState
from blackace.server.domain.tokens import hash_of, new_token, seat_of
from blackace.server.store.access import StoreFailed
from blackace.server.store.players import games, keys
from blackace.server.store.players.keys import Identity
from blackace.server.tables.live import Command, LiveTable
from blackace.server.tables.registry import TableRegistry

LINK_SECONDS = 600
_TABLES_TO_RENAME_AT = 30


class Proof(NamedTuple):
    """What a caller has shown at one table."""

    secret_hash: str
    players: Sequence[str] = ()
    is_key: bool = False
    """A seat token opens its seat alone. A key also opens the rounds that its players played."""

    def seat_in(self, seating: Seating) -> Seat | None:
        owned = seating.seat_owned_by(self.players)
        return seat_of(seating, self.secret_hash) if owned is None else owned


class Accounts:
    def __init__(self, registry: TableRegistry) -> None:
        self.sign_outs = 0
        """It grows whenever a key or a token may have stopped working."""
        self._registry, self._clock = registry, registry.services.clock
        self._access = registry.services.store.access

    async def create(self, key: str, name: str | None) -> Identity:
        now = self._clock.wall()
        return await self._access.write(lambda db: keys.add_player(db, hash_of(key), name, now))

    async def identify(self, key: str | None) -> Identity | None:
        return await self._access.read(lambda db: keys.identity(db, hash_of(key))) if key else None

    async def prove(self, table: LiveTable, secret: str | None) -> Proof:
        """`secret` is a seat token or a player's key."""
        hashed = hash_of(secret or "")
        if not secret or seat_of(table.state.seating, hashed) is not None:
            return Proof(hashed)

        def look_up(connection: Connection) -> Proof:
            if who := keys.identity(connection, hashed):
                return Proof(hashed, who.players, is_key=True)
            return Proof(hashed, keys.players_of_token(connection, hashed, table.code))

        return await self._access.read(look_up)

    async def grant_token(self, player: str, code: str, asked_with: str | None) -> str:
        """Another token for the player's seat. It ends when the device that asked is signed out."""
        hashed = hash_of(token := new_token())
        await self._access.write(lambda db: keys.add_token(db, hashed, player, code, asked_with))
        return token

    async def claim(self, who: Identity, code: str, token: str) -> bool:
        """Makes the token's seat the player's, if it is nobody's. Whether it is theirs now."""
        hashed, player = hash_of(token), who.player
        async with self._registry.visit(code) as table:
            is_seated = table.state.seating.seat_owned_by(who.players) is not None
            seat = (await self.prove(table, token)).seat_in(table.state.seating)
            if seat is None:
                return False
            if not is_seated and not table.state.seating.occupant(seat).player:
                # The token is stored first, so that it works at every moment.
                await self._access.write(
                    lambda db: keys.add_token(db, hashed, player, table.code, None)
                )
                await table.change(lambda state: ownership.claim(state, hashed, player))
                if table.state.seating.seat_owned_by([player]) != seat:
                    await self._access.write(lambda db: keys.drop_token(db, hashed, player))
            return table.state.seating.seat_owned_by(who.players) == seat

    async def rename(self, who: Identity, name: str) -> Identity:
        """At their latest tables too. Finished rounds keep the name that they were played under."""

        def at_the_table(state: TableState) -> Events:
            return tuple(e for each in who.players for e in ownership.rename(state, each, name))

        await self._access.write(lambda db: keys.rename(db, who, name))
        for code in await self._access.read(
            lambda db: games.latest_seats(db, who.players, _TABLES_TO_RENAME_AT)
        ):
            await change_if_open(self._registry, code, at_the_table)
        return who._replace(name=name)

    async def new_link(self, who: Identity) -> str:
        hashed, expires_at = hash_of(token := new_token()), self._clock.wall() + LINK_SECONDS
        await self._access.write(lambda db: keys.add_link(db, hashed, who, expires_at))
        return token

    async def maker_of_link(self, token: str, key: str) -> Identity:
        asked = hash_of(token), hash_of(key), self._clock.wall()
        return await self._access.read(lambda db: keys.maker_of_link(db, *asked))

    async def use_link(self, token: str, key: str) -> Identity:
        asked = hash_of(token), hash_of(key), self._clock.wall()
        return await self._access.write(lambda db: keys.use_link(db, *asked))

    async def sign_out_others(self, who: Identity) -> None:
        await self._access.write(lambda db: keys.sign_out_others(db, who))

    async def dismiss_the_signed_out(self) -> None:
        """Closes each socket whose key or token no longer opens the player who owns its seat."""
        self.sign_outs += 1
        owned = [
            (table, viewer, viewer.secret_hash, occupant.player)
            for table in self._registry.tables.values()
            for viewer in table.viewers
            if viewer.seat is not None and viewer.secret_hash
            if (occupant := table.state.seating.occupant(viewer.seat)).player
        ]
        hashes = {secret_hash for _, _, secret_hash, _ in owned}
        valid = await self._access.read(lambda db: keys.still_valid(db, hashes))
        for table, viewer, secret_hash, player in owned:
            if (secret_hash, player) not in valid:
                table.send_away(viewer, "wrong_token")


async def change_if_open(registry: TableRegistry, code: str, command: Command) -> None:
    """A table that is closed, deleted or damaged is passed over."""
    was_in_memory = code in registry.tables
    try:
        async with registry.visit(code) as table:
            await table.change(command)
    except StoreFailed:
        raise
    except Refusal:
        return
    if not was_in_memory and code in registry.tables:
        registry.let_go([code])
