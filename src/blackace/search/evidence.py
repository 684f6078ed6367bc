"""How well guessed hands explain what the other two have done."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.arrays import Bools, Floats, Games, Ints
from blackace.kernel.batch import list_choices
from blackace.kernel.move_table import move_numbers, table_for
from blackace.kernel.packed import ACE, pack
from blackace.kernel.views import before_any_event, move_of, note_event
from blackace.models.network import Network, softmax_by_game
from blackace.rules.cards import BLACK_ACE, HEIGHT, others, ranks_of, without
from blackace.rules.events import Event, EventType
from blackace.rules.view import View
from blackace.search.seat_models import scores_by_model
from blackace.search.styles import PlayStyle

_LOG_CHOOSE = np.log([[max(1, comb(held, taken)) for taken in range(5)] for held in range(5)])


class Fit(NamedTuple):
    """How well each world explains the play. Both arrays have an entry for each world."""

    log_likelihood: Floats
    """The log of the chance of the others' moves in that world."""
    styles: Floats
    """For the next seat and the previous one, the chance of each style."""


class Evidence:
    """The others' moves in one view. It is read once, and then weighs any number of worlds."""

    def __init__(self, network: Network, view: View, styles: Sequence[PlayStyle]) -> None:
        self._styles = styles
        self._network, self._seat, self._table = network, view.seat, table_for(view.rules)
        self._history = _decisions_in(view)[::-1]
        theirs = [event for event, _ in self._history if event.seat != view.seat]
        self._moves = [move_numbers()[move_of(event, view.rules)] for event in theirs]
        self._by_seat = np.array([[e.seat == s for e in theirs] for s in others(view.seat)], float)

    def weigh(self, worlds: Games) -> Fit:
        """`worlds` are kernel positions."""
        priors = np.array([style.prior for style in self._styles])
        if not self._moves:
            return Fit(np.zeros(len(worlds)), np.tile(priors / priors.sum(), (len(worlds), 2, 1)))
        games, log_suits = self._earlier_positions(worlds)
        chances = self._chances(games, np.repeat(self._moves, len(worlds)))
        # By style, seat and world.
        logs = self._by_seat @ np.log(chances).reshape(len(priors), -1, len(worlds))
        logs += np.log(priors)[:, None, None]
        totals = np.logaddexp.reduce(logs)
        return Fit(totals.sum(axis=0) - log_suits, np.exp(logs - totals).T)

    def _earlier_positions(self, worlds: Games) -> tuple[Games, Floats]:
        """Each world before each of the others' moves, and the log of its choices of suits."""
        hands, holders = worlds[:, at.HAND : at.HAND + 3].copy(), worlds[:, at.HOLDER]
        had_ace = not any(BLACK_ACE in event.cards for event, _ in self._history)
        moments, log_suits = [], np.zeros(len(worlds))
        for event, public in self._history:
            hands[:, event.seat] += pack(event.cards)
            if event.to is not None:
                hands[:, event.to] -= pack(event.cards)
            had_ace |= BLACK_ACE in event.cards
            if event.seat != self._seat:
                games = np.tile(public, (len(worlds), 1))
                games[:, at.HAND : at.HAND + 3], games[:, at.HOLDER] = hands, holders
                moments.append(games)
                holds_ace = had_ace & (holders == event.seat)
                log_suits += _log_choices_of_suits(event, hands[:, event.seat], holds_ace)
        return np.concatenate(moments), log_suits

    def _chances(self, games: Games, made: Ints) -> Floats:
        """For each style and game, the chance of the move that was made."""
        chances = np.ones((len(self._styles), len(games)))
        has_choice = np.diff(list_choices(games, self._table).offsets) > 1
        if has_choice.any():
            legal = list_choices(games[has_choice], self._table)
            scores = scores_by_model(self._network, games[has_choice], self._table, legal)
            counts = np.diff(legal.offsets)
            was_made = legal.moves == np.repeat(made[has_choice], counts)
            for row, style in zip(chances, self._styles, strict=True):
                log_odds = np.array(style.score_weights, np.float32) @ scores
                likely, at_random = softmax_by_game(log_odds, legal.offsets), style.random_move_rate
                row[has_choice] = (1 - at_random) * likely[was_made] + at_random / counts
        return chances


def _decisions_in(view: View) -> list[tuple[Event, list[int]]]:
    """Returns each decision, with the public position in which it was made."""
    game, found = before_any_event(), []
    for event in view.events:
        if event.type in (EventType.PLAY, EventType.PASS, EventType.RETURN):
            game[at.TURN] = event.seat
            found.append((event, game.copy()))
        note_event(game, event, view.rules)
    return found


def _log_choices_of_suits(event: Event, hands: Ints, holds_ace: Bools) -> Floats | float:
    """Hands are drawn as sets of cards, and any suits of these ranks would have done as well."""
    ranks, total = ranks_of(without(event.cards, (BLACK_ACE,))), 0.0
    for rank in dict.fromkeys(ranks):
        held = (hands >> 4 * HEIGHT[rank] & 15) - (holds_ace & (HEIGHT[rank] == ACE))
        total += _LOG_CHOOSE[held, ranks.count(rank)]
    return total
