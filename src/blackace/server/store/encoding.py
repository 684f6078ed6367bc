"""A step as stored JSON. Every later release must read what this one writes."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from blackace.rules.deal import Deal
from blackace.rules.house import Rules
from blackace.rules.outcome import Outcome
from blackace.server.room import Origin, Player, Room, Settings
from blackace.server.state import Opening, Step

OPENING_MARK = '"opening":{'
"""In a step that deals, and in no other: a name's quotation marks are escaped."""


def encode(step: Step) -> str:
    fields = {
        "at": step.at,
        "due": step.due,
        "act": step.act,
        "room": step.room and asdict(step.room) | {"settings": step.room.settings.to_json()},
        "opening": step.opening and asdict(step.opening),
    }
    present = {name: value for name, value in fields.items() if value is not None}
    return json.dumps(present, separators=(",", ":"))


def decode(text: str) -> Step:
    fields = json.loads(text)
    return Step(
        at=fields["at"],
        due=fields.get("due"),
        act=tuple(fields["act"]) if "act" in fields else None,
        room=_room(**fields["room"]) if "room" in fields else None,
        opening=_opening(**fields["opening"]) if "opening" in fields else None,
    )


def time_of(text: str | None) -> float:
    """When a step was made. A damaged one counts as long ago."""
    try:
        return float(json.loads(text or "")["at"])
    except (ValueError, TypeError, LookupError):
        return 0.0


def _room(
    settings: dict[str, Any],
    players: list[dict[str, Any] | None],
    guided: bool = False,
    origin: dict[str, Any] | None = None,
) -> Room:
    rules = Rules(**settings.pop("rules"))
    return Room(
        Settings(rules, **settings),
        tuple(Player(**player) if player else None for player in players),
        guided,
        Origin(**origin) if origin else None,
    )


def _opening(
    deal: dict[str, Any],
    scores: list[int],
    last: dict[str, Any] | None,
    actions: Sequence[tuple[int, str]] = (),
    **numbers: int,
) -> Opening:
    outcome = Outcome(last["holder"], tuple(last["out"])) if last else None
    made = tuple((seat, action) for seat, action in actions)
    return Opening(Deal(**deal), scores=tuple(scores), last=outcome, actions=made, **numbers)
