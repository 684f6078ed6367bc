"""What a table is apart from its cards: the settings, and who sits where."""

from dataclasses import dataclass, replace

from blackace.rules.cards import SEATS, Seat
from blackace.rules.house import STANDARD, Rules

HOST: Seat = 0
MOST_ROUNDS = 1000
"""A match of no set length ends here too, so that its record stays small enough to open."""


@dataclass(frozen=True, slots=True)
class Settings:
    rules: Rules = STANDARD
    rounds: int | None = None
    timer: int | None = None
    counter: bool = False
    advice: bool = False


@dataclass(frozen=True, slots=True)
class Occupant:
    name: str
    bot: str | None = None
    token_hash: str | None = None
    autoplay: bool = False
    ready: bool = False
    late: bool = False
    """Its last turn timed out."""
    new_links: int = 0

    @property
    def in_person(self) -> bool:
        return self.bot is None and not self.autoplay


@dataclass(frozen=True, slots=True)
class Origin:
    """The moment of another table that a practice table plays again."""

    table: str
    seat: Seat
    match: int
    round: int
    action: int


@dataclass(frozen=True, slots=True)
class Seating:
    settings: Settings = Settings()
    occupants: tuple[Occupant | None, ...] = (None, None, None)
    guided: bool = False
    origin: Origin | None = None

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in SEATS if self.occupants[seat] is None]

    @property
    def names(self) -> list[str | None]:
        return [each.name if each else None for each in self.occupants]

    @property
    def everyone_is_ready(self) -> bool:
        people = [each for each in self.occupants if each and each.in_person]
        return bool(people) and all(each.ready for each in people)

    def occupant(self, seat: Seat) -> Occupant:
        occupant = self.occupants[seat]
        assert occupant is not None
        return occupant

    def with_occupant(self, seat: Seat, occupant: Occupant) -> "Seating":
        occupants = (*self.occupants[:seat], occupant, *self.occupants[seat + 1 :])
        return replace(self, occupants=occupants)
