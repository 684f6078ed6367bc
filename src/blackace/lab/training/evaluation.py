"""The arena on the kernel, quick enough to run while training."""

from typing import Any

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.batch import deal_games, is_over, new_games, step_games
from blackace.kernel.move_table import MoveTable, table_for
from blackace.kernel.rng import new_states
from blackace.lab.standings import Estimate, estimate
from blackace.lab.training.players import Player, moves_of_players
from blackace.rules.house import STANDARD, Rules

_DEALS_AT_ONCE = 1000


def evaluate(
    challenger: Player, field: Player, deals: int, seed: int, rules: Rules = STANDARD
) -> Estimate:
    """The challenger's points a round on duplicate first rounds, from each seat in turn."""
    table, rng, games = table_for(rules), np.random.default_rng(seed), new_games(deals)
    deal_games(games, table, new_states(seed, deals), np.zeros(deals, bool))
    parts = np.split(games, range(_DEALS_AT_ONCE, deals, _DEALS_AT_ONCE))
    points = [_points_by_deal([field, challenger], part, table, rng) for part in parts]
    return estimate(np.concatenate(points).tolist())


def _points_by_deal(
    players: list[Player | None], deals: Any, table: MoveTable, rng: np.random.Generator
) -> Any:
    games, seating = np.repeat(deals, 3, axis=0), np.tile(np.eye(3, dtype=int), (len(deals), 1))
    points_per_stake = np.where(games[:, at.HOLDER] == seating.argmax(axis=1), 2, -1)
    places, stakes = np.arange(len(games)), np.zeros(len(games))
    while len(games):
        moves = moves_of_players(players, seating[places], games, table, rng)
        stakes[places] = step_games(games, table, moves, True)
        games, places = games[~is_over(games)], places[~is_over(games)]
    return (stakes * points_per_stake).reshape(-1, 3).mean(axis=1)
