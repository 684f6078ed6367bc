"""The bot that makes a network's favourite move, with NumPy alone. `strong` is one."""

from dataclasses import dataclass
from random import Random

from blackace.bots.base import action_for
from blackace.kernel.views import moves_of
from blackace.models.network import Network
from blackace.rules.actions import Action
from blackace.rules.view import View


@dataclass(frozen=True)
class NetworkBot:
    network: Network

    def __call__(self, view: View, rng: Random) -> Action:
        moves = moves_of(view)
        move = moves[self.network.score_moves(view, moves).argmax() if len(moves) > 1 else 0]
        return action_for(view, move, rng)
