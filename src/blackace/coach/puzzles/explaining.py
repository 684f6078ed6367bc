"""Gives each move of a puzzle its reason, so that showing one needs no search."""

from dataclasses import replace

from blackace.coach.answers import without_moves
from blackace.coach.judging import EFFORT, judge, text_of
from blackace.coach.puzzles.collection import Puzzle
from blackace.coach.reasons import reason_for
from blackace.kernel.views import moves_of
from blackace.models.network import Network
from blackace.search.styles import LIKE_THE_NETWORK

AMONG_STRONG = replace(EFFORT, styles=LIKE_THE_NETWORK)
"""A puzzle's lines are played by `strong` in every seat, so its reasons assume that too."""


def with_reasons(network: Network, puzzle: Puzzle) -> Puzzle:
    view = puzzle.view
    verdict = judge(network, view, *moves_of(view), effort=AMONG_STRONG)
    options = {puzzle.name_of(text_of(each.move)): each for each in reversed(verdict.options)}
    found = {
        pair: reason_for(network, view, verdict, options[pair[0]], options[pair[1]])
        for pair in {*map(puzzle.compared, puzzle.costs)}
    }
    reasons = {name: without_moves(found[puzzle.compared(name)]) for name in puzzle.costs}
    return replace(puzzle, reasons=reasons)
