"""What the likeliest moves of a decision are worth, in rounds of `strong@2` against itself."""

from typing import NamedTuple

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.arrays import Bools, Floats, Games, Ints
from blackace.kernel.batch import is_over, step_games
from blackace.kernel.move_table import NO_MOVE, table_for
from blackace.kernel.shapes import SHOWS_ACE
from blackace.lab.training.config import Recipe
from blackace.lab.training.dealing import deal_rounds
from blackace.lab.training.examples import points_per_stake
from blackace.models.files import shipped_network
from blackace.rules.house import STANDARD
from blackace.search.endgame import LOSES, UNKNOWN, solve_endgames
from blackace.search.rollouts import stakes_after
from blackace.search.seat_models import choose_moves

START = "strong@2"
NETWORK, TABLE = shipped_network(START), table_for(STANDARD)
MOST_CARDS_TO_SOLVE = 20
"""In both hands. Each three more take about five times as long."""
_ENDGAME_BUDGET = 10**9
_MOST_MOVES, _LOG_ODDS_CUTOFF, _DEPTHS = 6, 24.0, (4, 9, 20)
"""As in `Effort`. They are apart from `expert`'s, so that the figures can be repeated."""
_SHARE_OF_DECISIONS = 0.2
"""The decisions of one round share its luck, so most are left out."""


class Labels(NamedTuple):
    games: Games
    moves: Ints
    """By game: the network's favourite first, and `NO_MOVE` after the last."""
    points: Floats
    """What each of those moves is worth to the mover."""


def labelled(seed: int, rounds: int = 6000) -> Labels:
    """Each move is played out once in the real deal, as `expert` plays it out in a guessed one."""
    rng, seen = np.random.default_rng(seed), []
    games = deal_rounds(Recipe(), STANDARD, rounds, rng)
    while len(games := games[~is_over(games)]):
        seen.append(games[rng.random(len(games)) < _SHARE_OF_DECISIONS])
        step_games(games, TABLE, choose_moves(NETWORK, games, TABLE), True)
    games = np.concatenate(seen)
    moves = _likeliest_moves(games)
    games, moves = (each[moves[:, 1] != NO_MOVE] for each in (games, moves))

    stakes, is_tried, is_solvable = np.zeros(moves.shape), moves != NO_MOVE, can_be_solved(games)
    rows, places = np.nonzero(is_tried & is_solvable[:, None])
    stakes[rows, places] = _solved_stakes(games[rows], moves[rows, places])
    rows, places = np.nonzero(is_tried & ~is_solvable[:, None])
    played = stakes_after(NETWORK, games[rows], moves[rows, places], TABLE, _DEPTHS)
    stakes[rows, places] = played
    return Labels(games, moves, stakes * points_per_stake(games)[:, None])


def can_be_solved(games: Games) -> Bools:
    """As in the search, the last play of the seat that is out must have been passed or beaten."""
    first_out = games[:, at.FIRST_OUT]
    is_open = (games[:, at.STANDING] == 0) | (games[:, at.OWNER] != first_out)
    is_small = games[:, at.COUNT : at.COUNT + 3].sum(axis=1) <= MOST_CARDS_TO_SOLVE
    solvable: Bools = (first_out != at.NOBODY) & is_open & is_small
    return solvable


def _likeliest_moves(games: Games) -> Ints:
    decisions = NETWORK.features.encode_games(games, TABLE)
    scores, starts = NETWORK.score_decisions(decisions), decisions.offsets[:-1]
    owners = np.repeat(np.arange(len(games)), np.diff(decisions.offsets))
    order = np.lexsort((-scores, owners))
    places, best = np.arange(len(order)) - starts[owners], scores[order[starts]][owners]
    kept = (places < _MOST_MOVES) & (best - scores[order] <= _LOG_ODDS_CUTOFF)
    moves = np.full((len(games), _MOST_MOVES), NO_MOVE)
    moves[owners[kept], places[kept]] = decisions.actions[order[kept]]
    return moves


def _solved_stakes(games: Games, moves: Ints) -> Ints:
    """A partner is out, so the holder draws by going out next, and otherwise loses."""
    rows, movers = np.arange(len(games)), games[:, at.TURN].copy()
    others = 3 - movers - games[:, at.FIRST_OUT]
    step_games(games, TABLE, moves, False)
    hands = (games[rows, at.HAND + seats] for seats in (others, movers))
    positions = np.column_stack((*hands, TABLE.shapes[moves] & ~SHOWS_ACE))
    results = solve_endgames(TABLE, positions, _ENDGAME_BUDGET)
    assert UNKNOWN not in results
    return np.where((results == LOSES) == (movers == games[:, at.HOLDER]), 0, -1)
