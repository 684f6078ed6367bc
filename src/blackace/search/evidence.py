"""How well guessed hands explain what the other two have done."""

from math import comb
from typing import Any

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.batch import list_choices
from blackace.kernel.move_table import move_numbers, table_for
from blackace.kernel.packed import ACE, pack
from blackace.kernel.views import before_any_event, move_of, note_event
from blackace.models.network import Network, softmax_by_game
from blackace.rules.cards import BLACK_ACE, HEIGHT, ranks_of, without
from blackace.rules.events import Event, EventType
from blackace.rules.view import View

# People are not the network: this share of their moves is taken to be anything at all.
RANDOM_MOVE_RATE = 0.04

_LOG_CHOOSE = np.log([[max(1, comb(held, taken)) for taken in range(5)] for held in range(5)])


def log_likelihoods(network: Network, view: View, worlds: Any) -> Any:
    """For each kernel position in `worlds`, the log chance of the others' moves that led to it."""
    hands, holders = worlds[:, at.HAND : at.HAND + 3].copy(), worlds[:, at.HOLDER]
    history = _decisions_in(view)
    totals, had_ace = (
        np.zeros(len(worlds)),
        not any(BLACK_ACE in event.cards for event, _ in history),
    )
    table, moments, moves = table_for(view.rules), [], []
    for event, public in reversed(history):
        hands[:, event.seat] += pack(event.cards)
        if event.to is not None:
            hands[:, event.to] -= pack(event.cards)
        had_ace |= BLACK_ACE in event.cards
        if event.seat != view.seat:
            games = np.tile(public, (len(worlds), 1))
            games[:, at.HAND : at.HAND + 3], games[:, at.HOLDER] = hands, holders
            moments.append(games)
            moves.append(move_numbers()[move_of(event, view.rules)])
            holds_ace = had_ace & (holders == event.seat)
            totals -= _log_choices_of_suits(event, hands[:, event.seat], holds_ace)
    if not moments:
        return totals

    games, made = np.concatenate(moments), np.repeat(moves, len(worlds))
    chances, has_choice = np.ones(len(games)), np.diff(list_choices(games, table).offsets) > 1
    if has_choice.any():
        decisions = network.features.encode_games(games[has_choice], table)
        counts = np.diff(decisions.offsets)
        was_made = decisions.actions == np.repeat(made[has_choice], counts)
        likely = softmax_by_game(network.score_decisions(decisions), decisions.offsets)[was_made]
        chances[has_choice] = (1 - RANDOM_MOVE_RATE) * likely + RANDOM_MOVE_RATE / counts
    return totals + np.log(chances).reshape(len(moments), -1).sum(axis=0)


def _decisions_in(view: View) -> list[tuple[Event, list[int]]]:
    """Each with the public position in which it was made."""
    game, found = before_any_event(), []
    for event in view.events:
        if event.type in (EventType.PLAY, EventType.PASS, EventType.RETURN):
            game[at.TURN] = event.seat
            found.append((event, game.copy()))
        note_event(game, event, view.rules)
    return found


def _log_choices_of_suits(event: Event, hands: Any, holds_ace: Any) -> Any:
    """Hands are drawn as sets of cards, and any suits of these ranks would have done as well."""
    ranks, total = ranks_of(without(event.cards, (BLACK_ACE,))), 0.0
    for rank in dict.fromkeys(ranks):
        held = (hands >> 4 * HEIGHT[rank] & 15) - (holds_ace & (HEIGHT[rank] == ACE))
        total += _LOG_CHOOSE[held, ranks.count(rank)]
    return total
