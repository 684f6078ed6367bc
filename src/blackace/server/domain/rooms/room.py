"""What a room is. Who sits where is not part of it: each of its tables has that in its log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from blackace.server.domain.seating import Settings

MOST_MEMBERS = 200
EVENING_GAP = 6 * 3600
"""So many seconds without play end an evening."""


class MakesWay(StrEnum):
    """Who gives up a seat after a match, if someone is waiting."""

    LOWEST = "lowest"
    LONGEST = "longest"


@dataclass(frozen=True, slots=True)
class Waiter:
    player: str
    program: bool = False


@dataclass(frozen=True, slots=True)
class Merger:
    """The `old` player's rounds count for the `new` one, in this room's standings alone."""

    old: str
    new: str
    at: float


@dataclass(frozen=True, slots=True)
class Room:
    id: str
    """It never changes, and opens nothing."""
    code: str
    """The secret in the room's link."""
    name: str
    organiser: str
    settings: Settings
    makes_way: MakesWay = MakesWay.LOWEST
    time_zone: str = "UTC"
    members: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    queue: tuple[Waiter, ...] = ()
    tables: tuple[str, ...] = ()
    """The codes of those in use."""
    mergers: tuple[Merger, ...] = ()
    is_closed: bool = False

    def member_among(self, players: Sequence[str]) -> str | None:
        """Which of a device's players it is here. If one was removed, none is let in."""
        if any(player in self.removed for player in players):
            return None
        return next((player for player in reversed(players) if player in self.members), None)

    def place_in_queue(self, players: Sequence[str]) -> int | None:
        return next((at for at, each in enumerate(self.queue, 1) if each.player in players), None)

    def with_table(self, code: str | None) -> "Room":
        return replace(self, tables=(*self.tables, code)) if code else self

    def credited_for(self, player: str) -> str:
        """Whose line of the standings has this player's rounds."""
        newer = next((each.new for each in self.mergers if each.old == player), None)
        return self.credited_for(newer) if newer else player


class Person(NamedTuple):
    """A member, as they are just now."""

    name: str
    seen_at: float
    """When they last asked anything of the room."""
