"""What each of a seat's moves is worth, judged on its view alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from blackace.kernel.arrays import Float32s, Floats, Games, Ints
from blackace.kernel.move_table import move_numbers, table_for
from blackace.kernel.packed import pack
from blackace.kernel.shapes import SHOWS_ACE
from blackace.kernel.views import Move, moves_of
from blackace.models.network import Network
from blackace.rules.cards import HAND_SIZE
from blackace.rules.knowledge import known_holder, unseen_cards
from blackace.rules.view import View
from blackace.rules.whereabouts import holder_by_hard_facts
from blackace.search.endgame import LOSES, UNKNOWN, solve_endgames
from blackace.search.rollouts import stakes_after
from blackace.search.styles import STYLES, PlayStyle
from blackace.search.worlds import worlds_of

_ENDGAME_BUDGET = 1_000_000


@dataclass(frozen=True)
class Effort:
    """The search is limited by counts, not by time, so the same seed gives the same move."""

    hands: int
    """How many hidden hands are drawn and weighed."""
    worlds: int
    """How many of those are played on."""
    depths: tuple[int, ...]
    """The numbers of further choices after which the critic judges a world."""
    most_moves: int
    log_odds_cutoff: float
    """A move is tried if the network's log odds for it are within this of its favourite's."""
    prior_weight: float
    """The points that one unit of those log odds is worth, against the search's noise."""
    styles: tuple[PlayStyle, ...] = STYLES
    """The ways in which the others may be playing."""


class Option(NamedTuple):
    move: Move
    points: float
    """The points that this seat can expect."""
    by_world: Floats


@dataclass(frozen=True)
class Verdict:
    options: list[Option]
    """The best first."""
    weights: Floats
    """The weight of each world."""
    holder: tuple[float, ...]
    exact: bool
    games: Games = field(default_factory=lambda: np.empty(0, np.int64))
    """The worlds. An exact verdict has none."""
    log_odds: Float32s = field(default_factory=lambda: np.empty(0, np.float32))
    """The network's log odds of each option. An exact verdict has none."""
    seating: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    """The `SeatModel` of each world's seats. An exact verdict has none."""

    def noise(self, one: Option, other: Option) -> float:
        """The standard error of the difference between two options."""
        spread = one.by_world - other.by_world - (one.points - other.points)
        return float(np.sqrt((self.weights**2 * spread**2).sum()))


class Shortlist(NamedTuple):
    moves: list[Move]
    """All that are legal, the network's favourite first."""
    log_odds: Float32s
    """Each move's log odds, less those of the favourite."""

    def within(self, effort: Effort) -> list[Move]:
        return self.moves[
            : min(effort.most_moves, (self.log_odds >= -effort.log_odds_cutoff).sum())
        ]


def shortlist_of(network: Network, view: View) -> Shortlist:
    moves = moves_of(view)
    scores = network.score_moves(view, moves) if len(moves) > 1 else np.zeros(1, np.float32)
    order = np.argsort(-scores, kind="stable")
    return Shortlist([moves[place] for place in order], scores[order] - scores.max())


def most_to_win(view: View) -> float:
    """Once a seat is out, the holder can at best draw."""
    if known_holder(view) != view.seat:
        return 1.0
    return 2.0 if all(view.counts) else 0.0


def solve(view: View, moves: Sequence[Move]) -> Verdict | None:
    """Judges exactly, if a seat is out and few enough cards are left. Ties keep their order."""
    standing = view.standing
    # The last play of the seat that is out needs two passes, which the solver does not know of.
    if all(view.counts) or (standing and not view.counts[standing.seat]):
        return None
    unseen = unseen_cards(view)
    if len(view.hand) + len(unseen) != sum(view.counts) or max(view.counts) > HAND_SIZE:
        return None
    hand, other = pack(view.hand), pack(unseen)
    after = np.array([(other, hand - pack(m.ranks), m.shape & ~SHOWS_ACE) for m in moves])
    results = solve_endgames(table_for(view.rules), after, _ENDGAME_BUDGET)
    if UNKNOWN in results:
        return None
    first, last = most_to_win(view), -2.0 if known_holder(view) == view.seat else 0.0
    points = [first if result == LOSES else last for result in results]
    options = [Option(move, p, np.array([p])) for move, p in zip(moves, points, strict=True)]
    options.sort(key=lambda option: -option.points)
    return Verdict(options, np.ones(1), holder_by_hard_facts(view), exact=True)


def search(
    network: Network,
    view: View,
    shortlist: Shortlist,
    moves: Sequence[Move],
    effort: Effort,
    rng: np.random.Generator,
) -> Verdict:
    """Plays each of `moves` on in the same worlds, so that their luck cancels."""
    worlds = worlds_of(network, view, effort.hands, rng, effort.styles)
    games, seating, weights = worlds.draw(effort.worlds, rng)
    stakes = stakes_after(
        network,
        np.tile(games, (len(moves), 1)),
        np.repeat([move_numbers()[move] for move in moves], len(games)),
        table_for(view.rules),
        effort.depths,
        seating=np.tile(seating, (len(moves), 1)),
    )
    points = stakes.reshape(len(moves), -1) * (2 if worlds.holder[view.seat] else -1)
    options = [
        Option(move, float(row @ weights), row) for move, row in zip(moves, points, strict=True)
    ]
    log_odds = dict(zip(shortlist.moves, shortlist.log_odds, strict=True))
    options.sort(key=lambda option: -option.points - effort.prior_weight * log_odds[option.move])
    priors = np.array([log_odds[option.move] for option in options])
    return Verdict(options, weights, worlds.holder, False, games, priors, seating)
