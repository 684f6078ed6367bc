"""The events of a round. They are public: all three seats see every one."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from blackace.rules.cards import Cards, Seat


class EventType(StrEnum):
    BLACK_ACE = "black_ace"
    FACE_UP = "face_up"
    TRIBUTE = "tribute"
    NO_TRIBUTE = "no_tribute"
    RESIST = "resist"
    RETURN = "return"
    PLAY = "play"
    PASS = "pass"


SHOWINGS = (EventType.BLACK_ACE, EventType.FACE_UP, EventType.RESIST)
"""The events whose cards are shown and stay in the hand."""


@dataclass(frozen=True, slots=True)
class Event:
    type: EventType
    seat: Seat
    cards: Cards = ()
    to: Seat | None = None
    """The seat that is given the cards, or that was owed them."""

    @property
    def as_action(self) -> str:
        """A return, play or pass as the text that makes it, with its cards in full."""
        return " ".join((self.type, *self.cards))

    def to_json(self) -> dict[str, Any]:
        receiver = {} if self.to is None else {"to": self.to}
        return {"type": self.type.value, "seat": self.seat, **receiver, "cards": list(self.cards)}


def of_type(events: Sequence[Event], wanted: EventType) -> list[Event]:
    return [event for event in events if event.type == wanted]
