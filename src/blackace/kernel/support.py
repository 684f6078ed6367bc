"""What the kernel implements. Anything else is refused, so that it never plays a different game."""

from blackace.rules.house import HOUSE_RULES, STANDARD, Rules

_IMPLEMENTED = ("bare_planes", "sisters_ka2", "split_jokers_resist", "open_sides")


class NotInKernel(NotImplementedError):
    """`rules/` has a house rule, an event or a play that the kernel lacks."""


def require_implemented(rules: Rules) -> None:
    for name in HOUSE_RULES:
        if name not in _IMPLEMENTED and getattr(rules, name) != getattr(STANDARD, name):
            raise NotInKernel(f"The kernel does not implement the house rule {name}")
