"""What a table is apart from its cards: the settings, and who sits where."""

from dataclasses import asdict, dataclass, replace
from typing import Any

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

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"rules": self.rules.to_json()}


@dataclass(frozen=True, slots=True)
class Player:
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
class Room:
    settings: Settings = Settings()
    players: tuple[Player | None, ...] = (None, None, None)
    guided: bool = False
    origin: Origin | None = None

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in SEATS if self.players[seat] is None]

    @property
    def everyone_is_ready(self) -> bool:
        people = [player for player in self.players if player and player.in_person]
        return bool(people) and all(player.ready for player in people)

    def player(self, seat: Seat) -> Player:
        player = self.players[seat]
        assert player is not None
        return player

    def seating(self, seat: Seat, player: Player) -> "Room":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def marking(self, seat: Seat, **changes: Any) -> "Room":
        return self.seating(seat, replace(self.player(seat), **changes))
