"""The players by which the search explains another seat's moves, and plays that seat on."""

from enum import IntEnum

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.arrays import Float32s, Games, Ints
from blackace.kernel.batch import Choices, best_rows
from blackace.kernel.move_table import MoveTable
from blackace.kernel.shapes import BOMB, PASS, SHOWS_ACE, cards_in, kind_of, top_of
from blackace.models.features import Style
from blackace.models.files import shipped_network
from blackace.models.network import Network
from blackace.scripted.compiled.batched import casual_moves, greedy_moves


class SeatModel(IntEnum):
    NETWORK = 0
    """The search's own. A seating of zeros has it in every seat."""
    ORDINARY = 1
    """A small, briefly trained network. It predicts strangers better than a strong one does."""
    HASTY = 2
    """Another, which is in a hurry to go out. It predicts weaker strangers best."""
    CASUAL = 3
    GREEDY = 4


STYLE_FOR_THE_CRITIC = np.array([*[Style.NETWORK] * 3, Style.CASUAL, Style.GREEDY])


def _networks(own: Network) -> tuple[Network, ...]:
    """By `SeatModel`, as far as `HASTY`."""
    return own, shipped_network("partner@1"), shipped_network("partner@2")


def choose_moves(
    network: Network, games: Games, table: MoveTable, rng: np.random.Generator | None = None
) -> Ints:
    """Returns the network's favourite move in each game, or one drawn by its chance with `rng`."""
    decisions = network.features.encode_games(games, table)
    scores = network.score_decisions(decisions)
    if rng:
        scores += rng.gumbel(size=len(scores))
    return decisions.actions[best_rows(scores, decisions.offsets)]


def modelled_moves(
    network: Network,
    games: Games,
    seating: Ints,
    table: MoveTable,
    rng: np.random.Generator | None = None,
) -> Ints:
    """`seating` has a `SeatModel` for each game and seat. `rng` is as for `choose_moves`."""
    movers = seating[np.arange(len(games)), games[:, at.TURN]]
    moves = np.empty(len(games), np.int64)
    for model in np.unique(movers):
        own = movers == model
        match model:
            case SeatModel.CASUAL:
                moves[own] = casual_moves(games[own], table)
            case SeatModel.GREEDY:
                moves[own] = greedy_moves(games[own], table)
            case _:
                moves[own] = choose_moves(_networks(network)[model], games[own], table, rng)
    return moves


def scores_by_model(network: Network, games: Games, table: MoveTable, legal: Choices) -> Float32s:
    """How much each `SeatModel` likes each legal move. `casual` gives only its own move a 1."""
    networks = _networks(network)
    formats = {each.features for each in networks}
    seen = {features: features.encode_games(games, table, legal) for features in formats}
    by_networks = (each.score_decisions(seen[each.features]) for each in networks)
    is_casuals = legal.moves == np.repeat(casual_moves(games, table), np.diff(legal.offsets))
    return np.array([*by_networks, is_casuals, _greed(table.shapes[legal.moves])], np.float32)


def _greed(shapes: Ints) -> Float32s:
    """The log odds of a beginner who ignores the sides: play low and long, and never pass."""
    scores = 1.5 * cards_in(shapes) - top_of(shapes)
    scores -= 18 * (kind_of(shapes) == BOMB) + 4 * (shapes & SHOWS_ACE > 0)
    return np.where(shapes == PASS, -17, scores)
