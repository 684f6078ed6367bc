"""The features of many games at once."""

from typing import Any, NamedTuple

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.compiling import compiled, inner
from blackace.kernel.move_table import MoveTable
from blackace.kernel.moves import MOST_MOVES, cards_of, list_moves
from blackace.kernel.splits import SCRATCH_SIZE, unseen_threats
from blackace.models.format1.features import MOVE_WORDS, OBSERVATION_WORDS, describe, observe


class Decisions(NamedTuple):
    """One decision in each of many games."""

    seats: Any
    """Whose turn it is, by game."""
    observations: Any
    """That seat's observation, by game."""
    offsets: Any
    """Game `g` owns the rows from `offsets[g]` up to `offsets[g + 1]` of the next two."""
    actions: Any
    """The legal actions' numbers."""
    features: Any
    """The legal actions' features."""


def decisions_in(games: Any, table: MoveTable) -> Decisions:
    """Every game must be unfinished."""
    offsets, moves = _list_all(games, table)
    observations = np.empty((len(games), OBSERVATION_WORDS), np.int64)
    features = np.empty((len(moves), MOVE_WORDS), np.int64)
    _encode_all(games, table, offsets, moves, observations, features)
    seats = games[:, at.TURN].copy()
    return Decisions(seats, observations.view(np.uint8), offsets, moves, features.view(np.uint8))


@compiled
def _list_all(games: Any, table: MoveTable) -> tuple[Any, Any]:
    offsets = np.zeros(len(games) + 1, np.int64)
    moves = np.empty(8 * len(games) + MOST_MOVES, np.int64)
    listed = _list_some(games, table, offsets, moves, 0)
    while listed < len(games):
        moves = np.concatenate((moves, moves))
        listed = _list_some(games, table, offsets, moves, listed)
    return offsets, moves[: offsets[-1]]


@inner
def _list_some(games: Any, table: MoveTable, offsets: Any, moves: Any, listed: int) -> int:
    """As many as there is sure to be room for."""
    while listed < len(games) and len(moves) - offsets[listed] >= MOST_MOVES:
        start = offsets[listed]
        offsets[listed + 1] = start + list_moves(games[listed], table, moves[start:])
        listed += 1
    return listed


@compiled
def _encode_all(
    games: Any, table: MoveTable, offsets: Any, moves: Any, out: Any, rows: Any
) -> None:
    _encode_each(games, table, offsets, moves, out, rows, np.empty(SCRATCH_SIZE, np.int64))


@inner
def _encode_each(
    games: Any, table: MoveTable, offsets: Any, moves: Any, out: Any, rows: Any, ways: Any
) -> None:
    for number in range(len(games)):
        game = games[number]
        threats = unseen_threats(game, game[at.TURN])
        count = observe(game, game[at.TURN], threats, ways, out[number], 0)
        for row in range(offsets[number], offsets[number + 1]):
            cards, shape = cards_of(table, moves[row]), table.shapes[moves[row]]
            describe(game, cards, shape, threats, ways, count, rows[row], 0)


@compiled
def best_rows(scores: Any, offsets: Any) -> Any:
    """For each game, its row with the highest score."""
    best = offsets[:-1].copy()
    for number in range(len(best)):
        for row in range(offsets[number] + 1, offsets[number + 1]):
            if scores[row] > scores[best[number]]:
                best[number] = row
    return best


@compiled
def count_moves(games: Any, table: MoveTable) -> Any:
    counts, moves = np.empty(len(games), np.int64), np.empty(MOST_MOVES, np.int64)
    for number in range(len(games)):
        counts[number] = list_moves(games[number], table, moves)
    return counts
