"""Choosing a move: rule out the foolish ones, then weigh the hand left and the table."""

from blackace.bots.casual import weights
from blackace.bots.casual.odds import Odds
from blackace.bots.casual.splitting import Prospects, Splitter
from blackace.rules.cards import BLACK_ACE, HAND_SIZE, Rank, Seat, others, rank_of, ranks_of
from blackace.rules.plays import Play
from blackace.rules.view import View


class Chooser:
    """One decision."""

    def __init__(self, view: View, plays: list[Play]) -> None:
        """`plays` are all those in the hand, whether or not they may be played now."""
        self._view = view
        self._plays = plays
        self._odds = odds = Odds(view)
        self._splitter = Splitter(ranks_of(view.hand), plays, odds)
        self._urgency = max(odds.hostility[seat] / odds.counts[seat] for seat in odds.rivals)

    def give_back(self, ranks: list[Rank]) -> Rank:
        """The rank that this hand misses least and that helps its receiver least."""

        def score(rank: Rank) -> float:
            left = self._splitter.after(rank)
            return _value(left) - weights.GIFT_HEIGHT * self._odds.height(rank)

        return max(ranks, key=score)

    def lead(self) -> Play:
        def score(play: Play) -> float:
            return (
                self._score(play)
                + weights.LEAD_STANDS * self._odds.stands(play)
                - weights.LEAD_HEIGHT * self._odds.height(play.top)
                + weights.LEAD_SIZE * play.size
            )

        return max(self._guarded_leads(), key=score)

    def follow(self, plays: list[Play], owner: Seat, to_beat: Play) -> Play | None:
        """The play to beat `owner`'s with, or None to pass."""
        odds = self._odds
        # A last play that stands gives the lead to the next seat, which may be this one.
        heir = next(seat for seat in (owner, *others(owner)) if odds.counts[seat])
        behind, _ = others(self._view.seat)
        passing, survives = _value(self._splitter.after("")), 1.0
        if behind != owner:
            passing += self._exit_for(behind, to_beat)
            survives -= odds.can_beat(behind, to_beat)

        if odds.hostility[heir] == 0 and survives >= weights.SAFE:
            plays = [play for play in plays if self._runs_out(play) >= weights.WORTH_OVERTAKING]

        def score(play: Play) -> float:
            return self._score(play) + weights.FOLLOW_STANDS * odds.stands(play)

        best = max(plays, key=score, default=None)
        # An opponent with one card goes out from the lead, so nothing is worth keeping back.
        help_to_come = behind in odds.rivals and odds.hostility[behind] < 1
        if odds.hostility[heir] == 1 and odds.counts[heir] == 1 and not help_to_come:
            return best
        return best if best and score(best) + self._urge_to_beat(heir, survives) > passing else None

    def _guarded_leads(self) -> list[Play]:
        """The leads least likely to let out an opponent who has one card."""
        odds, plays = self._odds, self._plays
        first_out = next((seat for seat in odds.rivals if odds.counts[seat] == 1), None)
        if first_out is None or odds.hostility[first_out] < 1:
            return plays
        risks = [odds.can_beat(first_out, play) for play in plays]
        least = min(risks)
        return [play for play, risk in zip(plays, risks, strict=True) if risk == least]

    def _urge_to_beat(self, heir: Seat, survives: float) -> float:
        """What it is worth to keep the lead from `heir`, the more so the fewer its cards."""
        hostile, cards = self._odds.hostility[heir], self._odds.counts[heir]
        gain = weights.BEAT_OPPONENT + weights.BLOCK / cards
        harm = (
            weights.BEAT_PARTNER
            + weights.BEAT_CLOSE_PARTNER / cards
            + weights.BEAT_SAFE_PARTNER * survives
        )
        return hostile * gain - (1 - hostile) * harm

    def _score(self, play: Play) -> float:
        """What counts in leading and in following alike."""
        odds = self._odds
        left, stands = self._splitter.after(play.ranks), odds.stands(play)
        return (
            _value(left)
            + weights.RUN_OUT * stands * left.runs_out
            + weights.URGENT_STANDS * self._urgency * stands
            + sum(self._exit_for(seat, play) for seat in odds.rivals)
            - weights.SHOW_ACE * self._secrecy_lost(play)
        )

    def _runs_out(self, play: Play) -> float:
        """The chance that `play` stands and the rest of the hand follows unbeaten."""
        return self._odds.stands(play) * self._splitter.after(play.ranks).runs_out

    def _exit_for(self, seat: Seat, play: Play) -> float:
        """The good or harm of leaving on the table a play that `seat` may go out on."""
        if self._odds.counts[seat] != play.size:
            return 0.0
        hostile = self._odds.hostility[seat]
        stake = (1 - hostile) * weights.FEED - hostile * weights.LET_OUT
        return stake * self._odds.can_beat(seat, play)

    def _secrecy_lost(self, play: Play) -> float:
        """The share of a hand still to play if `play` shows the black ace, and otherwise none."""
        hand, ace = self._view.hand, rank_of(BLACK_ACE)
        # Once a seat is out, the other two know where they stand.
        if ace not in play.ranks or BLACK_ACE not in hand or len(self._odds.rivals) == 1:
            return 0.0
        shows = play.ranks.count(ace) == ranks_of(hand).count(ace)
        return (len(hand) - play.size) / HAND_SIZE if shows else 0.0


def _value(left: Prospects) -> float:
    return left.worth + weights.NEAR_OUT * left.runs_out
