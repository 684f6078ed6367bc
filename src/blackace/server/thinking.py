"""Bots and advice, off the event loop. Whatever search cannot answer in time, `strong` does."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import TypeVar

from blackace.bots.base import Bot
from blackace.bots.registry import load_bot
from blackace.rules.actions import Action
from blackace.rules.refusals import Refusal
from blackace.rules.view import View
from blackace.server import metrics
from blackace.server.disclosure import Json
from blackace.server.guide.script import guided_bot
from blackace.server.workers import jobs
from blackace.server.workers.worker import Worker

STAND_IN = "strong"
"""Plays for an absent person, and for `expert` or the coach when they are late."""
ADVICE_SECONDS = 8.0
"""Long enough for the worker to start, if it has nothing to compile."""
_MOST_JOBS = 4
_GLANCE_SECONDS = 0.1
_Answer = TypeVar("_Answer")


class Thinker:
    def __init__(self, on_compiling: Callable[[], None] = lambda: None) -> None:
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="bots")
        self.worker = Worker(
            "search",
            most_jobs=_MOST_JOBS,
            niceness=5,
            on_compiling=on_compiling,
            warm_up=jobs.warm_up,
        )

    async def decide(
        self, level: str | None, view: View, rng: Random, due: float, *, guided: bool = False
    ) -> Action:
        """A seat's move. Only `expert` minds when it is `due`: the others need no time."""
        if level != "expert":
            name = level or STAND_IN
            return await self._quickly(
                lambda: guided_bot if guided and level else load_bot(name), view, rng
            )
        ready = await self._quickly(lambda: load_bot(STAND_IN), view, rng)
        suits = Random(rng.getrandbits(128))
        return await self._searched(jobs.expert_move, view, suits, due) or ready

    async def advise(self, view: View, rng: Random) -> Json:
        if advice := await self._searched(jobs.advice, view, rng, time.time() + ADVICE_SECONDS):
            best = advice["options"][0]
            return {"verb": best["verb"], "cards": best["cards"], "fallback": None, **advice}
        delay = "compiling" if self.worker.is_compiling else "busy"
        why = delay if self.worker.has_numba else "no_coach"
        action = await self._quickly(lambda: load_bot(STAND_IN), view, rng)
        return {"verb": action.verb, "cards": action.cards, "fallback": why}

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.worker.close()

    def _quickly(self, load: Callable[[], Bot], view: View, rng: Random) -> asyncio.Future[Action]:
        return asyncio.get_running_loop().run_in_executor(self._threads, lambda: load()(view, rng))

    async def _searched(
        self, job: Callable[..., _Answer], view: View, rng: Random, due: float
    ) -> _Answer | None:
        """None if the worker is compiling, busy or broken, or has not answered when it is due."""
        if not self.worker.has_numba:
            return None

        def is_worth_waiting() -> bool:
            return time.time() < due and not self.worker.is_compiling

        answer = None
        try:
            while is_worth_waiting():
                answer = answer or self.worker.ask(job, view, rng)
                await asyncio.wait([answer], timeout=min(_GLANCE_SECONDS, due - time.time()))
                if answer.done():
                    found = answer.result()
                    metrics.SEARCHES.labels("in_time").inc()
                    return found
        except Refusal:
            pass
        finally:
            if answer:
                answer.cancel()
        metrics.SEARCHES.labels("late").inc()
        return None
