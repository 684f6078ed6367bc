"""Finished rounds: finding one, and writing a match's record."""

from collections.abc import Iterable

from sqlalchemy import Connection

from blackace.records.writing import format_rounds
from blackace.rules.cards import Seat
from blackace.rules.deal import Deal
from blackace.rules.refusals import Refusal
from blackace.server.domain.events import Moved, Step
from blackace.server.domain.names import name_in_record
from blackace.server.domain.results import SeatInRound
from blackace.server.domain.seating import MOST_ROUNDS, Seating
from blackace.server.domain.state import TableState, fold
from blackace.server.store.access import Access
from blackace.server.store.damage import damaged_steps
from blackace.server.store.reading import finished_rounds, finished_steps
from blackace.server.tables.disclosure import Disclosure
from blackace.server.tables.live import LiveTable
from blackace.server.tables.messages import SeatState


async def finished_round(table: LiveTable, match: int, number: int) -> TableState:
    """The table as that round ended."""
    state = table.state
    if match > state.match_number:
        raise Refusal("unknown_match")
    if (match, number) != (state.match_number, state.round_number) and number <= MOST_ROUNDS:
        return await stored_round(table.services.store.access, (table.code, match, number))
    return _required_to_be_over(state, number)


async def stored_round(access: Access, which: tuple[str, int, int] | SeatInRound) -> TableState:
    """As `finished_round`, without loading the table."""

    def read(connection: Connection) -> TableState:
        with damaged_steps():
            return fold(finished_steps(connection, *which[:3]))

    return _required_to_be_over(await access.look_back(read), which[2])


def _required_to_be_over(state: TableState, number: int) -> TableState:
    if not state.round or state.round_number != number:
        raise Refusal("unknown_round")
    if not state.outcome:
        raise Refusal("round_in_play")
    return state


async def rounds_in(table: LiveTable, match: int) -> int:
    """How many of its rounds are finished."""
    access = table.services.store.access
    return await access.read(lambda db: finished_rounds(db, table.code, match))


def state_at_the_end(table: LiveTable, finished: TableState, seat: Seat) -> SeatState:
    """With the names and settings that the round was dealt under."""
    assert finished.dealt
    as_dealt = finished._replace(seating=finished.dealt.seating)
    return Disclosure(as_dealt, frozenset(), table.server_fields).seat_state(seat)


def require_a_record(state: TableState, match: int) -> None:
    if state.seating.origin:
        # Its round may open with the tribute of a round that this table never played.
        raise Refusal("practice_has_no_record")
    if match > state.match_number:
        raise Refusal("unknown_match")


async def record_of(table: LiveTable, match: int, language: str | None) -> tuple[str, int]:
    require_a_record(state := table.state, match)
    return await table.services.store.access.look_back(
        lambda db: stored_record(db, table.code, match, language, state.seating)
    )


def stored_record(
    connection: Connection, code: str, match: int, language: str | None, seating: Seating
) -> tuple[str, int]:
    """The record of a match's finished rounds, and how many they are.

    It has the names and rules that the match was dealt under, or `seating`'s if it has no round.
    A round that others played in some seats has its own names.
    """
    steps = finished_steps(connection, code, match)
    if steps and (first := steps[0].deal):
        seating = first.seating

    def names_in(each: Seating) -> tuple[str, ...]:
        seats = enumerate(each.occupants)
        return tuple(name_in_record(who, seat, language) if who else "" for seat, who in seats)

    with damaged_steps():
        rounds = _deals_and_actions(steps)
    by_round = {step.deal.round: names_in(step.deal.seating) for step in steps if step.deal}
    text = format_rounds(names_in(seating), seating.settings.rules, rounds, round_players=by_round)
    return text, len(rounds)


def record_file_name(code: str, match: int) -> str:
    return f"blackace-{code}-{match}.toml"


def _deals_and_actions(steps: Iterable[Step]) -> list[tuple[Deal, list[tuple[Seat, str]]]]:
    """As they were stored, without the cost of playing them again."""
    rounds: list[tuple[Deal, list[tuple[Seat, str]]]] = []
    for step in steps:
        if dealt := step.deal:
            rounds.append((dealt.deal, [*dealt.actions]))
        elif isinstance(move := step.events[-1], Moved):
            rounds[-1][1].append((move.seat, move.action))
    return rounds
