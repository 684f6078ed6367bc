"""The coach's advice on a seat's turn: the best few moves, the likely holder, and a reason."""

from dataclasses import dataclass
from random import Random
from typing import Any

from blackace.coach.judging import judge, move_json
from blackace.coach.reasons import Reason, reason_for
from blackace.coach.rounding import in_hundredths
from blackace.models.network import Network
from blackace.rules.refusals import IllegalPlay
from blackace.rules.view import View

_MOST_OPTIONS = 3


@dataclass(frozen=True)
class Advice:
    options: list[dict[str, Any]]
    """The best first: `verb`, `cards` in full, and expected `points`."""
    holder: tuple[float, ...]
    reason: Reason
    exact: bool

    def to_json(self) -> dict[str, Any]:
        holder = in_hundredths(self.holder)
        reason = self.reason.to_json()
        return {"options": self.options, "holder": holder, "reason": reason, "exact": self.exact}


def advise(network: Network, view: View, rng: Random) -> Advice:
    """`rng` only chooses among suits."""
    if view.turn != view.seat:
        raise IllegalPlay("not_your_turn")
    verdict = judge(network, view)
    best, *rest = verdict.options
    options = [
        move_json(view, option.move, rng) | {"points": round(option.points, 2) + 0.0}
        for option in verdict.options[:_MOST_OPTIONS]
    ]
    reason = reason_for(network, view, verdict, best, rest[0] if rest else None)
    return Advice(options, verdict.holder, reason, verdict.exact)
