"""The one way out for cards. A state is built up from what everyone knows, then a seat's view."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import asdict
from typing import cast

from blackace.rules.cards import RANKS, SEATS, Seat, rank_of, ranks_of
from blackace.rules.events import Event
from blackace.rules.house import Rules
from blackace.rules.knowledge import (
    holds_in_secret,
    known_holder,
    last_moves,
    showed_black_ace,
    unseen_cards,
)
from blackace.rules.plays import play_of
from blackace.rules.round import Round
from blackace.rules.tribute import unreturned
from blackace.rules.view import Phase, View, standing_play
from blackace.server.domain.guide.tips import tip_for
from blackace.server.domain.seating import Occupant, Seating, Settings
from blackace.server.domain.state import TableState
from blackace.server.tables import messages
from blackace.server.tables.selections import legal_moves


class Disclosure:
    """One moment of a table. What is the same as in the `earlier` one is not made again."""

    def __init__(
        self,
        state: TableState,
        online: Set[Seat],
        server: messages.ServerFields,
        earlier: "Disclosure | None" = None,
    ) -> None:
        self._state, self._online = state, online
        if earlier and earlier._state.seating is state.seating and earlier._online == online:
            self._seating: messages.SeatingFields = earlier._seating
        else:
            self._seating = _seating_fields(state.seating, online)
        self._table: messages.TableFields = {
            "type": "state",
            "version": state.version,
            "match": state.match_number,
            "round": state.round_number,
            "scores": state.scores,
            "match_over": state.match_over,
            **self._seating,
            **server,
        }
        if played := state.round:
            same_deal = earlier._view if earlier and earlier._state.dealt is state.dealt else None
            self._phase, self._counts = played.phase, tuple(map(len, played.hands))
            told = same_deal["events"] if same_deal else ()
            self._view: messages.PublicView = {
                "phase": self._phase.value,
                "turn": state.turn,
                "counts": self._counts,
                "rules": self._seating["settings"]["rules"],
                "events": [*told, *map(_event, played.events[len(told) :])],
            }
            trick = _trick(played.events, self._counts, played.rules)
            owed = unreturned(played.events)[0].seat if self._phase == Phase.RETURN else None
            self._round = messages.RoundFields(
                trick=trick["trick"], standing=trick["standing"], return_to=owed
            )
            if self._phase == Phase.OVER:
                self._round["reveal"] = _reveal(state)

    def state_for(self, seat: Seat | None) -> messages.State:
        if not (played := self._state.round):
            return messages.LobbyState({**self._table, "seat": seat, "view": None})
        if seat is None:
            return self._onlookers_state(played)
        turn, hand = self._state.turn, played.hands[seat]
        return self._seat_state(
            View(seat, self._phase, turn, self._counts, played.rules, hand, played.events)
        )

    def _onlookers_state(self, played: Round) -> messages.OnlookersState:
        return {
            **self._table,
            **self._round,
            "seat": None,
            "view": {"seat": None, "hand": (), **self._view},
            "holder": showed_black_ace(played.events),
        }

    def _seat_state(self, view: View) -> messages.SeatState:
        has_turn, seating = view.turn == view.seat, self._state.seating
        state: messages.SeatState = {
            **self._table,
            **self._round,  # type: ignore[typeddict-item]  # Optional keys come below.
            "seat": view.seat,
            "view": {"seat": view.seat, "hand": view.hand, **self._view},
            "legal": legal_moves(view) if has_turn else [],
            "can_pass": has_turn and self._round["standing"] is not None,
            "holder": known_holder(view),
            "holder_secret": holds_in_secret(view),
        }
        if seating.settings.counter:
            unseen = Counter(map(rank_of, unseen_cards(view)))
            state["unseen"] = {rank: unseen[rank] for rank in RANKS}
        if seating.guided:
            state["tip"] = tip_for(view, self._state.round_number)
        return state


def replay(finished: TableState, seat: Seat) -> messages.Replay:
    """A finished round with every hand open: the table before each action, and at the end."""
    played = finished.round
    assert played

    def step(moment: Round) -> messages.ReplayStep:
        view = moment.view(seat)
        trick = _trick(view.events, view.counts, view.rules)
        return {"hands": moment.hands, "turn": view.turn, **trick, "holder": known_holder(view)}

    return {
        "opening": [*map(_event, played.events[: -len(played.decisions)])],
        "actions": [*map(_event, played.decisions)],
        "steps": [*map(step, played.moments())],
        "reveal": _reveal(finished),
    }


def settings_fields(settings: Settings) -> messages.Settings:
    return {
        "rules": settings.rules.to_json(),
        "rounds": settings.rounds,
        "timer": settings.timer,
        "counter": settings.counter,
        "advice": settings.advice,
    }


def _seating_fields(seating: Seating, online: Set[Seat]) -> messages.SeatingFields:
    return {
        "settings": settings_fields(seating.settings),
        "guided": seating.guided,
        "origin": cast(messages.Origin, asdict(seating.origin)) if seating.origin else None,
        "seats": [
            _player(occupant, seat in online) if occupant else None
            for seat, occupant in enumerate(seating.occupants)
        ],
    }


def _player(occupant: Occupant, online: bool) -> messages.Player:
    return {
        "name": occupant.name,
        "bot": occupant.bot,
        "online": online or occupant.bot is not None,
        "autoplay": occupant.autoplay,
        "ready": occupant.ready,
        "late": occupant.late,
        "new_links": occupant.new_links,
    }


def _reveal(finished: TableState) -> messages.Reveal:
    played, outcome = finished.round, finished.outcome
    assert played and outcome
    return {
        "black_ace": outcome.holder,
        "hands": played.hands,
        "result": outcome.result.value,
        "out": outcome.out,
        "points": outcome.points,
        "debts": outcome.debts,
        "made_by": finished.made_by,
    }


def _event(event: Event) -> messages.GameEvent:
    return cast(messages.GameEvent, event.to_json())


def _trick(events: Sequence[Event], counts: Sequence[int], rules: Rules) -> messages.Trick:
    standing, moves = standing_play(events, counts), last_moves(events, counts)
    return {
        "trick": [_move(moves[seat], rules) if seat in moves else None for seat in SEATS],
        "standing": standing.seat if standing else None,
    }


def _move(event: Event, rules: Rules) -> messages.Move:
    play = play_of(ranks_of(event.cards), rules) if event.cards else None
    return {"type": event.type.value, "cards": event.cards, "kind": play.kind if play else None}
