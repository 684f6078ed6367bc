"""When the server moves for a seat. No card goes into a deadline, so timing tells nothing."""

from random import SystemRandom

from blackace.rules.events import EventType
from blackace.server.state import TableState

BOT_PAUSE = 0.9
_TIME_TO_READ_THE_OPENING = 3


def deadline(state: TableState, now: float, bot_pause: float) -> float | None:
    if not state.round or (turn := state.turn) is None:
        return None
    if state.room.player(turn).in_person:
        timer = state.room.settings.timer
        return state.since + timer if timer else None
    pause = bot_pause * SystemRandom().uniform(0.85, 1.25)
    events = state.round.events
    has_begun = events and events[-1].type in (EventType.PLAY, EventType.PASS)
    return now + (pause if has_begun else pause * _TIME_TO_READ_THE_OPENING)
