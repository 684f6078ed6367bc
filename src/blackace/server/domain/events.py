"""Each thing that can happen at a table. `store/encoding.py` gives each its stored name."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from blackace.rules.cards import Seat
from blackace.rules.deal import Deal
from blackace.rules.outcome import Outcome
from blackace.server.domain.seating import Seating, Settings


class MadeBy(StrEnum):
    """Who really made a move."""

    PERSON = "person"
    ADVISED = "advised"
    """The person, after asking for advice on that turn."""
    TIMER = "timer"
    AUTOPLAY = "autoplay"
    BOT = "bot"
    STAND_IN = "stand_in"
    """`strong`, for an `expert` that had no answer in time."""
    COPIED = "copied"
    """It was made at the table that this practice table came from."""
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class TableOpened:
    settings: Settings
    guided: bool = False


@dataclass(frozen=True, slots=True)
class SettingsChanged:
    settings: Settings


@dataclass(frozen=True, slots=True)
class SeatTaken:
    seat: Seat
    name: str
    token_hash: str


@dataclass(frozen=True, slots=True)
class BotSeated:
    seat: Seat
    name: str
    level: str


@dataclass(frozen=True, slots=True)
class RoundDealt:
    """It sums up all that came before it, so that a table loads from its last deal."""

    seating: Seating
    """The settings and names that the round is played under."""
    deal: Deal
    match: int
    round: int
    version: int
    scores: tuple[int, ...]
    last: Outcome | None
    actions: tuple[tuple[Seat, str], ...] = ()
    """Already made, when a practice table opens in the middle of a round."""


@dataclass(frozen=True, slots=True)
class Moved:
    seat: Seat
    action: str
    """With its cards in full, as in `play 3h 3s`."""
    by: MadeBy


@dataclass(frozen=True, slots=True)
class AdviceGiven:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Readied:
    seat: Seat


@dataclass(frozen=True, slots=True)
class AutoplaySwitched:
    seat: Seat
    on: bool


@dataclass(frozen=True, slots=True)
class HandedOver:
    """Another player gave this seat to a bot."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class TokenReplaced:
    seat: Seat
    token_hash: str


@dataclass(frozen=True, slots=True)
class TokenRestored:
    """Its player came back while the new token was being stored, so that one is withdrawn."""

    seat: Seat
    token_hash: str


@dataclass(frozen=True, slots=True)
class SeatingRecorded:
    """Read from steps of schema 0003 and earlier, which hold the new seating and not the cause."""

    seating: Seating


TableEvent = (
    TableOpened
    | SettingsChanged
    | SeatTaken
    | BotSeated
    | RoundDealt
    | Moved
    | AdviceGiven
    | Readied
    | AutoplaySwitched
    | HandedOver
    | TokenReplaced
    | TokenRestored
    | SeatingRecorded
)
Events = tuple[TableEvent, ...]


class Step(NamedTuple):
    """One entry of the log. Its events are stored together, so no crash can part them."""

    at: float
    events: Events
    due: float | None = None
    """When the server makes the next move itself: a bot's, or a timed-out person's."""

    @property
    def deal(self) -> RoundDealt | None:
        """A deal is always the last event of its step."""
        last = self.events[-1]
        return last if isinstance(last, RoundDealt) else None
