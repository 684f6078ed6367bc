"""What members and the organiser can do to a room. Each gives the room after it, or a refusal."""

from collections.abc import Sequence
from dataclasses import replace

from blackace.rules.refusals import Refusal
from blackace.server.domain.rooms.room import MOST_MEMBERS, Merger, Room, Waiter


def require_welcome(room: Room, players: Sequence[str]) -> None:
    if room.is_closed:
        raise Refusal("room_closed")
    if any(player in room.removed for player in players):
        raise Refusal("removed_from_room")


def require_organiser(room: Room, players: Sequence[str]) -> None:
    if room.organiser not in players:
        raise Refusal("organiser_only")


def enter(room: Room, players: Sequence[str]) -> Room:
    require_welcome(room, players)
    if room.member_among(players):
        return room
    if len(room.members) >= MOST_MEMBERS:
        raise Refusal("room_full", limit=MOST_MEMBERS)
    return replace(room, members=(*room.members, players[-1]))


def join_queue(room: Room, players: Sequence[str], program: bool) -> Room:
    member = room.member_among(players)
    if not member or room.place_in_queue(players):
        return room
    return replace(room, queue=(*room.queue, Waiter(member, program)))


def leave_queue(room: Room, players: Sequence[str]) -> Room:
    return replace(room, queue=tuple(each for each in room.queue if each.player not in players))


def remove(room: Room, player: str) -> Room:
    """Their rounds stay in the standings."""
    if player == room.organiser:
        raise Refusal("organiser_stays")
    if player in room.removed:
        return room
    _require_member(room, player)
    room = leave_queue(room, [player])
    return replace(room, members=_without(room.members, player), removed=(*room.removed, player))


def readmit(room: Room, player: str) -> Room:
    if player not in room.removed:
        _require_member(room, player)
        return room
    return enter(replace(room, removed=_without(room.removed, player)), [player])


def appoint(room: Room, player: str) -> Room:
    _require_member(room, player)
    return replace(room, organiser=player)


def relink(room: Room, code: str) -> Room:
    return replace(room, code=code)


def close(room: Room) -> Room:
    return replace(room, is_closed=True)


def merge_standings(room: Room, old: str, new: str | None, now: float) -> Room:
    """With no `new` player, the `old` one gets their own line back."""
    if old not in room.removed:
        _require_member(room, old)
    if any((each.old, each.new) == (old, new) for each in room.mergers):
        return room
    # The new player's own merger goes too, so that no chain of them can form a circle.
    kept = tuple(each for each in room.mergers if each.old not in (old, new))
    if new in (None, old):
        return replace(room, mergers=kept)
    assert new
    _require_member(room, new)
    return replace(room, mergers=(*kept, Merger(old, new, now)))


def forget(room: Room, player: str) -> Room:
    """The role of organiser goes to the earliest member. With none left, the room closes."""
    members = _without(room.members, player)
    return replace(
        leave_queue(room, [player]),
        members=members,
        removed=_without(room.removed, player),
        mergers=tuple(each for each in room.mergers if player not in (each.old, each.new)),
        organiser=room.organiser if room.organiser != player else next(iter(members), ""),
        name=room.name if members else "",
        is_closed=room.is_closed or not members,
    )


def _require_member(room: Room, player: str) -> None:
    if player not in room.members:
        raise Refusal("unknown_member")


def _without(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(each for each in players if each != player)
