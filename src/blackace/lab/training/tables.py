"""Many games in step, each run on to the next real choice that a network has to make."""

from typing import Any

import numpy as np

from blackace.bots.compiled.casual import casual_move
from blackace.bots.compiled.casual_splits import Splitter, new_splitter
from blackace.bots.compiled.greedy import greedy_move
from blackace.kernel import position as at
from blackace.kernel.compiling import compiled, inner
from blackace.kernel.game import DECK_SIZE, deal, fill_deck, make_move, stake_of
from blackace.kernel.move_table import MoveTable, table_for
from blackace.kernel.moves import MOST_MOVES, list_moves
from blackace.kernel.portable import Row
from blackace.kernel.rng import new_states, random_below
from blackace.lab.training.recipe import Recipe
from blackace.models.format1.batched import Decisions, decisions_in
from blackace.rules.house import STANDARD

# Who plays a seat.
LEARNER, GREEDY, CASUAL, PAST_SELF = range(4)
UNFINISHED = 2
_LINEUPS = 600


class Tables:
    """Endless games, whose seats are drawn afresh for each round."""

    def __init__(self, recipe: Recipe, seed: int) -> None:
        self._table, self._splitter = table_for(STANDARD), new_splitter()
        self._chance = new_states(seed, 1)[0]
        self._lineups, self._later = _lineups(recipe), int(1000 * recipe.later_rounds)
        self.games = np.zeros((recipe.games, at.SIZE), np.int64)
        self.games[:, at.TURN] = at.NOBODY
        self.styles = np.zeros((recipe.games, 3), np.int64)
        self._advance(np.zeros(recipe.games, np.int64), later=0)

    def decisions(self) -> Decisions:
        return decisions_in(self.games, self._table)

    def step(self, moves: Any) -> Any:
        """For each game, the holder's stake if the round ended, or else `UNFINISHED`."""
        return self._advance(moves, self._later)

    def _advance(self, moves: Any, later: int) -> Any:
        return _advance(
            self.games,
            self.styles,
            moves,
            self._table,
            self._splitter,
            self._lineups,
            later,
            self._chance,
        )


def _lineups(recipe: Recipe) -> Any:
    """Seat 0 always learns. A third of a guest's rounds have it in one seat only."""
    lineups = []
    shares = {CASUAL: recipe.casual, GREEDY: recipe.greedy, PAST_SELF: recipe.past_selves}
    for guest, share in shares.items():
        cycle = [(guest, guest)] * 4 + [(guest, LEARNER), (LEARNER, guest)]
        lineups += [(LEARNER, *cycle[each % 6]) for each in range(round(share * _LINEUPS))]
    return np.array(lineups + [(LEARNER,) * 3] * (_LINEUPS - len(lineups)), np.int64)


@inner
def run_on(game: Row, styles: Row, table: MoveTable, splitter: Splitter, moves: Row) -> None:
    """Makes the forced moves and the scripted seats' moves."""
    while game[at.TURN] != at.NOBODY:
        count, style = list_moves(game, table, moves), styles[game[at.TURN]]
        if count == 1:
            move = moves[0]
        elif style == GREEDY:
            move = greedy_move(game, table, moves, count)
        elif style == CASUAL:
            move = casual_move(game, table, moves, count, splitter)
        else:
            return
        make_move(game, table, move)


@compiled
def _advance(
    games: Any,
    styles: Any,
    chosen: Any,
    table: MoveTable,
    splitter: Splitter,
    lineups: Any,
    later: int,
    chance: Row,
) -> Any:
    stakes = np.full(len(games), UNFINISHED, np.int64)
    moves, deck = np.empty(MOST_MOVES, np.int64), np.empty(DECK_SIZE, np.int64)
    fill_deck(deck)
    for number in range(len(games)):
        game = games[number]
        if game[at.TURN] != at.NOBODY:
            make_move(game, table, chosen[number])
            run_on(game, styles[number], table, splitter, moves)
            if game[at.TURN] == at.NOBODY:
                stakes[number] = stake_of(game)
        while game[at.TURN] == at.NOBODY:
            lineup = random_below(chance, len(lineups))
            for seat in range(3):
                styles[number, seat] = lineups[lineup, seat]
            deal(game, table, deck, chance, random_below(chance, 1000) < later)
            run_on(game, styles[number], table, splitter, moves)
    return stakes
