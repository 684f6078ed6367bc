"""Thousands of games, stepped into NumPy arrays."""

from typing import Any

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.batch import best_rows, new_games
from blackace.kernel.move_table import NO_MOVE, table_for
from blackace.kernel.rng import new_states
from blackace.lab.environments.stepping import advance, moves_at
from blackace.models.columns import names
from blackace.models.features import Decisions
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
        self._room = 0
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
        moves, wrong = moves_at(places, offsets, self._decisions.actions)
        if wrong >= 0:
            count = offsets[wrong + 1] - offsets[wrong]
            raise ValueError(
                f"Game {wrong} has {count} legal actions, so it cannot take {choices[wrong]}"
            )
        return self._advance(moves)

    def _advance(self, moves: Any) -> tuple[Any, Any]:
        points, ended, *decisions = advance(
            self._games, moves, self._rngs, self._dealt, self._rounds, self._room, *self._table
        )
        self._decisions = Decisions(*decisions)
        self._room = len(self._decisions.actions) * 5 // 4
        # The kernel trusts these, so a caller must not be able to change them.
        self._decisions.actions.flags.writeable = self._decisions.offsets.flags.writeable = False
        return points, ended
