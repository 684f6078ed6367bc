"""The options of `reset`."""

import warnings
from collections.abc import Mapping
from typing import Any

from blackace.rules.deal import Deal


def set_deals(options: Mapping[str, Any] | None) -> list[Deal]:
    """An unknown option is no error, as PettingZoo's test passes one."""
    given = dict(options or {})
    first, several = given.pop("deal", None), given.pop("deals", ())
    if given:
        known = "The options are 'deal' and 'deals'."
        warnings.warn(f"reset() ignores {', '.join(map(repr, given))}. {known}", stacklevel=3)
    deals = [*([] if first is None else [first]), *several]
    for deal in deals:
        if not isinstance(deal, Deal):
            raise TypeError(f"The option 'deal' must be a blackace.Deal, not {deal!r}")
    return deals
