"""One worker process, as the server sees it: started on demand, and replaced if it fails."""

import asyncio
import logging
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from blackace.kernel.availability import numba_is_installed
from blackace.rules.refusals import Refusal
from blackace.server.compute.child import Report, work
from blackace.server.compute.jobs import Progress

_log = logging.getLogger(__name__)
_Answer = TypeVar("_Answer")
_Arguments = tuple[object, ...]
_SILENCE_SECONDS = 6
"""A busy worker reports every second, so after this long it has been stopped or has hung."""
_SILENCE_SECONDS_AT_START = 30
_LONGEST_JOB_SECONDS = 600


class Worker:
    def __init__(
        self,
        name: str,
        *,
        niceness: int,
        on_compiling: Callable[[], None],
        warm_up: Callable[..., None] | None = None,
    ) -> None:
        self.is_compiling = False
        self.has_numba = numba_is_installed()
        """Turns false for good if the process cannot load it. Then no other is started."""
        self.process: BaseProcess | None = None
        self._name, self._niceness = name, niceness
        self._on_compiling, self._warm_up = on_compiling, warm_up
        # This thread alone talks to the process, so its queue is the queue of jobs.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._queued: dict[Future[Any], object] = {}
        self._is_closed = False

    @property
    def is_idle(self) -> bool:
        return all(answer.done() for answer in self._queued)

    def ask(
        self,
        job: Callable[..., _Answer],
        *arguments: object,
        most: int,
        progress: Progress | None = None,
    ) -> asyncio.Future[_Answer]:
        """Refuses when `most` jobs of this kind wait. One cancelled before its turn never runs."""
        self._require_numba()
        self._queued = {answer: kind for answer, kind in self._queued.items() if not answer.done()}
        if sum(kind is job for kind in self._queued.values()) >= most:
            raise Refusal("coach_busy")
        loop = asyncio.get_running_loop()

        def relay(done: int, total: int) -> None:
            if progress and not self._is_closed:
                loop.call_soon_threadsafe(progress, done, total)

        answer = self._thread.submit(self._run, job, arguments, relay)
        self._queued[answer] = job
        return asyncio.wrap_future(answer)

    def close(self) -> None:
        self._is_closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if process := self.process:
            process.kill()

    def _require_numba(self) -> None:
        if not self.has_numba:
            raise Refusal("no_coach")

    def _run(self, job: Callable[..., _Answer], arguments: _Arguments, relay: Progress) -> _Answer:
        """A job that loses its process gets one more try, in a new one."""
        for _ in range(2):
            self._require_numba()
            try:
                if not self.process or not self.process.is_alive():
                    self._start()
                    if self._warm_up:
                        self._converse(self._warm_up, (), relay)
                return self._converse(job, arguments, relay)
            except (EOFError, OSError) as error:
                if process := self.process:
                    process.kill()
                    process.join()
                if self._is_closed:
                    break
                _log.warning("The %s process stopped, and will be replaced: %r", self._name, error)
        raise Refusal("coach_failed")

    def _start(self) -> None:
        # A fork would copy the server's threads, its sockets and every live hand.
        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe()
        process = spawn.Process(target=work, args=(theirs, self._niceness), daemon=True)
        with theirs:
            process.start()
        self._pipe: Connection = ours
        self.process, self._patience = process, _SILENCE_SECONDS_AT_START
        if self._is_closed:
            process.kill()

    def _converse(
        self, job: Callable[..., _Answer], arguments: _Arguments, relay: Progress
    ) -> _Answer:
        self._pipe.send((job, arguments))
        give_up = time.monotonic() + _LONGEST_JOB_SECONDS
        try:
            while self._pipe.poll(self._patience) and time.monotonic() < give_up:
                report, content = self._pipe.recv()
                if report == Report.ALIVE:
                    continue
                self._patience = _SILENCE_SECONDS
                self.is_compiling = report == Report.COMPILING
                match report:
                    case Report.COMPILING:
                        self._on_compiling()
                    case Report.PROGRESS:
                        relay(*content)
                    case Report.ANSWER:
                        return cast(_Answer, content)
                    case Report.NO_NUMBA:
                        self.has_numba = False
                        _log.warning("The %s process cannot load Numba, and is off", self._name)
                        raise Refusal("no_coach")
                    case Report.FAULT:
                        _log.error("A job of the %s process failed:\n%s", self._name, content)
                        raise Refusal("coach_failed")
            raise TimeoutError
        finally:
            self.is_compiling = False
