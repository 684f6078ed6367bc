"""A match: any number of rounds, each leaving debts to the next."""

from dataclasses import dataclass, replace
from random import Random

from blackace.rules.actions import Action
from blackace.rules.cards import SEATS, Seat
from blackace.rules.deal import Deal
from blackace.rules.house import STANDARD, Rules
from blackace.rules.refusals import IllegalDeal, IllegalPlay
from blackace.rules.round import Round


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules = STANDARD
    rounds: tuple[Round, ...] = ()
    """Only the last may be unfinished."""

    @property
    def current(self) -> Round:
        """The latest round, finished or not."""
        if not self.rounds:
            raise IllegalPlay("not_dealt")
        return self.rounds[-1]

    @property
    def between_rounds(self) -> bool:
        return not self.rounds or self.current.outcome is not None

    @property
    def scores(self) -> tuple[int, ...]:
        points = [outcome.points for played in self.rounds if (outcome := played.outcome)]
        return tuple(sum(each[seat] for each in points) for seat in SEATS)

    def deal(self, source: Deal | Random) -> "Match":
        """Begin the next round with a set deal, or with one shuffled by a `random.Random`."""
        if not self.between_rounds:
            raise IllegalDeal("round_unfinished")
        deal = source if isinstance(source, Deal) else Deal.shuffled(source, first=not self.rounds)
        last = self.current.outcome if self.rounds else None
        return replace(self, rounds=(*self.rounds, Round.start(deal, self.rules, last)))

    def act(self, seat: Seat, action: Action | str) -> "Match":
        """The match after `seat` takes `action`, or a `Refusal`."""
        return replace(self, rounds=(*self.rounds[:-1], self.current.act(seat, action)))
