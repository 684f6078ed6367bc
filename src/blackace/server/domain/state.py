"""A table is the fold of its log."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, assert_never

from blackace.rules.actions import Action, Verb
from blackace.rules.cards import Seat
from blackace.rules.outcome import Outcome
from blackace.rules.round import Round
from blackace.server.domain import events
from blackace.server.domain.events import MadeBy, Moved, RoundDealt, Step, TableEvent
from blackace.server.domain.seating import MOST_ROUNDS, Occupant, Seating

_NO_POINTS = (0, 0, 0)


class TableState(NamedTuple):
    sequence: int = 0
    seating: Seating = Seating()
    dealt: RoundDealt | None = None
    dealt_sequence: int = 0
    round: Round | None = None
    turn: Seat | None = None
    made_by: tuple[MadeBy, ...] = ()
    """For each of the round's decisions. It is secret until the round is over."""
    is_advised: bool = False
    """Whether the seat whose turn it is has had advice. That too is secret."""
    version: int = 0
    since: float = 0.0
    """When this turn, or the wait between rounds, began."""
    due: float | None = None

    @property
    def outcome(self) -> Outcome | None:
        return self.round.outcome if self.round and self.turn is None else None

    @property
    def match_number(self) -> int:
        return self.dealt.match if self.dealt else 1

    @property
    def round_number(self) -> int:
        return self.dealt.round if self.dealt else 0

    @property
    def scores(self) -> tuple[int, ...]:
        before = self.dealt.scores if self.dealt else _NO_POINTS
        if outcome := self.outcome:
            return tuple(map(sum, zip(before, outcome.points, strict=True)))
        return before

    @property
    def match_over(self) -> bool:
        if not self.dealt or not self.outcome:
            return False
        return self.dealt.round >= (self.dealt.seating.settings.rounds or MOST_ROUNDS)

    def after(self, step: Step) -> "TableState":
        state = self._replace(sequence=self.sequence + 1, due=step.due)
        # A deal sums up its step's other events, which a table that loads from it cannot apply.
        for event in (deal,) if (deal := step.deal) else step.events:
            state = state._applied(event, step.at)
        return state

    def _applied(self, event: TableEvent, at: float) -> "TableState":
        match event:
            case Moved():
                return self._after_move(event, at)
            case RoundDealt():
                return self._after_deal(event, at)
            case events.AdviceGiven():
                return self._replace(is_advised=True)
        return self._replace(seating=_seating_after(self.seating, event))

    def _after_move(self, move: Moved, at: float) -> "TableState":
        assert self.round is not None
        verb, *cards = move.action.split()
        played = self.round.act(move.seat, Action(Verb(verb), tuple(cards)))
        return self._replace(
            seating=_seating_after(self.seating, move),
            round=played,
            turn=played.turn,
            made_by=(*self.made_by, move.by),
            is_advised=False,
            version=self.version + 1,
            since=at,
        )

    def _after_deal(self, dealt: RoundDealt, at: float) -> "TableState":
        played = Round.start(dealt.deal, dealt.seating.settings.rules, dealt.last)
        for seat, action in dealt.actions:
            played = played.act(seat, action)
        return self._replace(
            seating=dealt.seating,
            dealt=dealt,
            dealt_sequence=self.sequence,
            round=played,
            turn=played.turn,
            made_by=(MadeBy.COPIED,) * len(dealt.actions),
            is_advised=False,
            version=dealt.version,
            since=at,
        )


def fold(steps: Iterable[Step], first_sequence: int = 1) -> TableState:
    state = TableState(sequence=first_sequence - 1)
    for step in steps:
        state = state.after(step)
    return state


def _seating_after(seating: Seating, event: TableEvent) -> Seating:
    match event:
        case Moved(seat, _, by):
            occupant = seating.occupant(seat)
            if by == MadeBy.TIMER:
                occupant = replace(occupant, late=True)
            elif by in (MadeBy.PERSON, MadeBy.ADVISED) and (occupant.autoplay or occupant.late):
                occupant = replace(occupant, autoplay=False, late=False)
            else:
                return seating
        case events.TableOpened(settings, guided):
            return Seating(settings, guided=guided)
        case events.SettingsChanged(settings):
            return replace(seating, settings=settings)
        case events.SeatingRecorded() | RoundDealt():
            return event.seating
        case events.AdviceGiven():
            return seating
        case events.SeatTaken(seat, name, token_hash):
            occupant = Occupant(name, token_hash=token_hash)
        case events.BotSeated(seat, name, level):
            occupant = Occupant(name, bot=level)
        case events.Readied(seat):
            occupant = replace(seating.occupant(seat), ready=True, autoplay=False)
        case events.AutoplaySwitched(seat, on):
            occupant = replace(seating.occupant(seat), autoplay=on, late=False)
        case events.HandedOver(seat):
            occupant = replace(seating.occupant(seat), autoplay=True)
        case events.TokenReplaced(seat, token_hash) | events.TokenRestored(seat, token_hash):
            before, more = seating.occupant(seat), 1 if type(event) is events.TokenReplaced else -1
            occupant = replace(before, token_hash=token_hash, new_links=before.new_links + more)
        case _:
            assert_never(event)
    return seating.with_occupant(seat, occupant)
