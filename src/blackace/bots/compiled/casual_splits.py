"""`casual/splitting.py`, with its recursion unrolled and its memory in a hash table."""

from typing import Any, NamedTuple

import numpy as np

from blackace.bots.casual import weights
from blackace.bots.compiled.casual_odds import Odds, height, stands
from blackace.kernel.compiling import inner, shift_right, wrapping_mul
from blackace.kernel.move_table import MoveTable
from blackace.kernel.moves import MOST_MOVES, cards_of, ignoring_suits, list_leads
from blackace.kernel.packed import RANK_COUNT, holds, lowest
from blackace.kernel.shapes import BOMB, PAIR, SINGLE, TRIPLE_PAIR, kind_of, top_of

# Twenty cards have at most 2 ** 10 * 3 ** 5 subsets, and far fewer are ever reached.
_SLOT_BITS = 18


class Splitter(NamedTuple):
    leads: Any
    plays: Any
    """By lowest rank: the cards of each play in the hand."""
    play_values: Any
    """Beside those: its worth, and the chance that it stands."""
    play_counts: Any
    slots: Any
    """Open addressing: a hand, and the decision for which it was judged."""
    prospects: Any
    decision: Any
    stack: Any


def new_splitter() -> Splitter:
    return Splitter(
        leads=np.zeros(MOST_MOVES, np.int64),
        plays=np.zeros((RANK_COUNT, MOST_MOVES), np.int64),
        play_values=np.zeros((RANK_COUNT, MOST_MOVES, 2)),
        play_counts=np.zeros(RANK_COUNT, np.int64),
        slots=np.zeros((1 << _SLOT_BITS, 2), np.int64),
        prospects=np.zeros((1 << _SLOT_BITS, 3)),
        decision=np.zeros(1, np.int64),
        stack=np.zeros(32 * MOST_MOVES, np.int64),
    )


@inner
def take_up(splitter: Splitter, table: MoveTable, hand: int, odds: Odds) -> None:
    splitter.decision[0] += 1
    _remember(splitter, 0, 0.0, 1.0, 1.0)
    for rank in range(RANK_COUNT):
        splitter.play_counts[rank] = 0
    last_shape, chance, worth = 0, 0.0, 0.0
    count = list_leads(table, hand, ignoring_suits(hand), splitter.leads)
    for place in range(count):
        cards, shape = cards_of(table, splitter.leads[place]), table.shapes[splitter.leads[place]]
        if shape != last_shape:
            last_shape, chance = shape, stands(odds, shape)
            worth = _worth(odds, shape) + weights.CONTROL * chance
        _add_play(splitter, cards, worth, chance)


@inner
def _add_play(splitter: Splitter, cards: int, worth: float, chance: float) -> None:
    rank = lowest(cards)
    place = splitter.play_counts[rank]
    splitter.plays[rank, place] = cards
    splitter.play_values[rank, place, 0], splitter.play_values[rank, place, 1] = worth, chance
    splitter.play_counts[rank] += 1


@inner
def prospects_of(splitter: Splitter, whole: int) -> tuple[float, float]:
    """The worth of some of the hand's cards, and the chance that they run out."""
    splitter.stack[0], depth = whole, 1
    while depth:
        hand = splitter.stack[depth - 1]
        if _is_known(splitter, _slot(splitter, hand)):
            depth -= 1
            continue
        waiting, rank = depth, lowest(hand)
        worth, all_stand, runs_out = -np.inf, 0.0, 0.0
        for place in range(splitter.play_counts[rank]):
            if not holds(hand, splitter.plays[rank, place]):
                continue
            rest = hand - splitter.plays[rank, place]
            slot = _slot(splitter, rest)
            if not _is_known(splitter, slot):
                splitter.stack[depth] = rest
                depth += 1
            chance, rest_stand = splitter.play_values[rank, place, 1], splitter.prospects[slot, 1]
            worth = max(worth, splitter.play_values[rank, place, 0] + splitter.prospects[slot, 0])
            all_stand = max(all_stand, chance * rest_stand)
            runs_out = max(runs_out, chance * splitter.prospects[slot, 2], rest_stand)
        if depth == waiting:
            _remember(splitter, hand, worth, all_stand, runs_out)
    slot = _slot(splitter, whole)
    return splitter.prospects[slot, 0], splitter.prospects[slot, 2]


@inner
def _slot(splitter: Splitter, hand: int) -> int:
    slot = shift_right(wrapping_mul(hand, 0x2545F4914F6CDD1D), 64 - _SLOT_BITS)
    while _is_known(splitter, slot) and splitter.slots[slot, 0] != hand:
        slot = (slot + 1) & (1 << _SLOT_BITS) - 1
    return slot


@inner
def _is_known(splitter: Splitter, slot: int) -> bool:
    return bool(splitter.slots[slot, 1] == splitter.decision[0])


@inner
def _remember(splitter: Splitter, hand: int, worth: float, stand: float, runs_out: float) -> None:
    slot = _slot(splitter, hand)
    splitter.slots[slot, 0], splitter.slots[slot, 1] = hand, splitter.decision[0]
    splitter.prospects[slot, 0] = worth
    splitter.prospects[slot, 1], splitter.prospects[slot, 2] = stand, runs_out


@inner
def _worth(odds: Odds, shape: int) -> float:
    kind, high = kind_of(shape), height(odds, top_of(shape)) ** 2
    if kind == BOMB:
        return weights.BOMB_WORTH
    if kind == SINGLE:
        return weights.SINGLE_HEIGHT * high - weights.SINGLE_COST
    if kind == PAIR:
        return weights.PAIR_HEIGHT * high - weights.PAIR_COST
    cost = weights.TRIPLE_COST if kind <= TRIPLE_PAIR else weights.RUN_COST
    return weights.SET_HEIGHT * high - cost
