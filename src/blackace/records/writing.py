"""A record as TOML text."""

import tomli_w

from blackace.records.record import FORMAT, Record
from blackace.rules.house import HOUSE_RULES, STANDARD
from blackace.rules.round import Round


def format_record(record: Record) -> str:
    rules = record.match.rules
    changed = {
        name: getattr(rules, name)
        for name in HOUSE_RULES
        if getattr(rules, name) != getattr(STANDARD, name)
    }
    head = {"format": FORMAT, "players": record.players, **record.extras}
    sections = [tomli_w.dumps(head | ({"rules": changed} if changed else {}), indent=2)]
    sections += map(_format_round, record.match.rounds)
    return "\n".join(sections)


def _format_round(played: Round) -> str:
    deal = played.deal
    table = {
        "hands": [" ".join(hand) for hand in deal.hands],
        **({"face_up": deal.face_up} if deal.face_up else {}),
        "actions": [" ".join((str(e.seat), e.type, *e.cards)) for e in played.decisions],
    }
    return "[[round]]\n" + tomli_w.dumps(table, indent=2)
