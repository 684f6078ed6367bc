"""What each request does to a table: its events, none if it changes nothing, or a refusal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from blackace.rules.actions import Action
from blackace.rules.cards import SEATS, Seat
from blackace.rules.refusals import Refusal
from blackace.server.domain import events
from blackace.server.domain.events import Events, MadeBy
from blackace.server.domain.seating import HOST, Occupant, Origin, Seating, Settings
from blackace.server.domain.state import TableState

PATIENCE = 60
"""Seconds that a seat may keep the table waiting before the others can hand it to a bot."""
STAND_IN = "strong"
"""Plays for an absent person, and for `expert` or the coach when they are late."""
_parse = lru_cache(maxsize=4096)(Action.parse)


def open_table(
    name: str, token_hash: str, bots: Sequence[str], settings: Settings, *, guided: bool = False
) -> Events:
    seated_bots = map(_bot_seated, SEATS[len(SEATS) - len(bots) :], bots)
    opened = events.TableOpened(settings, guided)
    return (opened, events.SeatTaken(HOST, name, token_hash), *seated_bots)


def open_practice(finished: TableState, origin: Origin, token_hash: str) -> Events:
    """A table that stands where the `finished` round did before `origin.action`."""
    played, dealt, seat = finished.round, finished.dealt, origin.seat
    assert played and dealt
    before = played.decisions[: origin.action - 1]
    if len(before) == len(played.decisions) or not played.moments()[len(before)].hands[seat]:
        raise Refusal("nothing_to_retry")

    def occupant(each: Seat) -> Occupant:
        was = dealt.seating.occupant(each)
        if each == seat:
            return Occupant(was.name, token_hash=token_hash)
        return Occupant(_bot_name(each), bot=was.bot or STAND_IN)

    settings = Settings(played.rules, counter=True, advice=True)
    # Practice that began in practice still leads back to the real table.
    seating = Seating(settings, tuple(map(occupant, SEATS)), origin=dealt.seating.origin or origin)
    actions = tuple((event.seat, event.as_action) for event in before)
    again = replace(dealt, match=1, round=1, version=1, scores=(0, 0, 0), actions=actions)
    return (replace(again, seating=seating),)


def join(state: TableState, name: str, token_hash: str) -> Events:
    return (events.SeatTaken(_free_seats(state)[0], name, token_hash),)


def add_bot(state: TableState, seat: Seat, level: str) -> Events:
    _require_host(seat)
    return (_bot_seated(_free_seats(state)[-1], level),)


def change_settings(state: TableState, seat: Seat, settings: Settings) -> Events:
    _require_host(seat)
    if state.round:
        raise Refusal("already_dealt")
    return () if settings == state.seating.settings else (events.SettingsChanged(settings),)


def act(state: TableState, seat: Seat, version: int, action: str) -> Events:
    """A person's own move, which also takes the seat back from a bot."""
    if version != state.version:
        raise Refusal("stale")
    if not state.round:
        raise Refusal("not_dealt")
    return move(state, seat, _parse(action), MadeBy.ADVISED if state.is_advised else MadeBy.PERSON)


def move(state: TableState, seat: Seat, action: Action, by: MadeBy) -> Events:
    assert state.round
    return (events.Moved(seat, state.round.view(seat).check(action).as_action, by),)


def note_advice(state: TableState, seat: Seat, version: int) -> Events:
    """Advice that comes after the move is of no use, and leaves no mark."""
    return (events.AdviceGiven(seat),) if version == state.version and not state.is_advised else ()


def ready(state: TableState, seat: Seat, ended: int | None) -> Events:
    if ended not in (None, state.round_number):
        raise Refusal("stale")
    if not state.outcome:
        raise Refusal("round_in_play" if state.round else "not_dealt")
    occupant = state.seating.occupant(seat)
    return () if occupant.ready and not occupant.autoplay else (events.Readied(seat),)


def autoplay(state: TableState, seat: Seat, on: bool) -> Events:
    occupant = state.seating.occupant(seat)
    is_same = occupant.autoplay == on and not occupant.late
    return () if is_same else (events.AutoplaySwitched(seat, on),)


def hand_over(state: TableState, absent: Seat, online: bool, waited: float) -> Events:
    occupant = _person(state, absent)
    is_awaited = not occupant.ready if state.outcome else state.turn == absent
    if online and not occupant.late and not (is_awaited and waited >= PATIENCE):
        raise Refusal("seat_is_present")
    return () if occupant.autoplay else (events.HandedOver(absent),)


def new_link(state: TableState, seat: Seat, lost: Seat, online: bool, token_hash: str) -> Events:
    _require_host(seat)
    _person(state, lost)
    if online:
        raise Refusal("seat_is_present")
    return (events.TokenReplaced(lost, token_hash),)


def _bot_seated(seat: Seat, level: str) -> events.BotSeated:
    return events.BotSeated(seat, _bot_name(seat), level)


def _bot_name(seat: Seat) -> str:
    return f"Bot {seat}"


def _free_seats(state: TableState) -> list[Seat]:
    if not (free := state.seating.free_seats):
        raise Refusal("table_full")
    return free


def _person(state: TableState, seat: Seat) -> Occupant:
    occupant = state.seating.occupants[seat]
    if not occupant or occupant.bot:
        raise Refusal("not_a_person")
    return occupant


def _require_host(seat: Seat) -> None:
    if seat != HOST:
        raise Refusal("host_only")
