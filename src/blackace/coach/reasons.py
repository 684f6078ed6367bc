"""One computed fact that tells the better move from the worse. None is a guess at a motive."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from blackace.kernel.lanes import new_lane_row
from blackace.kernel.packed import ACE, binary_masks, holds, pack
from blackace.kernel.shapes import cards_in, higher_bodies, length_of, top_of, width_of
from blackace.kernel.splits import WAYS_SIZE, list_ways, split_after
from blackace.kernel.threats import unseen_threats
from blackace.kernel.views import Move, position_of
from blackace.rules.actions import Verb
from blackace.rules.cards import HEIGHT, Seat, others, ranks_of
from blackace.rules.knowledge import holds_in_secret
from blackace.rules.legal import plays_in
from blackace.rules.plays import Kind
from blackace.rules.view import View
from blackace.search.verdicts import Option, Verdict

_PROBABLY = 0.65
_WORTH_KEEPING = (Kind.BOMB, Kind.STRAIGHT, Kind.SISTERS, Kind.TRIPLE, Kind.PAIR)


class Reason(NamedTuple):
    """Its sentence is the message `reason.CODE`. A detail `seat` stands for that player's name."""

    code: str
    details: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        return self._asdict()


def reason_for(view: View, verdict: Verdict, better: Option, worse: Option | None) -> Reason:
    if len(better.move.ranks) == len(view.hand) and better.move.verb == Verb.PLAY:
        return Reason("goes_out", {})
    if worse is None:
        return Reason("only_move", {})
    if verdict.exact:
        goes_out_first = better.points == (0 if verdict.holder[view.seat] else 1)
        return Reason("solved_win" if goes_out_first else "solved_loss", {})
    facts = (
        *_of_the_table(view, verdict, better.move, worse.move),
        *_of_the_hand(view, better.move, worse.move),
    )
    return facts[0] if facts else Reason("simulated", {"deals": len(verdict.weights)})


def _of_the_table(view: View, verdict: Verdict, better: Move, worse: Move) -> Iterator[Reason]:
    def friendly(seat: Seat) -> float:
        return 0.0 if verdict.holder[view.seat] else 1 - verdict.holder[seat]

    standing = view.standing
    owner = standing.seat if standing and view.counts[standing.seat] else None
    if owner is not None and better.verb == Verb.PASS and friendly(owner) >= _PROBABLY:
        yield _side("partner", owner, friendly(owner))
    for seat in others(view.seat) if better.verb == Verb.PLAY else ():
        count = view.counts[seat]
        if count not in (1, 2):
            continue
        fits_better, fits_worse = (len(move.ranks) == count for move in (better, worse))
        is_higher = top_of(better.shape) > top_of(worse.shape)
        if friendly(seat) <= 1 - _PROBABLY:
            if worse.verb == Verb.PASS or (fits_worse and (is_higher or not fits_better)):
                yield Reason("short_opponent", {"seat": seat, "count": count})
        elif friendly(seat) >= _PROBABLY and fits_better and not (fits_worse and is_higher):
            yield Reason("short_partner", {"seat": seat, "count": count})
    if worse.shows_ace and better.ranks == worse.ranks and holds_in_secret(view):
        yield Reason("hides_ace", {})
    if owner is not None and worse.verb == Verb.PASS and 0 < friendly(owner) <= 1 - _PROBABLY:
        yield _side("opponent", owner, 1 - friendly(owner))


def _side(side: str, seat: Seat, chance: float) -> Reason:
    if chance == 1:
        return Reason(side, {"seat": seat})
    return Reason(f"likely_{side}", {"seat": seat, "percent": round(100 * chance)})


def _of_the_hand(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    hand, ways = pack(view.hand), new_lane_row(WAYS_SIZE)
    threats = unseen_threats(position_of(view), view.seat)
    end = list_ways(hand, threats, ways)

    def plays_without(cards: int) -> int:
        return split_after(binary_masks(cards), threats, ways, end).plays

    def cannot_be_beaten(move: Move) -> bool:
        shape = move.shape
        higher = higher_bodies(threats.cards, width_of(shape), length_of(shape), top_of(shape))
        return move.verb == Verb.PLAY and (not higher or cards_in(shape) > threats.longest_hand)

    kept, spent = pack(better.ranks), pack(worse.ranks)
    plays, more_plays = plays_without(kept), plays_without(spent)
    if more_plays >= plays_without(0):
        candidates = [
            p for p in plays_in(ranks_of(view.hand), view.rules) if p.kind in _WORTH_KEEPING
        ]
        for play in sorted(candidates, key=lambda p: (p.kind != Kind.BOMB, -p.size)):
            cards = pack(play.ranks)
            is_broken = not holds(hand - spent, cards) and not holds(spent, cards)
            if is_broken and holds(hand - kept, cards) and plays_without(kept + cards) < plays:
                yield Reason("keeps_whole", {"kind": play.kind.value, "ranks": list(play.ranks)})
                break
    if cannot_be_beaten(better) and not cannot_be_beaten(worse):
        yield Reason("unbeatable", {})
    if plays < more_plays:
        yield Reason("fewer_plays", {"plays": plays, "instead": more_plays})
    top, cheaper = worse.ranks[-1:], better.ranks[-1:]
    if top and HEIGHT[top] >= ACE - 1 and (not cheaper or HEIGHT[cheaper] < HEIGHT[top]):
        yield Reason("keeps_high", {"rank": top})
    low, higher = better.ranks[:1], worse.ranks[:1]
    if low and low == view.hand[0][0] and low != higher:
        yield Reason("sheds_lowest", {"rank": low})
