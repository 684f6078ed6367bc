"""The bot that makes a network's favourite move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from blackace.bots.base import action_for
from blackace.kernel.views import Move, moves_of, position_of
from blackace.models.encoding import encode
from blackace.models.files import load_network
from blackace.models.format1.model import Network
from blackace.rules.actions import Action
from blackace.rules.view import View

SHIPPED = Path(__file__).parents[1] / "models/shipped/strong-1.npz"


@dataclass(frozen=True)
class NetworkBot:
    network: Network

    def __call__(self, view: View, rng: Random) -> Action:
        moves = moves_of(view)
        move = moves[self.scores(view, moves).argmax() if len(moves) > 1 else 0]
        return action_for(view, move, rng)

    def scores(self, view: View, moves: Sequence[Move]) -> Any:
        observation, features = encode(position_of(view), view.seat, moves)
        return self.network.scores(self.network.states(observation[None]), features, len(moves))


@cache
def shipped_bot() -> NetworkBot:
    return NetworkBot(load_network(SHIPPED))
