"""Every move, numbered. `rules/` says what the plays are; this only files them."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from blackace.kernel import shapes
from blackace.kernel.packed import BLACK, ONE_ACE, pack
from blackace.kernel.views import PASSING, Move
from blackace.rules.actions import Verb
from blackace.rules.cards import DECK, RANKS, SUITS, ranks_of
from blackace.rules.house import Rules
from blackace.rules.legal import plays_in
from blackace.rules.plays import play_of

# Moves have the same numbers under all house rules, so they come from the most generous.
_EVERY_PLAY = Rules(bare_planes=True, sisters_ka2=True)
PASS_MOVE = 0
FIRST_RETURN = 1


class MoveTable(NamedTuple):
    """A *family* is a kind and a size, at `family_of(shape)`."""

    needs: Any
    """By move: its cards, with the black ace in its own field."""
    shapes: Any
    """By move."""
    tops: Any
    """By family: flags for the top ranks that the house rules allow."""
    starts: Any
    """By 16 * family + top: the first of those moves. They end where the next top starts."""
    split_jokers_resist: bool


FAMILIES = 16 * 32


@cache
def all_moves() -> tuple[Move, ...]:
    returns = (Move(Verb.RETURN, rank, shapes.shape_of_return(rank)) for rank in RANKS)
    return (PASSING, *returns, *_plays())


@cache
def move_numbers() -> dict[Move, int]:
    return {move: number for number, move in enumerate(all_moves())}


@cache
def table_for(rules: Rules) -> MoveTable:
    moves = all_moves()
    tops, starts = np.zeros(FAMILIES, np.int64), np.zeros(16 * FAMILIES, np.int64)
    start = 0
    for shape, group in groupby(moves, lambda move: move.shape & ~shapes.SHOWS_ACE):
        alike = list(group)
        family, top = shapes.family_of(shape), shapes.top_of(shape)
        if alike[0].verb == Verb.PLAY:
            starts[16 * family + top : 16 * family + top + 2] = start, start + len(alike)
            if play_of(alike[0].ranks, rules):
                tops[family] |= 1 << 4 * top
        start += len(alike)
    needs = [pack(move.ranks) + (BLACK - ONE_ACE) * move.shows_ace for move in moves]
    all_shapes = np.array([move.shape for move in moves], np.int64)
    return MoveTable(np.array(needs, np.int64), all_shapes, tops, starts, rules.split_jokers_resist)


def _plays() -> Iterator[Move]:
    for play in plays_in(ranks_of(DECK), _EVERY_PLAY):
        aces, shape = play.ranks.count("A"), shapes.shape_of(play)
        if aces < len(SUITS):
            yield Move(Verb.PLAY, play.ranks, shape)
        if aces:
            yield Move(Verb.PLAY, play.ranks, shape | shapes.SHOWS_ACE)
