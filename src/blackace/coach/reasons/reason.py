"""The type of a reason: a code, and the details that its sentence needs."""

from typing import Any, NamedTuple


class Reason(NamedTuple):
    """Its sentence is the message `reason.CODE`. A detail `seat` stands for that player's name."""

    code: str
    details: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        return self._asdict()
