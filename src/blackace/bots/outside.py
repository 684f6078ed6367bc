"""A bot that is another program: one view per line in, one action per line out."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread

from blackace.bots.base import BotError
from blackace.messages.catalogue import printable
from blackace.rules.actions import Action
from blackace.rules.refusals import Refusal
from blackace.rules.view import View

DEFAULT_PATIENCE = 10.0
"""Seconds to wait for one answer."""

_LONGEST_ANSWER = 4096
_SECONDS_TO_EXIT = 1


class OutsideBot:
    def __init__(self, command: str, patience: float = DEFAULT_PATIENCE) -> None:
        self._name = printable(f"exec:{command}")
        self._patience = patience
        self._questions: SimpleQueue[str | None] = SimpleQueue()
        self._answers: SimpleQueue[str] = SimpleQueue()
        try:
            if not command.strip():
                raise ValueError("it names no command")
            self._process = subprocess.Popen(
                command if sys.platform == "win32" else shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise BotError(f"The bot {self._name} could not be started: {error}") from None
        # Either pipe can block for ever, so a thread does the talking while we watch the clock.
        Thread(target=self._converse, daemon=True).start()

    def __call__(self, view: View, rng: Random) -> Action:
        question = json.dumps(view.to_json())
        self._questions.put(question)
        try:
            answer = self._answers.get(timeout=self._patience)
        except Empty:
            fault = f"gave no answer within {self._patience:g} s. Does it flush its output?"
        else:
            if not answer:
                fault = self._how_it_ended()
            else:
                try:
                    action = Action.parse(answer)
                    view.check(action)
                except Refusal as refusal:
                    fault = f"answered {answer.strip()[:200]!r}: {refusal}."
                else:
                    return action
        raise BotError(f"The bot {self._name} {fault}\nIt was asked: {question}")

    def close(self) -> None:
        """End its input, give it a moment to finish, then stop it and whatever it started."""
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _converse(self) -> None:
        to_bot, from_bot = self._process.stdin, self._process.stdout
        assert to_bot and from_bot
        with suppress(OSError), from_bot, to_bot:
            for question in iter(self._questions.get, None):
                print(question, file=to_bot, flush=True)
                self._answers.put(from_bot.readline(_LONGEST_ANSWER))
        self._answers.put("")

    def _how_it_ended(self) -> str:
        try:
            return f"exited with status {self._process.wait(_SECONDS_TO_EXIT)} and no answer."
        except subprocess.TimeoutExpired:
            return "closed its output without an answer."
