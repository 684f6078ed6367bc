"""A match from seat 0 against two bots."""

from random import Random

from blackace.bots.base import Bot
from blackace.cli.narrator import Narrator
from blackace.cli.terminal.prompt import ask_action, wait_for_enter
from blackace.cli.terminal.saved_match import SavedMatch

YOU = 0


def play_match(saved: SavedMatch, bot: Bot, narrator: Narrator) -> None:
    while not saved.settings.is_over(saved.match):
        if saved.match.between_rounds:
            saved.advance(saved.match.deal(_rng(saved, "deal")))
        _play_round(saved, bot, narrator)
        narrator.ending(saved.match.current, saved.match.scores)
        if not saved.settings.is_over(saved.match):
            _tell_debts(saved, narrator)
            wait_for_enter(narrator)
    _tell_winner(saved, narrator)


def _play_round(saved: SavedMatch, bot: Bot, narrator: Narrator) -> None:
    number = len(saved.match.rounds)
    narrator.heading(
        narrator.say("round.of", round=number, rounds=max(number, saved.settings.rounds))
    )
    told = 0
    while True:
        view = saved.match.current.view(YOU)
        narrator.events(view.events[told:], view.counts, view.rules)
        told = len(view.events)
        if view.turn is None:
            return
        rng = _rng(saved, f"move {told}")
        if view.turn == YOU:
            action = ask_action(view, narrator, rng)
        else:
            action = bot(saved.match.current.view(view.turn), rng)
        saved.advance(saved.match.act(view.turn, action))


def _rng(saved: SavedMatch, purpose: str) -> Random:
    """Seeded by the match's seed and its progress, so a resumed match goes on in the same way."""
    return Random(f"{saved.settings.seed} {len(saved.match.rounds)} {purpose}")


def _tell_debts(saved: SavedMatch, narrator: Narrator) -> None:
    outcome = saved.match.current.outcome
    assert outcome
    for payer, receiver in outcome.debts:
        narrator.tell(
            "result.debt", name=narrator.name(payer), to=narrator.name(receiver, "object")
        )
    if not outcome.debts:
        narrator.tell("result.no_debts")


def _tell_winner(saved: SavedMatch, narrator: Narrator) -> None:
    scores = saved.match.scores
    best = max(scores)
    key = "match.winner" if scores.count(best) == 1 else "match.tied"
    narrator.line()
    narrator.line(narrator.say(key, name=narrator.name(scores.index(best))), "bold")
