"""The one way out for cards. Until a round is over, all of it is built from the seat's view."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from blackace.rules.actions import Action, Verb, take
from blackace.rules.cards import HEIGHT, RANKS, SEATS, Seat, rank_of, ranks_of
from blackace.rules.diagnosis import require_play
from blackace.rules.events import Event
from blackace.rules.knowledge import holds_in_secret, known_holder, last_moves, unseen_cards
from blackace.rules.notation import read_cards
from blackace.rules.outcome import Outcome
from blackace.rules.plays import Kind, Play, play_of
from blackace.rules.refusals import Refusal
from blackace.rules.round import Round
from blackace.rules.tribute import unreturned
from blackace.rules.view import Phase, View
from blackace.server.room import Player, Settings
from blackace.server.state import TableState

Json = dict[str, Any]


def public_state(state: TableState, online: Container[Seat]) -> Json:
    """The part of a `state` message that is the same for every seat."""
    return {
        "type": "state",
        "version": state.version,
        "match": state.match_number,
        "round": state.round_number,
        "scores": state.scores,
        "match_over": state.match_over,
        "settings": _settings(state.room.settings),
        "guided": state.room.guided,
        "origin": state.room.origin and asdict(state.room.origin),
        "seats": [
            player and _player(player, seat in online)
            for seat, player in enumerate(state.room.players)
        ],
        **(_reveal(state.round, state.outcome) if state.round and state.outcome else {}),
    }


def seat_states(views: Sequence[View], counter: bool) -> Iterator[Json]:
    """Each seat's own part. What every view says alike is worked out once, from the first."""
    first = views[0]
    alike = first.to_json()
    del alike["seat"], alike["hand"]
    trick = _trick(first)
    return_to = unreturned(first.events)[0].seat if first.phase == Phase.RETURN else None
    for view in views:
        state: Json = {
            "view": {"seat": view.seat, "hand": view.hand, **alike},
            **trick,
            "holder": known_holder(view),
            "legal": _legal(view),
            "can_pass": view.turn == view.seat and trick["standing"] is not None,
            "return_to": return_to,
            "holder_secret": holds_in_secret(view),
        }
        if counter:
            unseen = Counter(map(rank_of, unseen_cards(view)))
            state["unseen"] = {rank: unseen[rank] for rank in RANKS}
        yield state


def replay(played: Round, seat: Seat) -> Json:
    """A finished round with every hand open: the table before each action, and at the end."""
    assert played.outcome
    steps = [
        {"hands": moment.hands, "turn": moment.turn, **_trick(view), "holder": known_holder(view)}
        for moment in played.moments()
        for view in [moment.view(seat)]
    ]
    opening = played.events[: -len(played.decisions)]
    return {
        "opening": [event.to_json() for event in opening],
        "actions": [event.to_json() for event in played.decisions],
        "steps": steps,
        **_reveal(played, played.outcome),
    }


def checked(view: View, names: Sequence[str]) -> Json:
    """What a selection is, and why it will not do."""
    play = None
    try:
        cards = take(view.hand, read_cards(" ".join(names)))
        play = play_of(ranks_of(cards), view.rules)
        if view.turn == view.seat:
            view.check(Action(Verb.RETURN if view.phase == Phase.RETURN else Verb.PLAY, cards))
        else:
            require_play(ranks_of(cards), view.rules)
    except Refusal as refusal:
        return {"cards": names, "kind": play and play.kind, "refusal": explained(refusal)}
    return {"cards": names, "kind": play and play.kind, "refusal": None}


def explained(refusal: Refusal) -> Json:
    return {"code": refusal.code, "message": str(refusal), "details": refusal.details}


@lru_cache(maxsize=256)
def _settings(settings: Settings) -> Json:
    return settings.to_json()


def _player(player: Player, online: bool) -> Json:
    return {
        "name": player.name,
        "bot": player.bot,
        "online": online or player.bot is not None,
        "autoplay": player.autoplay,
        "ready": player.ready,
        "late": player.late,
        "new_links": player.new_links,
    }


def _reveal(played: Round, outcome: Outcome) -> Json:
    return {
        "reveal": {
            "black_ace": outcome.holder,
            "hands": played.hands,
            "result": outcome.result,
            "out": outcome.out,
            "points": outcome.points,
            "debts": outcome.debts,
        }
    }


def _trick(view: View) -> Json:
    standing, moves = view.standing, last_moves(view)
    return {
        "trick": [_move(moves[seat], view) if seat in moves else None for seat in SEATS],
        "standing": standing.seat if standing else None,
    }


def _move(event: Event, view: View) -> Json:
    play = play_of(ranks_of(event.cards), view.rules)
    return {"type": event.type, "cards": event.cards, "kind": play and play.kind}


def _legal(view: View) -> list[Json]:
    if view.phase == Phase.RETURN:
        return [{"ranks": action.cards[0], "kind": None} for action in view.legal_actions()]
    plays = view.legal_plays()
    if not plays:
        return []
    held = Counter(ranks_of(view.hand))
    plays.sort(key=lambda play: _expense(play, held))
    return [{"ranks": play.ranks, "kind": play.kind} for play in plays]


def _expense(play: Play, held: Counter[str]) -> tuple[object, ...]:
    """A hint offers bombs last, and plays that split a rank after those that do not."""
    splits = sum(play.ranks.count(rank) < held[rank] for rank in set(play.ranks))
    heights = [HEIGHT[rank] for rank in play.ranks]
    return play.kind == Kind.BOMB, splits > 0, HEIGHT[play.top], splits, -play.size, heights
