"""Looking back over a finished round from one seat."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any

import numpy as np

from blackace.coach.judging import judge, move_json
from blackace.coach.reasons import reason_for
from blackace.kernel import position as at
from blackace.kernel.move_table import NO_MOVE, table_for
from blackace.kernel.packed import pack
from blackace.kernel.views import Move, move_of, moves_of, position_of
from blackace.models.network import Network
from blackace.rules.cards import BLACK_ACE, SEATS, Seat
from blackace.rules.events import Event
from blackace.rules.round import Round
from blackace.rules.view import View
from blackace.search.proposal import guess_hand
from blackace.search.rollouts import TO_THE_END, stakes_after
from blackace.search.worlds import holder_chances

# A mistake costs more than this many standard errors, and more than the judge's own bias.
_STANDARD_ERRORS = 3.0
_SMALLEST_MISTAKE = 0.12
_COSTLIEST = 3
_PLAYS_OF_THE_DEAL = 400


@dataclass(frozen=True)
class Decision:
    action: int
    """Its place among the round's actions, from 1."""
    played: str
    best: str
    played_move: dict[str, Any]
    best_move: dict[str, Any]
    played_points: float | None = None
    best_points: float | None = None
    cost: float = 0.0
    noise: float = 0.0
    mistake: bool = False
    forced: bool = False
    reason: dict[str, Any] | None = None


@dataclass(frozen=True)
class Review:
    seat: Seat
    points: int | None
    """None for an unfinished round, which then has no `deal_points` either."""
    deal_points: float | None
    decisions: list[Decision]
    suspicion: list[list[list[float]]]
    """After each action, for each seat: its chance for each seat to hold the black ace."""

    @property
    def costliest(self) -> list[Decision]:
        mistakes = (decision for decision in self.decisions if decision.mistake)
        return sorted(mistakes, key=lambda decision: -decision.cost)[:_COSTLIEST]

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"costliest": [decision.action for decision in self.costliest]}


def review_round(
    network: Network, played: Round, seat: Seat, progress: Callable[[int, int], None] | None = None
) -> Review:
    moments = played.moments()
    own = [(n, event) for n, event in enumerate(played.decisions, 1) if event.seat == seat]
    decisions: list[Decision] = []
    for number, event in own:
        if progress:
            progress(len(decisions), len(own))
        decisions.append(review_decision(network, moments[number - 1].view(seat), event, number))
    suspicion = [[_suspicion(network, moment.view(each)) for each in SEATS] for moment in moments]
    if not played.outcome:
        return Review(seat, None, None, decisions, suspicion)
    points = played.outcome.points[seat]
    return Review(seat, points, _worth_of_deal(network, moments[0], seat), decisions, suspicion)


def review_decision(network: Network, view: View, event: Event, number: int) -> Decision:
    move = move_of(event, view.rules)
    as_played = {"verb": move.verb.value, "cards": list(event.cards)}
    decision = Decision(number, _text(move), _text(move), as_played, as_played)
    if len(moves_of(view)) == 1:
        return replace(decision, forced=True)

    verdict = judge(network, view, move)
    best, made = verdict.options[0], next(each for each in verdict.options if each.move == move)
    points = round(made.points, 2) + 0.0
    decision = replace(decision, played_points=points, best_points=points)
    cost, noise = round(best.points - made.points, 2), verdict.noise(best, made)
    if not cost:
        return decision
    return replace(
        decision,
        best=_text(best.move),
        best_move=move_json(view, best.move, Random(number)),
        best_points=round(points + cost, 2) + 0.0,
        cost=cost,
        noise=round(noise, 3),
        mistake=cost > max(_SMALLEST_MISTAKE, _STANDARD_ERRORS * noise),
        reason=reason_for(view, verdict, best, made).to_json(),
    )


def _text(move: Move) -> str:
    ranks = move.ranks.replace("A", "", 1) if move.shows_ace else move.ranks
    return " ".join(filter(None, (move.verb, ranks, BLACK_ACE if move.shows_ace else "")))


def _suspicion(network: Network, view: View) -> list[float]:
    return [
        round(chance, 3)
        for chance in holder_chances(view, guess_hand(network, view).next_is_holder)
    ]


def _worth_of_deal(network: Network, start: Round, seat: Seat) -> float:
    """This alone looks at every hand. It judges the deal, and no decision."""
    game = position_of(start.view(seat))
    game[at.HAND : at.HAND + 3], game[at.HOLDER] = map(pack, start.hands), start.holder
    games, no_move = np.tile(game, (_PLAYS_OF_THE_DEAL, 1)), np.full(_PLAYS_OF_THE_DEAL, NO_MOVE)
    rng = np.random.default_rng(0)
    stake = stakes_after(network, games, no_move, table_for(start.rules), TO_THE_END, rng).mean()
    return round(float(stake) * (2 if seat == start.holder else -1), 2) + 0.0
