"""The arena on the kernel, quick enough to run while training."""

from collections.abc import Callable
from typing import Any

import numpy as np

from blackace.bots.compiled.casual_splits import Splitter, new_splitter
from blackace.kernel import position as at
from blackace.kernel.compiling import compiled
from blackace.kernel.game import DECK_SIZE, deal, fill_deck, make_move, points_of
from blackace.kernel.move_table import MoveTable, table_for
from blackace.kernel.moves import MOST_MOVES
from blackace.kernel.rng import new_states
from blackace.lab.standings import Estimate, estimate
from blackace.lab.training.tables import LEARNER, PAST_SELF, run_on
from blackace.models.format1.batched import Decisions, best_rows, decisions_in
from blackace.models.format1.model import Network
from blackace.rules.house import STANDARD

Player = Callable[[Decisions], Any]
"""Gives the chosen row for each game."""

_DEALS_AT_ONCE = 200


def player_of(network: Network) -> Player:
    def choose(decisions: Decisions) -> Any:
        states = network.states(decisions.observations)
        scores = network.scores(states, decisions.features, np.diff(decisions.offsets))
        return best_rows(scores, decisions.offsets)

    return choose


def trial(challenger: Player, field: int | Player, deals: int, seed: int) -> Estimate:
    """Points a round on duplicate first rounds. `field` is a scripted style, or a network."""
    chances = new_states(seed, deals)
    parts = (chances[first : first + _DEALS_AT_ONCE] for first in range(0, deals, _DEALS_AT_ONCE))
    return estimate([points for part in parts for points in _play(challenger, field, part)])


def _play(challenger: Player, field: int | Player, chances: Any) -> list[float]:
    table, splitter = table_for(STANDARD), new_splitter()
    games = np.repeat(_deal_all(table, chances), 3, axis=0)
    seats = np.arange(len(games)) % 3
    styles = np.full((len(games), 3), field if isinstance(field, int) else PAST_SELF)
    styles[np.arange(len(games)), seats] = LEARNER
    chosen, points = np.full(len(games), -1), np.zeros(len(games))
    while _move_all(games, styles, chosen, table, splitter, points):
        turns = games[:, at.TURN]
        for player, waiting in ((challenger, turns == seats), (field, turns != seats)):
            waiting &= turns != at.NOBODY
            if callable(player) and waiting.any():
                decisions = decisions_in(games[waiting], table)
                chosen[waiting] = decisions.actions[player(decisions)]
    return list(points.reshape(-1, 3).mean(axis=1).tolist())


@compiled
def _deal_all(table: MoveTable, chances: Any) -> Any:
    games, deck = np.zeros((len(chances), at.SIZE), np.int64), np.empty(DECK_SIZE, np.int64)
    fill_deck(deck)
    for number in range(len(games)):
        deal(games[number], table, deck, chances[number], False)
    return games


@compiled
def _move_all(
    games: Any, styles: Any, chosen: Any, table: MoveTable, splitter: Splitter, points: Any
) -> bool:
    """Whether any game goes on."""
    moves, goes_on = np.empty(MOST_MOVES, np.int64), False
    for number in range(len(games)):
        game = games[number]
        if game[at.TURN] != at.NOBODY and chosen[number] >= 0:
            make_move(game, table, chosen[number])
        run_on(game, styles[number], table, splitter, moves)
        points[number] = points_of(game, number % 3)
        goes_on |= game[at.TURN] != at.NOBODY
    return goes_on
