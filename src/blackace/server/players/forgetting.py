"""Forgetting a player who asks for it."""

from blackace.server.domain.ownership import withdraw
from blackace.server.players.visits import change_if_open
from blackace.server.store import upkeep
from blackace.server.store.players import erasing
from blackace.server.store.players.keys import Identity
from blackace.server.store.rooms.upkeep import end_memberships
from blackace.server.tables.registry import TableRegistry


async def forget(registry: TableRegistry, who: Identity) -> None:
    """The key goes last, so that the player can ask again if this is cut short."""
    access, now = registry.services.store.access, registry.services.clock.wall()
    # First, so that no room's queue gives them a new seat meanwhile.
    await access.write(lambda db: end_memberships(db, who.players, now))
    for player in who.players:
        while await _erase_from_some_tables(registry, player):
            pass
    await access.write(lambda db: erasing.delete_players(db, who.players))
    await registry.end_what_the_host_has_ended()


async def _erase_from_some_tables(registry: TableRegistry, player: str) -> bool:
    """False if none was left. A table that nobody else has played at is deleted."""
    access = registry.services.store.access
    tables = await access.read(lambda db: erasing.tables_of(db, player, upkeep.TABLES_TO_A_DELETE))
    alone = [code for code, is_alone in tables.items() if is_alone]
    await access.write(lambda db: upkeep.delete_tables(db, alone))
    for code in tables.keys() - alone:
        await _erase_from_shared_table(registry, code, player)
    return bool(tables)


async def _erase_from_shared_table(registry: TableRegistry, code: str, player: str) -> None:
    access = registry.services.store.access
    # Once the seat is no longer theirs, no new step can name them.
    await change_if_open(registry, code, lambda state: withdraw(state, player))
    erased = await access.look_back(lambda db: erasing.erased_steps(db, code, player))
    await access.write(lambda db: erasing.erase_from_table(db, code, player, erased))
