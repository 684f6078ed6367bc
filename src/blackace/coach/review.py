"""Reviews one seat's decisions in a round."""

from collections.abc import Callable, Sequence, Set
from random import Random

import numpy as np

from blackace.bots.registry import load_network
from blackace.coach.answers import Choice, Decision, Reason, Retry, Review
from blackace.coach.habits import habit_of
from blackace.coach.judging import choice_of, given_away_by, judge, strongs_shortlist, text_of
from blackace.coach.reasons import is_clearly_better, reason_for, rival_of
from blackace.coach.rounding import in_hundredths
from blackace.coach.skill import RoundSkill
from blackace.kernel import position as at
from blackace.kernel.move_table import NO_MOVE, table_for
from blackace.kernel.packed import pack
from blackace.kernel.views import move_of, moves_of, position_of
from blackace.models.network import Network
from blackace.rules.cards import SEATS, Seat
from blackace.rules.events import Event
from blackace.rules.round import Round
from blackace.rules.view import View
from blackace.search.holder import quick_holder_chances
from blackace.search.rollouts import TO_THE_END, stakes_after
from blackace.search.verdicts import Option, Verdict

# A mistake costs more than this many standard errors, and more than the search's own bias.
_STANDARD_ERRORS = 3.0
_SMALLEST_MISTAKE = 0.12
_COSTLIEST = 3
_PLAYOUTS_OF_THE_DEAL = 400


def review_round(
    network_name: str,
    played: Round,
    seat: Seat,
    progress: Callable[[int, int], None] | None = None,
    not_own: Set[int] = frozenset(),
    advised: Set[int] = frozenset(),
) -> Review:
    """Reviews a finished round, by the network that `load_network` finds under that name."""
    assert played.outcome
    network = load_network(network_name)
    decisions = review_decisions(network, played, seat, progress, not_own, advised)
    return Review(
        seat=seat,
        points=played.outcome.points[seat],
        deal_points=worth_of_deal(network, played, seat),
        decisions=decisions,
        suspicion=suspicion_in(network, played),
        costliest=[each["action"] for each in costliest(decisions)],
        network=network_name,
    )


def review_decisions(
    network: Network,
    played: Round,
    seat: Seat,
    progress: Callable[[int, int], None] | None = None,
    not_own: Set[int] = frozenset(),
    advised: Set[int] = frozenset(),
) -> list[Decision]:
    """`not_own` has the numbers of the actions that were made for the player, and `advised` of
    those made after advice."""
    moments = played.moments()
    own = [(n, event) for n, event in enumerate(played.decisions, 1) if event.seat == seat]
    decisions: list[Decision] = []
    for number, event in own:
        if progress:
            progress(len(decisions), len(own))
        view = moments[number - 1].view(seat)
        decision = review_decision(network, view, event, number)
        decision["own"] = number not in not_own
        if number in not_own or (number in advised and _is_strongs_move(network, view, event)):
            decision.update({"mistake": False, "habit": None})
        decisions.append(decision)
    return decisions


def _is_strongs_move(network: Network, view: View, event: Event) -> bool:
    """That is the advice when the coach is busy. The coach's own advice costs nothing."""
    return move_of(event, view.rules) == strongs_shortlist(network, view).moves[0]


def review_decision(network: Network, view: View, event: Event, number: int) -> Decision:
    return _judged(network, view, event, number)[0]


def judge_move(
    network: Network, view: View, event: Event, number: int, instead_of: Event | None = None
) -> Retry:
    """A review's verdict on one move, with a reason even if the move is the best.

    A sound move is explained by how it improves on `instead_of`, if it clearly does.
    """
    decision, verdict = _judged(network, view, event, number)
    reason = decision["reason"] or Reason(code="only_move", details={})
    if verdict and not decision["mistake"]:
        if instead_of:
            verdict = judge(network, view, *(move_of(e, view.rules) for e in (event, instead_of)))
        made = _option_for(verdict, view, event)
        old = instead_of and _option_for(verdict, view, instead_of)
        if old and is_clearly_better(verdict, made, old):
            reason = reason_for(network, view, verdict, made, old)
        elif not decision["reason"]:
            reason = reason_for(network, view, verdict, made, rival_of(verdict, made))
    return Retry(decision=decision, is_sound=not decision["mistake"], reason=reason)


def _option_for(verdict: Verdict, view: View, event: Event) -> Option:
    move = move_of(event, view.rules)
    return next(each for each in verdict.options if each.move == move)


def _judged(
    network: Network, view: View, event: Event, number: int
) -> tuple[Decision, Verdict | None]:
    move = move_of(event, view.rules)
    as_played = Choice(verb=move.verb.value, cards=list(event.cards))
    decision = Decision(
        action=number,
        played=text_of(move),
        best=text_of(move),
        played_move=as_played,
        best_move=as_played,
        played_points=None,
        best_points=None,
        cost=0.0,
        noise=0.0,
        mistake=False,
        forced=len(moves_of(view)) == 1,
        reason=None,
        given_away=0.0,
        habit=None,
        own=True,
    )
    if decision["forced"]:
        return decision, None
    verdict = judge(network, view, move)
    best, made = verdict.options[0], _option_for(verdict, view, event)
    decision["played_points"] = decision["best_points"] = points = round(made.points, 2) + 0.0
    decision["holder"] = in_hundredths(verdict.holder)
    decision["given_away"] = round(given_away_by(verdict, move), 3) + 0.0
    if not (cost := round(best.points - made.points, 2)):
        return decision, verdict
    mistake, is_clear = is_mistake(verdict, made), is_clearly_better(verdict, best, made)
    reason = reason_for(network, view, verdict, best, made) if is_clear else None
    decision |= {
        "best": text_of(best.move),
        "best_move": choice_of(view, best.move, Random(number)),
        "best_points": round(points + cost, 2) + 0.0,
        "cost": cost,
        "noise": round(verdict.noise(best, made), 3),
        "mistake": mistake,
        "reason": reason,
        "habit": habit_of(view, verdict, best.move, move, reason) if mistake and reason else None,
    }
    return decision, verdict


def costliest(decisions: Sequence[Decision]) -> list[Decision]:
    mistakes = (decision for decision in decisions if decision["mistake"])
    return sorted(mistakes, key=lambda decision: -decision["cost"])[:_COSTLIEST]


def skill_in(
    played: Round, seat: Seat, decisions: Sequence[Decision], left_out: Set[int] = frozenset()
) -> RoundSkill | None:
    """None unless the round is finished, and most of its choices were the player's alone."""
    choices = [each for each in decisions if not each["forced"]]
    own = [each for each in choices if each["own"] and each["action"] not in left_out]
    if not played.outcome or not own or 2 * len(own) < len(choices):
        return None
    outlook = choices[0]["best_points"] or 0.0
    luck = played.outcome.points[seat] - outlook + sum(each["given_away"] for each in choices)
    given_away = len(choices) / len(own) * sum(each["given_away"] for each in own)
    return RoundSkill(played.holder == seat, round(given_away, 3), outlook, round(luck, 3))


def is_mistake(verdict: Verdict, made: Option) -> bool:
    best = verdict.options[0]
    least = max(_SMALLEST_MISTAKE, _STANDARD_ERRORS * verdict.noise(best, made))
    return round(best.points - made.points, 2) > least


def suspicion_in(network: Network, played: Round) -> list[list[list[float]]]:
    return [
        [in_hundredths(quick_holder_chances(network, moment.view(seat))) for seat in SEATS]
        for moment in played.moments()
    ]


def worth_of_deal(network: Network, played: Round, seat: Seat) -> float:
    """The seat's expected points. This looks at every hand, because it judges no decision."""
    start = played.moments()[0]
    game = position_of(start.view(seat))
    game[at.HAND : at.HAND + 3], game[at.HOLDER] = map(pack, start.hands), start.holder
    games, no_move = (
        np.tile(game, (_PLAYOUTS_OF_THE_DEAL, 1)),
        np.full(_PLAYOUTS_OF_THE_DEAL, NO_MOVE),
    )
    rng = np.random.default_rng(0)
    stake = stakes_after(network, games, no_move, table_for(start.rules), TO_THE_END, rng).mean()
    return round(float(stake) * (2 if seat == start.holder else -1), 2) + 0.0
