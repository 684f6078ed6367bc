"""Playing guessed positions on. Each seat acts on its own view alone, so secrets stay secrets."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np

from blackace.bots.network import shipped_bot
from blackace.kernel import position as at
from blackace.kernel.compiling import compiled
from blackace.kernel.game import make_move, stake_of
from blackace.kernel.move_table import MoveTable
from blackace.kernel.moves import MOST_MOVES, list_moves
from blackace.models.format1.batched import best_rows, decisions_in
from blackace.models.format1.critic_features import look_at_all
from blackace.search.policy import scores_of

TO_THE_END = (1000,)


def stakes_after(
    games: Any,
    moves: Any,
    table: MoveTable,
    depths: Sequence[int] = TO_THE_END,
    rng: np.random.Generator | None = None,
) -> Any:
    """The holder's stake after each game's move, which may be -1 for none.

    It is the mean of the critic's estimates after each of `depths` more choices: an early one is
    steady, and a late one is true. Seats take the network's favourite move or draw with `rng`.
    """
    games, places = games.copy(), np.arange(len(games))
    stakes, estimates = np.zeros(len(games)), []
    for depth in count():
        stakes[places] = _move_on(games, moves, table)
        goes_on = games[:, at.TURN] != at.NOBODY
        games, places = games[goes_on], places[goes_on]
        if not len(games):
            break
        if depth in depths:
            stakes[places] = _by_the_critic(games)
            estimates.append(stakes.copy())
            if depth == max(depths):
                break
        decisions = decisions_in(games, table)
        scores = scores_of(decisions)
        if rng:
            scores += rng.gumbel(size=len(scores))
        moves = decisions.actions[best_rows(scores, decisions.offsets)]
    return np.mean(estimates + [stakes] * (len(depths) - len(estimates)), axis=0)


def _by_the_critic(games: Any) -> Any:
    open_positions, _ = look_at_all(games, np.zeros((len(games), 3), np.int64))
    side = np.where(games[:, at.TURN] == games[:, at.HOLDER], 1, -1)
    return side * shipped_bot().network.stakes(open_positions)


@compiled
def _move_on(games: Any, chosen: Any, table: MoveTable) -> Any:
    """Makes the moves and the forced ones that follow. Gives the stakes of the games that end."""
    stakes, moves = np.zeros(len(games)), np.empty(MOST_MOVES, np.int64)
    for number in range(len(games)):
        game = games[number]
        if chosen[number] >= 0:
            make_move(game, table, chosen[number])
        while game[at.TURN] != at.NOBODY and list_moves(game, table, moves) == 1:
            make_move(game, table, moves[0])
        stakes[number] = stake_of(game)
    return stakes
