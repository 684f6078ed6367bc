"""The bot that makes a network's favourite move."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from blackace.bots.base import in_full
from blackace.bots.strong.network import Network
from blackace.bots.strong.weights import load_network
from blackace.fast.encoding import encode
from blackace.fast.views import moves_of, position_of
from blackace.rules.actions import Action
from blackace.rules.view import View

SHIPPED = Path(__file__).with_name("strong.npz")


@dataclass(frozen=True)
class NetworkBot:
    network: Network

    def __call__(self, view: View, rng: Random) -> Action:
        moves = moves_of(view)
        move = moves[0]
        if len(moves) > 1:
            observation, features = encode(position_of(view), view.seat, moves)
            state = self.network.states(observation[None])
            move = moves[self.network.scores(state, features, len(moves)).argmax()]
        return in_full(view, move.verb, move.ranks, rng, show_ace=move.shows_ace)


@cache
def shipped_bot() -> NetworkBot:
    return NetworkBot(load_network(SHIPPED))
