"""Playing guessed positions on. Each seat acts on its own view alone, so secrets stay secrets."""

from typing import Any

import numpy as np

from blackace.bots.expert.policy import scores_of
from blackace.bots.strong.bot import shipped_bot
from blackace.fast import position as at
from blackace.fast.batches import best_rows, decisions_in
from blackace.fast.compiling import compiled
from blackace.fast.game import make_move, stake_of
from blackace.fast.moves import MOST_MOVES, list_moves
from blackace.fast.oracle import look_at_all
from blackace.fast.table import Table

TO_THE_END = 1000


def stakes_after(
    games: Any, moves: Any, table: Table, depth: int, rng: np.random.Generator | None = None
) -> Any:
    """The holder's stake after each game's move and `depth` more choices, by the critic's estimate.

    A move of -1 is none. Seats take the network's favourite move, or with `rng`, draw from it.
    """
    games, places = games.copy(), np.arange(len(games))
    stakes = np.zeros(len(games))
    while True:
        stakes[places] = _move_on(games, moves, table)
        goes_on = games[:, at.TURN] != at.NOBODY
        games, places = games[goes_on], places[goes_on]
        if not len(games):
            return stakes
        if depth == 0:
            break
        decisions = decisions_in(games, table)
        scores = scores_of(decisions)
        if rng:
            scores += rng.gumbel(size=len(scores))
        moves, depth = decisions.actions[best_rows(scores, decisions.offsets)], depth - 1
    open_positions, _ = look_at_all(games, np.zeros((len(games), 3), np.int64))
    side = np.where(games[:, at.TURN] == games[:, at.HOLDER], 1, -1)
    stakes[places] = side * shipped_bot().network.stakes(open_positions)
    return stakes


@compiled
def _move_on(games: Any, chosen: Any, table: Table) -> Any:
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
