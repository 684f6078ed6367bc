"""A whole bot: it plays one card at a time, the lowest that will do.

Try it:  blackace arena "exec:python3 examples/lowest_card_bot.py" random
"""

import json
import sys
from typing import Any

RANKS = "3456789TJQKA2BR"


def standing_cards(view: dict[str, Any]) -> list[str]:
    """The cards to beat: the latest play, unless every other seat with cards has passed it."""
    for passes, event in enumerate(reversed(view["events"])):
        if event["type"] == "play":
            rivals = [n for seat, n in enumerate(view["counts"]) if n and seat != event["seat"]]
            return list(event["cards"]) if passes < len(rivals) else []
    return []


def choose(view: dict[str, Any]) -> str:
    hand = view["hand"]  # sorted, lowest first
    if view["phase"] == "return":
        return f"return {hand[0]}"
    standing = standing_cards(view)
    if not standing:
        return f"play {hand[0]}"
    higher = [card for card in hand if RANKS.index(card[0]) > RANKS.index(standing[0][0])]
    return f"play {higher[0]}" if higher and len(standing) == 1 else "pass"


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
