"""Two ways to value the likeliest moves of a decision. Each call takes about a minute."""

from random import Random
from typing import NamedTuple

import numpy as np

import blackace
from blackace.bots.expert import EFFORT, SearchBot
from blackace.kernel import position as at
from blackace.kernel.arrays import Floats, Games, Ints
from blackace.kernel.batch import best_rows, is_over, step_games
from blackace.kernel.move_table import NO_MOVE, move_numbers, table_for
from blackace.kernel.shapes import SHOWS_ACE
from blackace.kernel.views import position_of
from blackace.lab.training.config import Recipe
from blackace.lab.training.dealing import deal_rounds
from blackace.models.files import shipped_network
from blackace.rules.house import STANDARD
from blackace.search.endgame import LOSES, UNKNOWN, solve_endgames
from blackace.search.rollouts import stakes_after
from blackace.search.seat_models import choose_moves
from blackace.search.verdicts import shortlist_of

START = "strong@2"
NETWORK, TABLE = shipped_network(START), table_for(STANDARD)
_COMPANY = (*[START] * 4, "partner@1", "casual")
_ENDGAME_BUDGET = 50_000_000


class Labels(NamedTuple):
    games: Games
    moves: Ints
    """By game: the network's favourite first, and `NO_MOVE` after the last."""
    points: Floats
    """What each of those moves is worth to the mover."""


def by_search(seed: int, rounds: int = 30) -> Labels:
    """`expert`'s values, in rounds of the network among its own copies and other players."""
    rng, expert = Random(f"labels {seed}"), SearchBot(NETWORK)
    games, moves, points = [], [], []
    for _ in range(rounds):
        names, played = rng.choices(_COMPANY, k=3), blackace.Match().deal(rng).current
        while (seat := played.turn) is not None:
            view = played.view(seat)
            tried = shortlist_of(NETWORK, view).within(EFFORT) if names[seat] == START else []
            if len(tried) > 1:
                spare = EFFORT.most_moves - len(tried)
                games.append(position_of(view))
                moves.append([move_numbers()[move] for move in tried] + [NO_MOVE] * spare)
                points.append(np.pad(expert.points(view, tried, rng), (0, spare)))
            played = played.act(seat, blackace.load_bot(names[seat])(view, rng))
    return Labels(np.array(games), np.array(moves), np.array(points))


def by_playouts(seed: int, rounds: int = 4000) -> Labels:
    """One playout of each move, in the real deal. It is far noisier, and far quicker."""
    rng, seen = np.random.default_rng(seed), []
    games = deal_rounds(Recipe(), STANDARD, rounds, rng)
    while len(games := games[~is_over(games)]):
        # The decisions of one round share its luck, so most are left out.
        seen.append(games[rng.random(len(games)) < 0.3])
        step_games(games, TABLE, choose_moves(NETWORK, games, TABLE), True)
    games = np.concatenate(seen)
    moves = _likeliest_moves(games)
    games, moves = (each[moves[:, 1] != NO_MOVE] for each in (games, moves))
    rows, places = np.nonzero(moves != NO_MOVE)
    points = np.zeros(moves.shape)
    points[rows, places] = _points_after(games[rows], moves[rows, places])
    return Labels(games, moves, points)


def _likeliest_moves(games: Games) -> Ints:
    decisions = NETWORK.features.encode_games(games, TABLE)
    scores, columns = NETWORK.score_decisions(decisions), []
    least = np.maximum.reduceat(scores, decisions.offsets[:-1]) - EFFORT.log_odds_cutoff
    for _ in range(EFFORT.most_moves):
        best = best_rows(scores, decisions.offsets)
        columns.append(np.where(scores[best] >= least, decisions.actions[best], NO_MOVE))
        scores[best] = -np.inf
    return np.transpose(columns)


def _points_after(games: Games, moves: Ints) -> Floats:
    rows, movers = np.arange(len(games)), games[:, at.TURN]
    is_holder = movers == games[:, at.HOLDER]
    points = np.where(is_holder, 2, -1) * stakes_after(NETWORK, games, moves, TABLE, EFFORT.depths)

    first_out = games[:, at.FIRST_OUT]
    # As in `solve`, the last play of the seat that is out must have been passed or beaten.
    is_open = (games[:, at.STANDING] == 0) | (games[:, at.OWNER] != first_out)
    rows = rows[(first_out != at.NOBODY) & is_open]
    after, others = games[rows], 3 - movers[rows] - first_out[rows]
    step_games(after, TABLE, moves[rows], False)
    hands = (after[np.arange(len(rows)), at.HAND + seats] for seats in (others, movers[rows]))
    positions = np.column_stack((*hands, TABLE.shapes[moves[rows]] & ~SHOWS_ACE))
    results = solve_endgames(TABLE, positions, _ENDGAME_BUDGET)
    exact = np.where(is_holder[rows], -2 * (results != LOSES), results == LOSES)
    points[rows] = np.where(results == UNKNOWN, points[rows], exact)
    return points
