"""What every network format says about its inputs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from blackace.kernel import position as at
from blackace.kernel.arrays import Bytes, Games, Ints
from blackace.kernel.views import Move
from blackace.models.columns import Columns

if TYPE_CHECKING:
    from blackace.kernel.batch import Choices
    from blackace.kernel.move_table import MoveTable


class Style(IntEnum):
    """How a seat plays, which the critic is told."""

    NETWORK = 0
    GREEDY = 1
    CASUAL = 2


class Decisions(NamedTuple):
    """One decision in each of many games."""

    seats: Ints
    """Whose turn it is, by game."""
    observations: Bytes
    """That seat's observation, by game."""
    offsets: Ints
    """Game `g` owns the rows from `offsets[g]` up to `offsets[g + 1]` of the next two."""
    actions: Ints
    """The legal actions' numbers."""
    features: Bytes
    """The legal actions' features."""


class Features(ABC):
    """Turns kernel positions into bytes. Only `encode` works without Numba."""

    observation_columns: Columns
    move_columns: Columns
    critic_columns: Columns

    @abstractmethod
    def encode(self, game: list[int], seat: int, moves: Sequence[Move] = ()) -> tuple[Bytes, Bytes]:
        """Returns one seat's observation, and a row for each of its `moves`."""

    @abstractmethod
    def encode_choices(
        self, games: Games, table: "MoveTable", offsets: Ints, moves: Ints
    ) -> tuple[Bytes, Bytes]:
        """Returns the same for many games, given their legal moves as `list_choices` lists them."""

    @abstractmethod
    def encode_open_games(self, games: Games, styles: Ints) -> Bytes:
        """Returns the critic's inputs, given the `Style` of each game's seats."""

    def encode_games(
        self, games: Games, table: "MoveTable", legal: "Choices | None" = None
    ) -> Decisions:
        """Returns the decision that each game waits for. No game may be over."""
        from blackace.kernel.batch import list_choices

        offsets, moves = legal or list_choices(games, table)
        observations, rows = self.encode_choices(games, table, offsets, moves)
        return Decisions(games[:, at.TURN].copy(), observations, offsets, moves, rows)
