"""A view from a line of the bot protocol."""

import json

from blackace.rules.cards import BLACK_ACE
from blackace.rules.view import Phase, View


def parse_view(line: str) -> View:
    """The view of a seat whose turn it is. Raises a `ValueError` that names the cause."""
    try:
        view = View.from_json(json.loads(line))
    except (json.JSONDecodeError, RecursionError) as error:
        raise ValueError(f"not JSON: {error}") from None
    if view.phase == Phase.OVER or view.turn != view.seat:
        raise ValueError(f"it is not seat {view.seat}'s turn")
    if not view.hand or (view.phase == Phase.RETURN and view.hand == (BLACK_ACE,)):
        raise ValueError("the hand has no card to give")
    return view
