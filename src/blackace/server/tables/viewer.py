"""One open socket, as its table sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from blackace.rules.cards import Seat
from blackace.server.tables.messages import Changes, Outgoing, State

_ABSENT = object()


class Outlet(Protocol):
    """Neither method waits, so a slow phone stalls nobody."""

    def send_now(self, message: Outgoing) -> None: ...

    def dismiss(self, why: str) -> None:
        """`why` is a code, which becomes the close frame's reason."""


@dataclass(eq=False, slots=True)
class Viewer:
    outlet: Outlet
    seat: Seat | None = None
    token_hash: str | None = None
    wants_changes: bool = False
    _shown: State | None = None

    def show(self, state: State) -> None:
        if self.wants_changes:
            before, self._shown = self._shown, state
            self.outlet.send_now((before and _changes(before, state)) or state)
        else:
            self.outlet.send_now(state)


def _changes(before: State, state: State) -> Changes | None:
    """None at a new deal. Within a round, events and fields are only ever added."""
    old, new = before["view"], state["view"]
    if not old or not new or (before["match"], before["round"]) != (state["match"], state["round"]):
        return None
    return {
        "type": "changes",
        "state": _differing(before, state, apart_from="view"),
        "view": _differing(old, new, apart_from="events"),
        "events": new["events"][len(old["events"]) :],
    }


def _differing(
    old: Mapping[str, object], new: Mapping[str, object], apart_from: str
) -> dict[str, object]:
    return {
        key: value
        for key, value in new.items()
        if (was := old.get(key, _ABSENT)) is not value and key != apart_from and was != value
    }
