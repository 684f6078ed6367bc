"""What a bot is."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from blackace.rules.actions import Action, Verb, take
from blackace.rules.cards import BLACK_ACE, rank_of, without
from blackace.rules.view import View

if TYPE_CHECKING:
    from blackace.kernel.views import Move

Bot: TypeAlias = Callable[[View, Random], Action]
"""Asked only on its turn. It keeps no memory, and takes all its randomness from the argument."""


class BotError(Exception):
    """A bot cannot be found or loaded, or did not answer with a legal action."""


def in_full(view: View, verb: Verb, ranks: str, rng: Random, *, show_ace: bool = False) -> Action:
    """The action with these ranks, its suits drawn at random so that they tell nothing.

    The black ace leaves last, unless `show_ace`.
    """
    order = [card for card in without(view.hand, (BLACK_ACE,)) if rank_of(card) in ranks]
    rng.shuffle(order)
    if BLACK_ACE in view.hand:
        order.insert(0 if show_ace else len(order), BLACK_ACE)
    return Action(verb, take(tuple(order), tuple(ranks)))


def action_for(view: View, move: "Move", rng: Random) -> Action:
    """A kernel's move, in this hand's cards."""
    return in_full(view, move.verb, move.ranks, rng, show_ace=move.shows_ace)
