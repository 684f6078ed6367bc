"""The person's turn: show the table, then read lines until one is a legal action."""

import sys
from random import Random

from blackace.bots.registry import load_bot
from blackace.cli.narrator import Narrator
from blackace.rules.actions import PASS, Action, Verb
from blackace.rules.cards import others
from blackace.rules.knowledge import holds_in_secret, known_holder, last_moves
from blackace.rules.notation import normalise, with_spelling_help
from blackace.rules.refusals import Refusal
from blackace.rules.tribute import unreturned
from blackace.rules.view import Phase, View

_COMMANDS = {
    **dict.fromkeys(("hint", "提示"), "hint"),
    **dict.fromkeys(("help", "?", "帮助"), "help"),
    **dict.fromkeys(("rules", "规则"), "rules"),
    **dict.fromkeys(("quit", "exit", "退出"), "quit"),
    "p": "pass",
}


class Quit(Exception):
    """The person has stopped playing."""


def ask_action(view: View, narrator: Narrator, rng: Random) -> Action:
    _show_table(view, narrator)
    while True:
        line = ""
        try:
            line = _read_move(_question(view, narrator), view, narrator, rng)
            if not line:
                _show_table(view, narrator)
                continue
            implied = Verb.RETURN if view.phase == Phase.RETURN else Verb.PLAY
            action = Action.parse(line, implied=implied)
            view.check(action)
        except Refusal as refusal:
            narrator.line(with_spelling_help(refusal, line).sentence(narrator.language), "yellow")
        else:
            return action


def wait_for_enter(narrator: Narrator) -> None:
    """Piped input holds only moves, so only a person at a terminal is asked."""
    if sys.stdin.isatty():
        line = _read_line(narrator.say("terminal.next_round"), narrator)
        if _COMMANDS.get(line.lower()) == "quit":
            raise Quit


def _read_move(question: str, view: View, narrator: Narrator, rng: Random) -> str:
    """The next line that is not one of the other commands, which are answered here."""
    while True:
        line = _read_line(question, narrator)
        match _COMMANDS.get(normalise(line)):
            case "quit":
                raise Quit
            case "pass":
                return str(PASS)
            case "hint":
                hint = load_bot("casual")(view, rng)
                move = narrator.say(f"terminal.move.{hint.verb}", cards=hint.cards)
                narrator.tell("terminal.hint", move=move)
            case "help":
                narrator.tell("terminal.help")
            case "rules":
                narrator.tell("terminal.rules")
                narrator.house_rules(view.rules)
            case _:
                return line


def _read_line(question: str, narrator: Narrator) -> str:
    line = input(question)
    if not sys.stdin.isatty():
        narrator.line()
    return line.strip()


def _question(view: View, narrator: Narrator) -> str:
    if view.phase == Phase.RETURN:
        return narrator.say("terminal.return", to=narrator.name(unreturned(view.events)[0].seat))
    if view.standing:
        return narrator.say("terminal.follow", cards=view.standing.cards)
    return narrator.say("terminal.lead")


def _show_table(view: View, narrator: Narrator) -> None:
    moves = last_moves(view.events, view.counts)
    rows = []
    for seat in others(view.seat):
        move = moves.get(seat)
        shown = (narrator.cards(move.cards) or narrator.say("move.pass")) if move else ""
        rows.append(
            [narrator.name(seat), narrator.say("terminal.count", n=view.counts[seat]), shown]
        )
    own_count = narrator.say("terminal.count", n=len(view.hand))
    narrator.line()
    narrator.grid(
        [*rows, [narrator.name(view.seat), own_count, _sides(view, narrator)]], numbers=[1]
    )
    narrator.grid([[narrator.cards(view.hand)]])


def _sides(view: View, narrator: Narrator) -> str:
    holder = known_holder(view)
    if holder is None:
        return narrator.say("sides.unknown")
    if holder == view.seat:
        return narrator.say("sides.holder" if holds_in_secret(view) else "sides.holder_shown")
    (partner,) = set(others(view.seat)) - {holder}
    return narrator.say("sides.known", holder=narrator.name(holder), partner=narrator.name(partner))
