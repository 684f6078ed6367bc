"""Values the moves of one decision. It is given only a view, so it cannot use a hidden card."""

import hashlib
from dataclasses import replace
from random import Random

import numpy as np

from blackace.bots.base import action_for
from blackace.bots.sure_runs import sure_plays
from blackace.coach.answers import Choice, move_text
from blackace.kernel.views import Move, position_of
from blackace.models.network import Network
from blackace.rules.view import View
from blackace.search.verdicts import (
    Effort,
    Option,
    Shortlist,
    Verdict,
    most_to_win,
    search,
    shortlist_of,
    solve,
)

EFFORT = Effort(
    hands=800, worlds=250, depths=(0, 4, 12), most_moves=4, log_odds_cutoff=np.inf, prior_weight=0.0
)
_MOST_GIVEN_AWAY_BY_ONE_MOVE = 1.25
"""Without this cap, a few huge mistakes would make up most of a player's margin of error."""
_NEVER = 1000.0
"""In log odds."""


def judge(network: Network, view: View, *played: Move | None, effort: Effort = EFFORT) -> Verdict:
    """The likeliest moves and those `played`, best first. A view always gets the same verdict."""
    shortlist = strongs_shortlist(network, view)
    if verdict := solve(view, shortlist.moves):
        return verdict
    moves = list(dict.fromkeys([*shortlist.within(effort), *filter(None, played)]))
    # Where the points are equal, the network's order stands.
    verdict = search(network, view, shortlist, moves, effort, np.random.default_rng(_seed_of(view)))
    return _with_sure_runs(view, verdict)


def strongs_shortlist(network: Network, view: View) -> Shortlist:
    """The moves in the order that `strong` likes them: first any that begin a sure run."""
    shortlist = shortlist_of(network, view)
    if not (sure := sure_plays(view)):
        return shortlist
    log_odds = shortlist.log_odds - [_NEVER * (move.ranks not in sure) for move in shortlist.moves]
    order = np.argsort(-log_odds, kind="stable")
    return Shortlist([shortlist.moves[place] for place in order], log_odds[order] - log_odds.max())


def _with_sure_runs(view: View, verdict: Verdict) -> Verdict:
    """The playouts can miss a sure run, which is worth the most that is left to win."""
    if not (sure := sure_plays(view)):
        return verdict
    most = most_to_win(view)
    options = [
        Option(move, most, np.full_like(by_world, most))
        if move.ranks in sure
        else Option(move, min(points, most), by_world)
        for move, points, by_world in verdict.options
    ]
    order = np.lexsort(-np.array([verdict.log_odds, [option.points for option in options]]))
    return replace(verdict, options=[options[n] for n in order], log_odds=verdict.log_odds[order])


def given_away_by(verdict: Verdict, played: Move) -> float:
    """How much less a move is worth than the network's favourite, or than a solved endgame's best.

    The highest of several noisy estimates is too high, so it would inflate every cost. The
    favourite is chosen without those estimates. A move that beats it gives a negative figure.
    """
    standard = verdict.options[0 if verdict.exact else verdict.log_odds.argmax()]
    cost = standard.points - next(each.points for each in verdict.options if each.move == played)
    return max(-_MOST_GIVEN_AWAY_BY_ONE_MOVE, min(cost, _MOST_GIVEN_AWAY_BY_ONE_MOVE))


def choice_of(view: View, move: Move, rng: Random) -> Choice:
    action = action_for(view, move, rng)
    return {"verb": action.verb.value, "cards": list(action.cards)}


def text_of(move: Move) -> str:
    return move_text(move.verb, move.ranks, shows_ace=move.shows_ace)


def _seed_of(view: View) -> int:
    """Suits are left out, so that a position keeps its verdict when bots play it again."""
    return int.from_bytes(hashlib.sha256(str(position_of(view)).encode()).digest()[:8])
