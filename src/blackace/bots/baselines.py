"""`random` and `greedy`. They never change, so that figures stay comparable."""

from random import Random

from blackace.bots.base import in_full
from blackace.rules.actions import PASS, Action, Verb
from blackace.rules.cards import HEIGHT, rank_of
from blackace.rules.plays import Kind, Play
from blackace.rules.view import Phase, View


def random_bot(view: View, rng: Random) -> Action:
    """Any legal action, a pass included, with equal chance."""
    action = rng.choice(view.legal_actions())
    return in_full(view, action.verb, "".join(action.cards), rng)


def greedy_bot(view: View, rng: Random) -> Action:
    """Sheds its lowest rank in the longest play, and beats whatever it can as cheaply as it can."""
    lowest = rank_of(view.hand[0])
    if view.phase == Phase.RETURN:
        return in_full(view, Verb.RETURN, lowest, rng)

    plays = view.legal_plays()
    if not plays:
        return PASS
    if view.standing:
        best = min(plays, key=lambda play: (play.kind == Kind.BOMB, _heights(play)))
    else:
        leads = (play for play in plays if lowest in play.ranks and play.kind != Kind.BOMB)
        best = min(leads, key=lambda play: (-play.size, _heights(play)))
    return in_full(view, Verb.PLAY, best.ranks, rng)


def _heights(play: Play) -> list[int]:
    return [HEIGHT[rank] for rank in play.top + play.ranks]
