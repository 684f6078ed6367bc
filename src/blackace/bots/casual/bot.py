"""The bot itself: the moves that need no thought, and the way to those that do."""

from random import Random

from blackace.bots.base import in_full
from blackace.bots.casual.choosing import Chooser
from blackace.rules.actions import PASS, Action, Verb
from blackace.rules.cards import ranks_of
from blackace.rules.legal import plays_in
from blackace.rules.plays import Play
from blackace.rules.view import Phase, View


def casual_bot(view: View, rng: Random) -> Action:
    """Keeps its hand in few plays, blocks opponents, and helps whoever seems to be its partner."""
    if view.phase == Phase.RETURN:
        ranks = [action.cards[0] for action in view.legal_actions()]
        return in_full(view, Verb.RETURN, Chooser(view, _all_plays(view)).give_back(ranks), rng)
    play = _choose_play(view)
    return in_full(view, Verb.PLAY, play.ranks, rng) if play else PASS


def _choose_play(view: View) -> Play | None:
    plays = view.legal_plays()
    if not plays:
        return None
    if last := next((play for play in plays if play.size == len(view.hand)), None):
        return last
    if (standing := view.standing) and (to_beat := view.to_beat):
        return Chooser(view, _all_plays(view)).follow(plays, standing.seat, to_beat)
    return Chooser(view, plays).lead()


def _all_plays(view: View) -> list[Play]:
    return plays_in(ranks_of(view.hand), view.rules)
