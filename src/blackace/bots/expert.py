"""The bot that searches wherever its network is in doubt. `expert` is one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import numpy as np

from blackace.bots.base import action_for
from blackace.bots.network import NetworkBot
from blackace.bots.sure_runs import sure_plays
from blackace.kernel.arrays import Floats
from blackace.kernel.views import Move
from blackace.rules.actions import Action
from blackace.rules.view import View
from blackace.rules.whereabouts import NoDealFits
from blackace.search.verdicts import Effort, most_to_win, search, shortlist_of, solve

# More hands would gain a little, but a server with four busy tables would then miss deadlines.
EFFORT = Effort(
    hands=400,
    worlds=64,
    depths=(4, 9, 14, 20),
    most_moves=6,
    log_odds_cutoff=24.0,
    prior_weight=0.004,
)


@dataclass(frozen=True)
class SearchBot(NetworkBot):
    takes_sure_runs: bool = True

    def __call__(self, view: View, rng: Random) -> Action:
        if sure_plays(view):
            return super().__call__(view, rng)
        shortlist = shortlist_of(self.network, view)
        move, candidates = shortlist.moves[0], shortlist.within(EFFORT)
        solved = len(shortlist.moves) > 1 and solve(view, shortlist.moves)
        # In a lost endgame, the search finds the move that this opponent may answer wrongly.
        if solved and solved.options[0].points == most_to_win(view):
            move = solved.options[0].move
        elif len(candidates) > 1:
            draws = np.random.default_rng(rng.getrandbits(64))
            # No deal fits a position that was set up without its history, but the network can move.
            with suppress(NoDealFits):
                verdict = search(self.network, view, shortlist, candidates, EFFORT, draws)
                move = verdict.options[0].move
        return action_for(view, move, rng)

    def points(self, view: View, moves: Sequence[Move], rng: Random) -> Floats:
        draws = np.random.default_rng(rng.getrandbits(64))
        verdict = solve(view, moves) or search(
            self.network, view, shortlist_of(self.network, view), moves, EFFORT, draws
        )
        by_move = {option.move: option.points for option in verdict.options}
        return np.array([by_move[move] for move in moves])
