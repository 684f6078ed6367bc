"""A match with its players' names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from blackace.rules.match import Match

FORMAT = 1
MAX_BYTES = 5_000_000


@dataclass(frozen=True)
class Record:
    players: tuple[str, ...]
    match: Match
    extras: Mapping[str, Any] = field(default_factory=dict)
    """Top-level fields that the format does not define. They are written back as they came."""
    round_players: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """The names in each round, counted from 1, that was not played by `players`."""

    def players_in(self, number: int) -> tuple[str, ...]:
        """Who played the round with that number, counted from 1."""
        return self.round_players.get(number, self.players)
