"""`casual/choosing.py`."""

import numpy as np

from blackace.bots.casual import weights
from blackace.bots.compiled.casual_odds import Odds, Rival, can_beat, height, odds_of, stands
from blackace.bots.compiled.casual_splits import Splitter, prospects_of, take_up
from blackace.kernel import position as at
from blackace.kernel.compiling import inner
from blackace.kernel.move_table import PASS_MOVE, MoveTable
from blackace.kernel.moves import cards_of, keep_ace_back
from blackace.kernel.portable import Row
from blackace.kernel.shapes import SHOWS_ACE, cards_in, top_of
from blackace.rules.cards import HAND_SIZE


@inner
def casual_move(game: Row, table: MoveTable, moves: Row, count: int, splitter: Splitter) -> int:
    hand = game[at.HAND + game[at.TURN]]
    for place in range(count):
        if cards_of(table, moves[place]) == hand:
            return int(moves[place])
    count = keep_ace_back(table, moves, count)
    odds = odds_of(game)
    take_up(splitter, table, hand, odds)
    if game[at.STANDING]:
        return _follow(game, table, moves, count, odds, splitter)

    blocked = _must_be_blocked(odds) and not game[at.OWED]
    best, best_key = 0, (-np.inf, -np.inf)
    for place in range(count):
        shape, cards = table.shapes[moves[place]], cards_of(table, moves[place])
        worth, runs_out = prospects_of(splitter, hand - cards)
        if game[at.OWED]:
            score = _value(worth, runs_out) - weights.GIFT_HEIGHT * height(odds, top_of(shape))
        else:
            chance = stands(odds, shape)
            score = (
                _score(game, odds, shape, chance, worth, runs_out)
                + weights.LEAD_STANDS * chance
                - weights.LEAD_HEIGHT * height(odds, top_of(shape))
                + weights.LEAD_SIZE * cards_in(shape)
            )
        key = (-can_beat(odds, 1, shape) if blocked else 0.0, score)
        if key > best_key:
            best, best_key = moves[place], key
    return best


@inner
def _must_be_blocked(odds: Odds) -> bool:
    first = odds.next if odds.next.cards == 1 else odds.previous
    return first.cards == 1 and first.hostility == 1


@inner
def _follow(
    game: Row, table: MoveTable, moves: Row, count: int, odds: Odds, splitter: Splitter
) -> int:
    hand, standing = game[at.HAND + game[at.TURN]], game[at.STANDING]
    owner_is_next = game[at.OWNER] == at.after(game[at.TURN])
    heir = odds.next if owner_is_next and odds.next.cards else odds.previous
    if heir.cards == 0:
        heir = Rival(game[at.COUNT + game[at.TURN]], 0.0)
    worth, runs_out = prospects_of(splitter, hand)
    passing, survives = _value(worth, runs_out), 1.0
    if not owner_is_next:
        passing += _exit_for(odds, odds.next, standing)
        survives -= can_beat(odds, odds.next.cards, standing)

    is_safe = heir.hostility == 0 and survives >= weights.SAFE
    best, best_score = PASS_MOVE, -np.inf
    for place in range(1, count):
        shape = table.shapes[moves[place]]
        worth, runs_out = prospects_of(splitter, hand - cards_of(table, moves[place]))
        chance = stands(odds, shape)
        score = _score(game, odds, shape, chance, worth, runs_out) + weights.FOLLOW_STANDS * chance
        if score > best_score and (not is_safe or chance * runs_out >= weights.WORTH_OVERTAKING):
            best, best_score = moves[place], score

    help_to_come = odds.next.cards > 0 and odds.next.hostility < 1
    if heir.hostility == 1 and heir.cards == 1 and not help_to_come:
        return best
    gain = weights.BEAT_OPPONENT + weights.BLOCK / heir.cards
    harm = weights.BEAT_PARTNER + weights.BEAT_CLOSE_PARTNER / heir.cards
    harm += weights.BEAT_SAFE_PARTNER * survives
    urge = heir.hostility * gain - (1 - heir.hostility) * harm
    return best if best_score + urge > passing else PASS_MOVE


@inner
def _score(
    game: Row, odds: Odds, shape: int, chance: float, worth: float, runs_out: float
) -> float:
    urgency, exits = 0.0, 0.0
    for rival in (odds.next, odds.previous):
        if rival.cards:
            urgency = max(urgency, rival.hostility / rival.cards)
            exits += _exit_for(odds, rival, shape)
    secrecy_lost = 0.0
    if shape & SHOWS_ACE and odds.next.cards and odds.previous.cards:
        secrecy_lost = (game[at.COUNT + game[at.TURN]] - cards_in(shape)) / HAND_SIZE
    return (
        _value(worth, runs_out)
        + weights.RUN_OUT * chance * runs_out
        + weights.URGENT_STANDS * urgency * chance
        + exits
        - weights.SHOW_ACE * secrecy_lost
    )


@inner
def _exit_for(odds: Odds, rival: Rival, shape: int) -> float:
    if rival.cards != cards_in(shape):
        return 0.0
    stake = (1 - rival.hostility) * weights.FEED - rival.hostility * weights.LET_OUT
    return stake * can_beat(odds, rival.cards, shape)


@inner
def _value(worth: float, runs_out: float) -> float:
    return worth + weights.NEAR_OUT * runs_out
