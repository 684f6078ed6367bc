"""Following the search's own playouts to the end of the round, to see how two moves differ."""

from typing import NamedTuple

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.arrays import Bools, Games, Ints
from blackace.kernel.batch import is_over, list_choices, step_games
from blackace.kernel.move_table import NO_MOVE, PASS_MOVE, move_numbers, table_for
from blackace.kernel.views import Move
from blackace.models.network import Network
from blackace.rules.cards import SEATS
from blackace.rules.view import View
from blackace.search.seat_models import modelled_moves
from blackace.search.verdicts import Verdict
from blackace.search.worlds import drawn_evenly

PLAYOUTS = 100


class Playouts(NamedTuple):
    """The playouts after one move. Each array has an entry for each world, or guessed deal."""

    starts: Games
    repeats: Ints
    """How many of the `PLAYOUTS` each world stands for."""
    moves: Ints
    """By world and turn, with `NO_MOVE` after the end."""
    ends: Games
    next_leader: Ints
    """`NOBODY` if the round ends first."""
    ace_shown: Bools
    """Whether the black ace was played while its holder kept other cards."""
    answers: Bools
    """By world and seat: whether its next turn is a play in the same trick."""
    goes_out_next: Bools
    """By world and seat: whether it goes out on its next turn."""

    def count(self, happened: Bools) -> int:
        return int(self.repeats @ happened)


def play_out(network: Network, view: View, verdict: Verdict, *moves: Move) -> list[Playouts]:
    """Plays each move out in the same worlds, which are drawn by the verdict's weights."""
    kept, repeats = np.unique(drawn_evenly(verdict.weights, PLAYOUTS, 0.5), return_counts=True)
    starts, table = verdict.games[kept], table_for(view.rules)
    games, seating = (np.tile(each, (len(moves), 1)) for each in (starts, verdict.seating[kept]))
    chosen = np.repeat([move_numbers()[move] for move in moves], len(starts))
    rows, turns = np.arange(len(games)), []
    next_leader, ace_shown = np.full(len(games), at.NOBODY), np.zeros(len(games), bool)
    answers, goes_out_next, has_moved = np.zeros((3, len(games), 3), bool)
    while True:
        turns.append(chosen)
        is_first = (games[:, at.TURN, None] == SEATS) & ~has_moved
        has_moved |= is_first
        answers |= is_first & ((chosen != PASS_MOVE) & (next_leader == at.NOBODY))[:, None]
        step_games(games, table, chosen, False)
        goes_out_next |= is_first & (games[:, at.COUNT : at.COUNT + 3] == 0)
        leads = (next_leader == at.NOBODY) & (games[:, at.STANDING] == 0) & (games[:, at.OWED] == 0)
        next_leader[leads] = games[leads, at.TURN]
        ace_shown |= (games[:, at.ACE_PLAYED] > 0) & (
            games[rows, at.COUNT + games[:, at.HOLDER]] > 0
        )
        running = np.flatnonzero(~is_over(games))
        if not len(running):
            break
        chosen = np.full(len(games), NO_MOVE)
        offsets, legal = list_choices(games[running], table)
        chosen[running] = legal[offsets[:-1]]
        if len(free := running[np.diff(offsets) > 1]):
            chosen[free] = modelled_moves(network, games[free], seating[free], table)
    found = np.transpose(turns), games, next_leader, ace_shown, answers, goes_out_next
    parts = (np.split(each, len(moves)) for each in found)
    return [Playouts(starts, repeats, *part) for part in zip(*parts, strict=True)]
