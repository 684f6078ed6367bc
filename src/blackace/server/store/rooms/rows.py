"""A room is one row, which is replaced only by someone who has read its latest version."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import Connection, Row, bindparam, select, text, update

from blackace.rules.refusals import Refusal
from blackace.server.domain.rooms.room import Person, Room
from blackace.server.store.damage import damaged_steps
from blackace.server.store.schema import players, room_members, rooms

_ADD = text("INSERT INTO rooms VALUES (:id, :code, 1, :content, :now, 0, 0) ON CONFLICT DO NOTHING")
_NOTE_SEEN = text("""
    INSERT INTO room_members VALUES (:room, :player, :now)
    ON CONFLICT (room, player) DO UPDATE SET seen_at = excluded.seen_at
""")
_BY_ID = select(rooms).where(rooms.c.id == bindparam("id"))
_ID_BY_CODE = select(rooms.c.id).where(rooms.c.code == bindparam("code"))
_PEOPLE = (
    select(room_members.c.player, players.c.name, room_members.c.seen_at)
    .join(players, players.c.player == room_members.c.player)
    .where(room_members.c.room == bindparam("id"))
)


class StoredRoom(NamedTuple):
    room: Room
    version: int
    people: dict[str, Person]
    """With those who were removed."""
    played_at: float
    """When its latest round ended, or 0."""
    evening_began_at: float


def add(connection: Connection, room: Room, now: float) -> StoredRoom:
    """If a room has that id already, it is given instead."""
    connection.execute(_ADD, {"id": room.id, "code": room.code, "content": _text(room), "now": now})
    note_seen(connection, room.id, room.organiser, now)
    return load(connection, room.id)


def id_of(connection: Connection, code: str) -> str:
    found: str | None = connection.scalar(_ID_BY_CODE, {"code": code})
    if not found:
        raise Refusal("unknown_room")
    return found


def load(connection: Connection, room_id: str) -> StoredRoom:
    if not (row := connection.execute(_BY_ID, {"id": room_id}).first()):
        raise Refusal("unknown_room")
    found = connection.execute(_PEOPLE, {"id": room_id})
    people = {player: Person(name or "", seen_at) for player, name, seen_at in found}
    return StoredRoom(room_in(row), row.version, people, row.played_at, row.evening_began_at)


def save(connection: Connection, room: Room, version: int, now: float) -> bool:
    """False if the room has changed since that version was read."""
    unchanged = update(rooms).where(rooms.c.id == room.id, rooms.c.version == version)
    saving = unchanged.values(
        code=room.code, content=_text(room), version=version + 1, updated_at=now
    )
    return connection.execute(saving).rowcount > 0


def note_seen(connection: Connection, room_id: str, player: str, now: float) -> None:
    connection.execute(_NOTE_SEEN, {"room": room_id, "player": player, "now": now})


def rooms_of(connection: Connection, members: Sequence[str]) -> list[str]:
    """Their ids, the one visited last first."""
    query = select(room_members.c.room).where(room_members.c.player.in_(members))
    return [*dict.fromkeys(connection.scalars(query.order_by(room_members.c.seen_at.desc())))]


def room_in(row: Row[Any]) -> Room:
    with damaged_steps():
        return _reader().validate_json(row.content)


@cache
def _reader() -> TypeAdapter[Room]:
    return TypeAdapter(Room)


def _text(room: Room) -> str:
    return to_json(room).decode()
