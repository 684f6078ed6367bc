"""The bot that searches wherever the network is in doubt."""

from contextlib import suppress
from random import Random

import numpy as np

from blackace.bots.base import action_for
from blackace.rules.actions import Action
from blackace.rules.view import View
from blackace.rules.whereabouts import NoDealFits
from blackace.search.verdicts import Effort, search, shortlist_of, solve

EFFORT = Effort(hands=400, worlds=120, depths=(0, 3, 7), most_moves=4, reach=10.0, trust=0.01)


def expert_bot(view: View, rng: Random) -> Action:
    shortlist = shortlist_of(view)
    move, worth_trying = shortlist.moves[0], shortlist.within(EFFORT)
    if len(shortlist.moves) > 1 and (verdict := solve(view, shortlist.moves)):
        move = verdict.options[0].move
    elif len(worth_trying) > 1:
        chance = np.random.default_rng(rng.getrandbits(64))
        # No deal fits a position that was set up without its history. The network still has a move.
        with suppress(NoDealFits):
            move = search(view, shortlist, worth_trying, EFFORT, chance).options[0].move
    return action_for(view, move, rng)
