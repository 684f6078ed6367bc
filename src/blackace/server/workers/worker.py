"""One worker process, as the server sees it: started on demand, and replaced if it dies."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from blackace.kernel.availability import numba_is_installed
from blackace.rules.refusals import Refusal
from blackace.server.workers.child import Report, work
from blackace.server.workers.jobs import Progress

_log = logging.getLogger(__name__)
_Answer = TypeVar("_Answer")
_SILENT_FOR_TOO_LONG = 600


class Worker:
    def __init__(
        self,
        name: str,
        *,
        most_jobs: int,
        niceness: int,
        on_compiling: Callable[[], None],
        warm_up: Callable[..., None] | None = None,
    ) -> None:
        self.is_compiling = False
        self.has_numba = numba_is_installed()
        """Turns false for good if the process cannot load it. Then no other is started."""
        self.process: BaseProcess | None = None
        self._name, self._most_jobs, self._niceness = name, most_jobs, niceness
        self._on_compiling, self._warm_up = on_compiling, warm_up
        # This thread alone talks to the process, so its queue is the queue of jobs.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._jobs: list[Future[Any]] = []
        self._is_closed = False

    def ask(
        self, job: Callable[..., _Answer], *arguments: object, progress: Progress | None = None
    ) -> asyncio.Future[_Answer]:
        """Refuses at once when the queue is full. A job cancelled before its turn is never run."""
        self._require_numba()
        self._jobs = [each for each in self._jobs if not each.done()]
        if len(self._jobs) >= self._most_jobs:
            raise Refusal("coach_busy")
        loop = asyncio.get_running_loop()

        def relay(done: int, total: int) -> None:
            if progress and not self._is_closed:
                loop.call_soon_threadsafe(progress, done, total)

        self._jobs.append(self._thread.submit(self._run, job, arguments, relay))
        return asyncio.wrap_future(self._jobs[-1])

    def close(self) -> None:
        self._is_closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if process := self.process:
            process.kill()

    def _require_numba(self) -> None:
        if not self.has_numba:
            raise Refusal("no_coach")

    def _run(self, job: Callable[..., Any], arguments: tuple[object, ...], relay: Progress) -> Any:
        self._require_numba()
        try:
            if not self.process or not self.process.is_alive():
                self._start()
                if self._warm_up:
                    self._converse(self._warm_up, (), relay)
            return self._converse(job, arguments, relay)
        except (EOFError, OSError) as error:
            if not self._is_closed:
                _log.warning("The %s process stopped, and will be replaced: %r", self._name, error)
            if process := self.process:
                process.kill()
                process.join()
            raise Refusal("coach_failed") from None

    def _start(self) -> None:
        # A fork would copy the server's threads, its sockets and every live hand.
        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe()
        process = spawn.Process(target=work, args=(theirs, self._niceness), daemon=True)
        with theirs:
            process.start()
        self._pipe: Connection = ours
        self.process = process
        if self._is_closed:
            process.kill()

    def _converse(
        self, job: Callable[..., Any], arguments: tuple[object, ...], relay: Progress
    ) -> Any:
        self._pipe.send((job, arguments))
        try:
            while self._pipe.poll(_SILENT_FOR_TOO_LONG):
                report, content = self._pipe.recv()
                self.is_compiling = report == Report.COMPILING
                match report:
                    case Report.COMPILING:
                        self._on_compiling()
                    case Report.PROGRESS:
                        relay(*content)
                    case Report.ANSWER:
                        return content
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
