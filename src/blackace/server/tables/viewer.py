"""One open socket, as its table sees it."""

from dataclasses import dataclass
from typing import Protocol

from blackace.rules.cards import Seat
from blackace.server.domain.seating import Seating
from blackace.server.tables.disclosure import Disclosure
from blackace.server.tables.messages import Outgoing


class Outlet(Protocol):
    """Neither method waits, so a slow phone stalls nobody."""

    def send_now(self, message: Outgoing) -> None: ...

    def dismiss(self, why: str) -> None:
        """`why` is a code, which becomes the close frame's reason."""


@dataclass(eq=False, slots=True)
class Viewer:
    outlet: Outlet
    seat: Seat | None = None
    secret_hash: str | None = None
    """Of the token or key that it came with."""
    player: str | None = None
    """Who owned the seat when it came."""
    wants_changes: bool = False
    _shown: Disclosure | None = None

    def has_its_seat(self, seating: Seating) -> bool:
        if self.seat is None:
            return True
        if not (occupant := seating.occupants[self.seat]):
            return False
        if self.player:
            return occupant.player == self.player
        return occupant.token_hash == self.secret_hash

    def show(self, moment: Disclosure) -> None:
        changes = self._shown and moment.changes_for(self.seat, self._shown)
        self.outlet.send_now(changes or moment.state_for(self.seat))
        if self.wants_changes:
            self._shown = moment
