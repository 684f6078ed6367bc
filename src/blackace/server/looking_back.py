"""A finished round: finding it, laying it out step by step, and playing it again."""

import asyncio
from dataclasses import replace

from blackace.rules.cards import SEATS, Seat
from blackace.rules.refusals import Refusal
from blackace.rules.round import Round
from blackace.server.live import LiveTable
from blackace.server.room import Origin, Player, Room, Settings
from blackace.server.state import Opening, Step, TableState, end_of_round
from blackace.server.thinking import STAND_IN


async def finished_round(
    table: LiveTable, match: int | None, number: int | None
) -> tuple[Opening, Round]:
    """The current round, unless another is named. Every look back passes this one gate."""
    state = table.state
    match, number = match or state.match_number, number or state.round_number
    if match > state.match_number:
        raise Refusal("unknown_match")
    if (match, number) != (state.match_number, state.round_number):
        steps = await table.services.store.steps_of_match(table.code, match)
        state = await asyncio.to_thread(end_of_round, steps, number)
    if not state.opening or not state.round:
        raise Refusal("unknown_round")
    if not state.outcome:
        raise Refusal("round_in_play")
    return state.opening, state.round


def practice_table(
    state: TableState, now: float, played: Round, opening: Opening, origin: Origin, person: Player
) -> Step:
    """The first step of a table that stands where `played` did before `origin.action`."""
    seat, before = origin.seat, played.decisions[: origin.action - 1]
    if len(before) == len(played.decisions) or not played.moments()[len(before)].hands[seat]:
        raise Refusal("nothing_to_retry")

    def player(each: Seat) -> Player:
        level = state.room.player(each).bot or STAND_IN
        return person if each == seat else Player(f"Bot {each}", bot=level)

    settings = Settings(played.rules, counter=True, advice=True)
    # Practice that began in practice still leads back to the real table.
    room = Room(settings, tuple(map(player, SEATS)), origin=state.room.origin or origin)
    actions = tuple((event.seat, " ".join((event.type, *event.cards))) for event in before)
    again = replace(opening, match=1, round=1, version=1, scores=(0, 0, 0), actions=actions)
    return Step(now, room, again)
