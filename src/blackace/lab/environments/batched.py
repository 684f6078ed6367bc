"""Thousands of games, stepped into NumPy arrays."""

from typing import Any

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.batch import best_rows, deal_games, list_choices, new_games, step_games
from blackace.kernel.compiling import compiled
from blackace.kernel.game import points_of
from blackace.kernel.move_table import NO_MOVE, MoveTable, table_for
from blackace.kernel.rng import new_states
from blackace.models.columns import names
from blackace.models.features import Decisions
from blackace.models.format1.batched import encode_games
from blackace.models.format1.encoding import FEATURES
from blackace.rules.house import Rules


class BatchedEnv:
    """Made by `blackace.batched_env`. A game whose round ends is dealt its next at once."""

    observation_names = names(FEATURES.observation_columns)
    feature_names = names(FEATURES.move_columns)

    def __init__(self, games: int, rounds: int, rules: Rules, seed: int | None) -> None:
        if games < 1 or rounds < 1:
            raise ValueError(f"games and rounds must be at least 1, not {games} and {rounds}")
        self._table, self._rounds = table_for(rules), rounds
        self._games, self._rngs = new_games(games), new_states(seed, games)
        self._dealt = np.zeros(games, np.int64)
        self._advance(np.full(games, NO_MOVE))

    @property
    def holders(self) -> Any:
        """Who truly holds the black ace in each game: a label, never an input."""
        return self._games[:, at.HOLDER].copy()

    def observe(self) -> Decisions:
        """The decision that each game waits for, in arrays that later steps leave alone."""
        return self._decisions

    def best(self, scores: Any) -> Any:
        """The choices that take each game's highest score, given one for each legal action."""
        offsets, scores = self._decisions.offsets, np.asarray(scores, np.float64)
        if scores.shape != (offsets[-1],):
            raise ValueError(f"Expected {offsets[-1]} scores, not the shape {scores.shape}")
        return best_rows(scores, offsets) - offsets[:-1]

    def step(self, choices: Any) -> tuple[Any, Any]:
        """Each game takes its legal action at that place, from 0.

        Returns the points by game and seat, and whether each game's round ended.
        """
        offsets, choices = self._decisions.offsets, np.asarray(choices)
        if choices.shape != (len(self._games),) or choices.dtype.kind not in "iu":
            raise ValueError(f"Expected {len(self._games)} whole numbers, one for each game")
        places = np.ascontiguousarray(choices, np.int64)
        moves, wrong = _moves_at(places, offsets, self._decisions.actions)
        if wrong >= 0:
            count = offsets[wrong + 1] - offsets[wrong]
            raise ValueError(
                f"Game {wrong} has {count} legal actions, so it cannot take {choices[wrong]}"
            )
        return self._advance(moves)

    def _advance(self, moves: Any) -> tuple[Any, Any]:
        points, ended, *decisions = _advance(
            self._games, moves, self._rngs, self._dealt, self._rounds, *self._table
        )
        self._decisions = Decisions(*decisions)
        # The kernel trusts these, so a caller must not be able to change them.
        self._decisions.actions.flags.writeable = self._decisions.offsets.flags.writeable = False
        return points, ended


@compiled
def _moves_at(places: Any, offsets: Any, actions: Any) -> tuple[Any, int]:
    """Returns each game's move, and the first game whose place is not a legal one, or -1."""
    moves = np.empty(len(places), np.int64)
    for number in range(len(places)):
        if not 0 <= places[number] < offsets[number + 1] - offsets[number]:
            return moves, number
        moves[number] = actions[offsets[number] + places[number]]
    return moves, -1


@compiled
def _advance(games: Any, moves: Any, rngs: Any, dealt: Any, rounds: int, *fields: Any) -> Any:
    """Does a whole step in one call, since threads share the interpreter's lock between calls.

    The table comes as its `fields`, which Numba takes in far faster than a named tuple.
    """
    table = MoveTable(*fields)
    step_games(games, table, moves, False)
    points = np.zeros((len(games), 3), np.int8)
    ended, goes_on = np.zeros(len(games), np.bool_), np.zeros(len(games), np.bool_)
    for number in range(len(games)):
        if games[number, at.TURN] == at.NOBODY:
            for seat in range(3):
                points[number, seat] = points_of(games[number], seat)
            ended[number], goes_on[number] = True, dealt[number] % rounds > 0
            dealt[number] += 1
    deal_games(games, table, rngs, goes_on)
    offsets, actions = list_choices(games, table)
    observations, features = encode_games(games, table, offsets, actions)
    return points, ended, games[:, at.TURN].copy(), observations, offsets, actions, features
