"""From a command's events to the step that is stored: with any deal that they set off."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from blackace.rules.deal import Deal
from blackace.server.domain.deadlines import Pace
from blackace.server.domain.events import Events, FinishedMatch, RoundDealt, Step
from blackace.server.domain.guide.script import DEALS
from blackace.server.domain.state import TableState

Dealer = Callable[[bool], Deal]
"""Is told whether the round is a match's first, which needs a face-up card."""


def shuffled_deal(is_first: bool) -> Deal:
    return Deal.shuffled(SystemRandom(), first=is_first)


def next_step(
    before: TableState, events: Events, now: float, dealer: Dealer, pace: Pace
) -> tuple[Step, TableState]:
    """The step, and the table after it."""
    state = before.after(step := Step(now, events))
    if _should_deal(state):
        state = before.after(step := Step(now, (*events, _next_deal(state, dealer))))
    if (due := pace.deadline(before, state, now)) is None:
        return step, state
    return step._replace(due=due), state._replace(due=due)


def _should_deal(state: TableState) -> bool:
    if state.seating.hold:
        return False
    if not state.round:
        return not state.seating.free_seats
    return state.turn is None and state.seating.everyone_is_ready


def _next_deal(state: TableState, dealer: Dealer) -> RoundDealt:
    occupants = tuple(each and replace(each, ready=False) for each in state.seating.occupants)
    seating, version = replace(state.seating, occupants=occupants), state.version + 1
    if seating.origin and state.dealt:
        # Practice goes back to the same position, as often as the player likes.
        return replace(state.dealt, seating=seating, match=state.match_number + 1, version=version)
    is_first = not state.round or state.match_over
    is_scripted = seating.guided and state.round_number < len(DEALS)
    last_match = state.dealt.last_match if state.dealt else None
    if state.match_over:
        last_match = FinishedMatch(state.round_number, state.scores)
    return RoundDealt(
        seating,
        DEALS[state.round_number] if is_scripted else dealer(is_first),
        match=state.match_number + state.match_over,
        round=1 if is_first else state.round_number + 1,
        version=version,
        scores=(0, 0, 0) if is_first else state.scores,
        last=None if is_first else state.outcome,
        last_match=last_match,
    )
