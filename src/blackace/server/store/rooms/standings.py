"""A room's standings. Each of a person's rounds is stored with their totals up to it.

So any period's totals are one row minus another, however many rounds lie between them.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import inf, nextafter
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, and_, bindparam, insert, or_, select, update

from blackace.rules.cards import Seat
from blackace.server.domain.results import ends_a_round
from blackace.server.domain.rooms.room import EVENING_GAP
from blackace.server.domain.rooms.tally import Tally, tally_of, total
from blackace.server.store.history import Moment
from blackace.server.store.schema import room_members, room_rounds, rooms

_ROUNDS = room_rounds.c
_LATEST_FIRST = (
    select(room_rounds)
    .where(_ROUNDS.room == bindparam("room"), _ROUNDS.player == bindparam("player"))
    .where(_ROUNDS.finished_at < bindparam("before"))
    .order_by(_ROUNDS.finished_at.desc())
)
_LAST_OF_EACH_MEMBER = select(
    room_members.c.player,
    select(_ROUNDS.finished_at)
    .where(_ROUNDS.room == room_members.c.room, _ROUNDS.player == room_members.c.player)
    .where(_ROUNDS.finished_at < bindparam("before"))
    .order_by(_ROUNDS.finished_at.desc())
    .limit(1)
    .scalar_subquery(),
).where(room_members.c.room == bindparam("room"))


class PlayedRound(NamedTuple):
    finished_at: float
    table: str
    match: int
    round: int
    seat: Seat
    tally: Tally
    """Of this round alone."""


def counts_in_a_room(moment: Moment) -> bool:
    _, state, step = moment
    return state.seating.room is not None and ends_a_round(step, state)


def add_rounds(connection: Connection, moments: Sequence[Moment]) -> None:
    finished = filter(counts_in_a_room, moments)
    # Rooms are locked in one order on every server, so that two batches cannot deadlock.
    for code, state, step in sorted(finished, key=lambda m: (m[1].seating.room, m[2].at)):
        room, dealt = state.seating.room, state.dealt
        assert room and dealt
        if (finished_at := _note_play(connection, room, step.at)) is None:
            continue
        which = {"code": code, "match": dealt.match, "round": dealt.round}
        for seat, occupant in enumerate(dealt.seating.occupants):
            if occupant and occupant.player:
                whose = {"room": room, "player": occupant.player}
                last = connection.execute(_LATEST_FIRST.limit(1), whose | {"before": inf}).first()
                totals = total([_tally_in(last), tally_of(state, seat)])._asdict()
                row = {**whose, **which, **totals, "seat": seat, "finished_at": finished_at}
                connection.execute(insert(room_rounds), row)


def tallies(connection: Connection, room: str, since: float) -> dict[str, Tally]:
    """Of each player who has finished a round since then."""
    now, then = _totals_before(connection, room, inf), _totals_before(connection, room, since)
    found = {player: tally.minus(then.get(player, Tally())) for player, tally in now.items()}
    return {player: tally for player, tally in found.items() if tally.rounds}


def latest_rounds(
    connection: Connection, room: str, players: Sequence[str], before: float, most: int
) -> list[PlayedRound]:
    found: list[PlayedRound] = []
    for player in players:
        asked = {"room": room, "player": player, "before": before}
        rows = connection.execute(_LATEST_FIRST.limit(most + 1), asked).all()
        for row, earlier in [*pairwise([*rows, None])][:most]:
            assert row
            tally = _tally_in(row).minus(_tally_in(earlier))
            found.append(
                PlayedRound(row.finished_at, row.code, row.match, row.round, row.seat, tally)
            )
    return sorted(found, reverse=True)[:most]


def _note_play(connection: Connection, room: str, at: float) -> float | None:
    """The round's time, later than any before it though a clock be set back. None for no room."""
    this_room = rooms.c.id == room
    times = select(rooms.c.played_at, rooms.c.evening_began_at).where(this_room).with_for_update()
    if not (last := connection.execute(times).first()):
        return None
    at = max(at, nextafter(last.played_at, inf))
    began = at if at - last.played_at >= EVENING_GAP else last.evening_began_at
    connection.execute(update(rooms).where(this_room).values(played_at=at, evening_began_at=began))
    return at


def _totals_before(connection: Connection, room: str, before: float) -> dict[str, Tally]:
    last = connection.execute(_LAST_OF_EACH_MEMBER, {"room": room, "before": before})
    wanted = [
        and_(_ROUNDS.room == room, _ROUNDS.player == player, _ROUNDS.finished_at == at)
        for player, at in last
        if at is not None
    ]
    rows = connection.execute(select(room_rounds).where(or_(*wanted))) if wanted else ()
    return {row.player: _tally_in(row) for row in rows}


def _tally_in(row: Row[Any] | None) -> Tally:
    return Tally(*(getattr(row, name) for name in Tally._fields)) if row else Tally()
