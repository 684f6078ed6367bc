"""Removing every stored trace of a player."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress

from sqlalchemy import Connection, delete, select, update

from blackace.server.domain.erasing import without_player
from blackace.server.store.damage import Damaged, damaged_steps
from blackace.server.store.encoding import decode, encode
from blackace.server.store.players import reviews
from blackace.server.store.schema import (
    personal_links,
    player_keys,
    player_matches,
    player_tables,
    players,
    results,
    room_members,
    room_rounds,
    seat_tokens,
    steps,
)
from blackace.server.store.upkeep import tell_servers


def tables_of(connection: Connection, player: str, most: int) -> dict[str, bool]:
    """Some tables that still name the player, and whether each is theirs alone."""
    query = select(player_tables).where(player_tables.c.player == player).limit(most)
    rows = connection.execute(query).all()
    others = player_matches.c.code.in_([r.code for r in rows]), player_matches.c.player != player
    shared = set(connection.scalars(select(player_matches.c.code).where(*others)))
    return {
        row.code: row.code not in shared and row.seat is not None and _people(row.company) == 1
        for row in rows
    }


def erased_steps(connection: Connection, code: str, player: str) -> dict[int, str]:
    """What the steps that name the player become, by sequence."""
    log = {}
    query = select(steps.c.sequence, steps.c.step).where(steps.c.code == code)
    for sequence, text in connection.execute(query):
        with suppress(Damaged), damaged_steps():
            log[sequence] = decode(text)
    return {sequence: encode(step) for sequence, step in without_player(log, player).items()}


def erase_from_table(
    connection: Connection, code: str, player: str, erased: Mapping[int, str]
) -> None:
    for sequence, step in erased.items():
        place = steps.c.code == code, steps.c.sequence == sequence
        connection.execute(update(steps).where(*place).values(step=step))
    reviews.delete_at_table(connection, code, player)
    theirs = results.c.code == code, results.c.player == player
    connection.execute(update(results).where(*theirs).values(name="", player=None))
    _erase_from_company(connection, code, player)
    for table in (player_tables, player_matches):
        connection.execute(delete(table).where(table.c.code == code, table.c.player == player))


def delete_players(connection: Connection, forgotten: Sequence[str]) -> None:
    their_keys = select(player_keys.c.key_hash).where(player_keys.c.player.in_(forgotten))
    connection.execute(delete(personal_links).where(personal_links.c.key_hash.in_(their_keys)))
    their_rooms = select(room_members.c.room).where(room_members.c.player.in_(forgotten))
    their_rounds = room_rounds.c.room.in_(their_rooms), room_rounds.c.player.in_(forgotten)
    connection.execute(delete(room_rounds).where(*their_rounds))
    for table in (room_members, seat_tokens, player_keys, players):
        connection.execute(delete(table).where(table.c.player.in_(forgotten)))
    tell_servers(connection)


def _people(company: str) -> int:
    return sum(bool(each and not each["bot"]) for each in json.loads(company))


def _erase_from_company(connection: Connection, code: str, player: str) -> None:
    """At a closed or damaged table no step could take the seat from them."""
    here = player_tables.c.code == code
    row = connection.execute(
        select(player_tables).where(here, player_tables.c.player == player)
    ).first()
    if row and row.seat is not None:
        company = json.loads(row.company)
        company[row.seat]["name"] = ""
        listing = update(player_tables).where(here, player_tables.c.seat.is_not(None))
        connection.execute(listing.values(company=json.dumps(company, ensure_ascii=False)))
