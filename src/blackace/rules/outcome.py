"""The three endings of a round, their points, and the debts that they leave."""

from dataclasses import dataclass
from enum import StrEnum

from blackace.rules.cards import SEATS, Seat, others


class Result(StrEnum):
    """As the holder of the black ace sees it."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


_STAKE = {Result.WIN: 1, Result.DRAW: 0, Result.LOSS: -1}


@dataclass(frozen=True, slots=True)
class Outcome:
    holder: Seat
    out: tuple[Seat, ...]
    """The seats that went out, in order."""

    @property
    def result(self) -> Result:
        if self.holder not in self.out:
            return Result.LOSS
        return Result.WIN if self.out[0] == self.holder else Result.DRAW

    @property
    def points(self) -> tuple[int, ...]:
        stake = _STAKE[self.result]
        return tuple(2 * stake if seat == self.holder else -stake for seat in SEATS)

    @property
    def debts(self) -> tuple[tuple[Seat, Seat], ...]:
        """Each (payer, receiver) of the next round's tribute, in the order of paying."""
        match self.result:
            case Result.WIN:
                return tuple((payer, self.holder) for payer in others(self.holder))
            case Result.LOSS:
                return tuple((self.holder, receiver) for receiver in self.out)
            case Result.DRAW:
                return ()


def outcome_of(holder: Seat, out: tuple[Seat, ...]) -> Outcome | None:
    """A round ends as soon as the holder is out, or both of the others are."""
    return Outcome(holder, out) if holder in out or len(out) == 2 else None
