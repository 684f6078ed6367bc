"""Bots think off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random

from blackace.bots.registry import load_bot
from blackace.rules.actions import Action
from blackace.rules.view import View

STAND_IN = "casual"
"""Plays for an absent person, and gives advice."""


class Thinker:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="bots")

    def decide(self, bot: str | None, view: View, rng: Random) -> asyncio.Future[Action]:
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._threads, lambda: load_bot(bot or STAND_IN)(view, rng))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
