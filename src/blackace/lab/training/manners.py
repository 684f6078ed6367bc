"""Moves that look foolish to a person.

They mostly come where the result is settled either way, so results alone never teach a network to
avoid them. A small fine breaks those ties, and a real gain still outweighs it.
"""

from typing import Any

import numpy as np

from blackace.models.format1 import columns as layout
from blackace.models.format1.batched import Decisions
from blackace.rules.cards import HEIGHT

_SEEN, _MOVE = (layout.names(columns) for columns in (layout.OBSERVATION, layout.MOVE))


def foolish_rows(decisions: Decisions) -> Any:
    starts, counts = decisions.offsets[:-1], np.diff(decisions.offsets)

    def seen(name: str) -> Any:
        return np.repeat(decisions.observations[:, _SEEN.index(name)], counts)

    def move(name: str) -> Any:
        return decisions.features[:, _MOVE.index(name)]

    def in_any_move(flags: Any) -> Any:
        return np.repeat(np.maximum.reduceat(flags, starts), counts)

    is_last_to_win = seen("holder.own") | seen("next.out") | seen("previous.out")
    dawdles = is_last_to_win & in_any_move(move("move.goes_out")) & (1 - move("move.goes_out"))

    partner_stands = (seen("standing.next") & seen("holder.previous")) | (
        seen("standing.previous") & seen("holder.next")
    )
    is_winning = seen("standing.last_chance") | seen("standing.unbeatable")
    is_dear = (move("move.top") >= HEIGHT["Q"]) | move("move.bomb")
    overtakes = partner_stands & is_winning & is_dear & move("left.beatable>=2")
    overtakes &= 1 - seen("standing.goes_out")

    faces_last_card = (seen("next.count") == 1) & (seen("holder.own") | seen("holder.next"))
    faces_last_card |= seen("next.out") & (seen("previous.count") == 1)
    is_weak_single = (
        move("move.single") & move("ways_to_beat>=1") & (move("move.top") < HEIGHT["Q"])
    )
    has_choice = in_any_move(move("move.size") > 1)
    feeds = seen("standing.none") & faces_last_card & is_weak_single & has_choice
    return dawdles | overtakes | feeds
