"""Reviews one seat's decisions in a round."""

from collections.abc import Callable, Set
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any

import numpy as np

from blackace.coach.habits import habit_of
from blackace.coach.judging import given_away_by, judge, move_json
from blackace.coach.reasons import reason_for
from blackace.coach.rounding import in_hundredths
from blackace.coach.skill import RoundSkill
from blackace.kernel import position as at
from blackace.kernel.move_table import NO_MOVE, table_for
from blackace.kernel.packed import pack
from blackace.kernel.views import Move, move_of, moves_of, position_of
from blackace.models.network import Network
from blackace.rules.cards import BLACK_ACE, SEATS, Seat
from blackace.rules.events import Event
from blackace.rules.round import Round
from blackace.rules.view import View
from blackace.search.holder import quick_holder_chances
from blackace.search.rollouts import TO_THE_END, stakes_after
from blackace.search.verdicts import Option, Verdict

# A mistake costs more than this many standard errors, and more than the search's own bias.
_STANDARD_ERRORS = 3.0
SMALLEST_MISTAKE = 0.12
_COSTLIEST = 3
_PLAYOUTS_OF_THE_DEAL = 400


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
    given_away: float = 0.0
    habit: str | None = None
    """The habit that a mistake belongs to. Other moves have none."""
    own: bool = True
    """False if a bot made the move for the player. Such a move is never called a mistake."""


@dataclass(frozen=True)
class Review:
    seat: Seat
    points: int | None
    """None for an unfinished round, which then has no `deal_points` either."""
    deal_points: float | None
    decisions: list[Decision]
    suspicion: list[list[list[float]]]
    """After each action, for each seat: its chance for each seat to hold the black ace."""

    def skill(self, is_holder: bool, left_out: Set[int] = frozenset()) -> RoundSkill | None:
        """None unless the round is finished, and most of its choices were the player's alone."""
        choices = [each for each in self.decisions if not each.forced]
        own = [each for each in choices if each.own and each.action not in left_out]
        if self.points is None or not own or 2 * len(own) < len(choices):
            return None
        outlook = choices[0].best_points or 0.0
        luck = self.points - outlook + sum(each.given_away for each in choices)
        given_away = len(choices) / len(own) * sum(each.given_away for each in own)
        return RoundSkill(is_holder, round(given_away, 3), outlook, round(luck, 3))

    @property
    def costliest(self) -> list[Decision]:
        mistakes = (decision for decision in self.decisions if decision.mistake)
        return sorted(mistakes, key=lambda decision: -decision.cost)[:_COSTLIEST]

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"costliest": [decision.action for decision in self.costliest]}


def review_round(
    network: Network,
    played: Round,
    seat: Seat,
    progress: Callable[[int, int], None] | None = None,
    not_own: Set[int] = frozenset(),
) -> Review:
    """`not_own` has the numbers of the actions that were made for the player."""
    moments = played.moments()
    own = [(n, event) for n, event in enumerate(played.decisions, 1) if event.seat == seat]
    decisions: list[Decision] = []
    for number, event in own:
        if progress:
            progress(len(decisions), len(own))
        decision = review_decision(network, moments[number - 1].view(seat), event, number)
        if number in not_own:
            decision = replace(decision, own=False, mistake=False, habit=None)
        decisions.append(decision)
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
    given_away = round(given_away_by(verdict, move), 3) + 0.0
    decision = replace(decision, played_points=points, best_points=points, given_away=given_away)
    cost, noise = round(best.points - made.points, 2), verdict.noise(best, made)
    if not cost:
        return decision
    mistake = is_mistake(verdict, made)
    reason = reason_for(network, view, verdict, best, made)
    return replace(
        decision,
        best=_text(best.move),
        best_move=move_json(view, best.move, Random(number)),
        best_points=round(points + cost, 2) + 0.0,
        cost=cost,
        noise=round(noise, 3),
        mistake=mistake,
        reason=reason.to_json(),
        habit=habit_of(view, verdict, best.move, move, reason) if mistake else None,
    )


def is_mistake(verdict: Verdict, made: Option) -> bool:
    best = verdict.options[0]
    least = max(SMALLEST_MISTAKE, _STANDARD_ERRORS * verdict.noise(best, made))
    return round(best.points - made.points, 2) > least


def _text(move: Move) -> str:
    ranks = move.ranks.replace("A", "", 1) if move.shows_ace else move.ranks
    return " ".join(filter(None, (move.verb, ranks, BLACK_ACE if move.shows_ace else "")))


def _suspicion(network: Network, view: View) -> list[float]:
    return in_hundredths(quick_holder_chances(network, view))


def _worth_of_deal(network: Network, start: Round, seat: Seat) -> float:
    """The seat's expected points. This looks at every hand, because it judges no decision."""
    game = position_of(start.view(seat))
    game[at.HAND : at.HAND + 3], game[at.HOLDER] = map(pack, start.hands), start.holder
    games, no_move = (
        np.tile(game, (_PLAYOUTS_OF_THE_DEAL, 1)),
        np.full(_PLAYOUTS_OF_THE_DEAL, NO_MOVE),
    )
    rng = np.random.default_rng(0)
    stake = stakes_after(network, games, no_move, table_for(start.rules), TO_THE_END, rng).mean()
    return round(float(stake) * (2 if seat == start.holder else -1), 2) + 0.0
