"""Reading a view's fields from the JSON that the protocols carry."""

from collections.abc import Mapping
from typing import Any

from blackace.rules.cards import BLACK_ACE, SEATS, Cards, Seat, is_card, ranks_of, sort_cards
from blackace.rules.diagnosis import require_play
from blackace.rules.events import Event, EventType
from blackace.rules.house import HOUSE_RULES, Rules
from blackace.rules.notation import check_in_deck

_MOST_CARDS = 20
_HANDED_OVER = (EventType.TRIBUTE, EventType.RETURN)


def read_view_fields(data: Mapping[str, Any]) -> dict[str, Any]:
    """Raises a `ValueError` that names the cause."""
    if not isinstance(data, Mapping):
        raise ValueError("a view is a JSON object")
    try:
        return _fields(data)
    except KeyError as error:
        raise ValueError(f"the field {error} is missing") from None
    except (TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"a field has the wrong type: {error}") from None


def _fields(data: Mapping[str, Any]) -> dict[str, Any]:
    chosen = data.get("rules", {})
    rules = Rules(**{name: bool(chosen[name]) for name in HOUSE_RULES if name in chosen})
    counts = tuple(data["counts"])
    if len(counts) != len(SEATS) or any(
        type(count) is not int or not 0 <= count <= _MOST_CARDS for count in counts
    ):
        raise ValueError(f"counts must be three whole numbers from 0 to {_MOST_CARDS}")
    return {
        "seat": _seat(data["seat"]),
        "phase": data["phase"],
        "turn": None if data["turn"] is None else _seat(data["turn"]),
        "counts": counts,
        "rules": rules,
        "hand": _cards(data["hand"]),
        "events": tuple(_event(event, rules) for event in data["events"]),
    }


def _event(data: dict[str, Any], rules: Rules) -> Event:
    kind = EventType(data["type"])
    cards = _cards(data.get("cards", []))
    if kind == EventType.PLAY:
        require_play(ranks_of(cards), rules)
    if kind in _HANDED_OVER and len(cards) != 1:
        raise ValueError(f"a {kind} event has one card")
    if kind == EventType.BLACK_ACE and cards != (BLACK_ACE,):
        raise ValueError(f"a {kind} event shows {BLACK_ACE} alone")
    to = _seat(data["to"]) if kind in (*_HANDED_OVER, EventType.NO_TRIBUTE) else None
    return Event(kind, _seat(data["seat"]), cards, to)


def _seat(value: object) -> Seat:
    if type(value) is not int or value not in SEATS:
        raise ValueError(f"{value!r} is not a seat")
    return value


def _cards(names: list[Any]) -> Cards:
    if len(names) > _MOST_CARDS:
        raise ValueError(f"a hand has at most {_MOST_CARDS} cards")
    for name in names:
        if not is_card(name):
            raise ValueError(f"{name!r} is not a card")
    check_in_deck(names)
    return sort_cards(names)
