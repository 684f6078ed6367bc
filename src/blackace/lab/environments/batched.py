"""Thousands of games, stepped into NumPy arrays."""

from typing import Any

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.compiling import compiled
from blackace.kernel.game import DECK_SIZE, deal, fill_deck, make_move, points_of
from blackace.kernel.move_table import MoveTable, table_for
from blackace.kernel.rng import new_states
from blackace.models.format1 import columns as layout
from blackace.models.format1.batched import Decisions, best_rows, decisions_in
from blackace.rules.house import Rules


class BatchedEnv:
    """Made by `blackace.batched_env`. A game whose round ends is dealt its next at once."""

    observation_names = layout.names(layout.OBSERVATION)
    feature_names = layout.names(layout.MOVE)

    def __init__(
        self, games: int, rounds: int, rules: Rules, reveal_sides: bool, seed: int | None
    ) -> None:
        if games < 1 or rounds < 1:
            raise ValueError(f"games and rounds must be at least 1, not {games} and {rounds}")
        self._table, self._rounds, self._reveal_sides = table_for(rules), rounds, reveal_sides
        self._chances = new_states(seed, games)
        self._games = np.zeros((games, at.SIZE), np.int64)
        self._games[:, at.TURN] = at.NOBODY
        self._dealt = np.zeros(games, np.int64)
        self._advance(np.zeros(games, np.int64))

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
        counts = np.diff(offsets)
        if (wrong := (choices < 0) | (choices >= counts)).any():
            game = wrong.argmax()
            raise ValueError(
                f"Game {game} has {counts[game]} legal actions, so it cannot take {choices[game]}"
            )
        return self._advance(self._decisions.actions[offsets[:-1] + choices.astype(np.int64)])

    def _advance(self, moves: Any) -> tuple[Any, Any]:
        results = _advance(
            self._games, moves, self._table, self._chances, self._dealt, self._rounds
        )
        if self._reveal_sides:
            self._games[:, at.SIDES_OPEN] = 1
        self._decisions = decisions_in(self._games, self._table)
        # The kernel trusts these, so a caller must not be able to change them.
        self._decisions.actions.flags.writeable = self._decisions.offsets.flags.writeable = False
        return results


@compiled
def _advance(
    games: Any, moves: Any, table: MoveTable, chances: Any, dealt: Any, rounds: int
) -> tuple[Any, Any]:
    points, ended = np.zeros((len(games), 3), np.int8), np.zeros(len(games), np.bool_)
    deck = np.empty(DECK_SIZE, np.int64)
    for number in range(len(games)):
        game = games[number]
        if game[at.TURN] != at.NOBODY:
            make_move(game, table, moves[number])
        if game[at.TURN] == at.NOBODY:
            ended[number] = True
            for seat in range(3):
                points[number, seat] = points_of(game, seat)
            fill_deck(deck)
            deal(game, table, deck, chances[number], dealt[number] % rounds > 0)
            dealt[number] += 1
    return points, ended
