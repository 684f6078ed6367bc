"""Belief, advice and reviews, from `expert`'s judgement. Private, and loaded only when used."""

from random import Random
from typing import TYPE_CHECKING

from blackace.rules.view import View

if TYPE_CHECKING:
    from blackace.coach.beliefs import Belief

__all__: list[str] = []


def belief(view: View, rng: Random | None = None, *, effort: int = 400) -> "Belief":
    """What a seat may believe of the hidden cards, from weighing `effort` guesses at them."""
    from blackace.coach.beliefs import Belief

    return Belief(view, rng or Random(), effort)
