"""The house rules."""

from dataclasses import dataclass, fields


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The points on which families differ."""

    bare_planes: bool = False
    """Triples in a row are a play with nothing attached."""

    sisters_ka2: bool = True
    """Sisters may hold K, A and 2 together."""

    split_jokers_resist: bool = False
    """Two payers with one joker each resist tribute together."""


STANDARD = Rules()
HOUSE_RULES = tuple(field.name for field in fields(Rules))
