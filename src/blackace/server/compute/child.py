"""Inside a worker process: take a job, report on it, answer, and never outlive the server."""

import gc
import io
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from enum import Enum, auto
from importlib import import_module
from multiprocessing.connection import Connection, wait
from typing import Any

from blackace.kernel.availability import NumbaMissing
from blackace.server.tracebacks import trace_of

_HEARTBEAT_SECONDS = 1


class Report(Enum):
    ALIVE = auto()
    COMPILING = auto()
    PROGRESS = auto()
    ANSWER = auto()
    FAULT = auto()
    NO_NUMBA = auto()


def work(server: Connection, niceness: int) -> None:
    # Ctrl-C reaches every process of the terminal, and it is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    is_busy, sending = threading.Event(), threading.Lock()

    def report(kind: Report, content: object = None) -> None:
        with sending:
            server.send((kind, content))

    def beat_until_the_server_ends() -> None:
        parent = multiprocessing.parent_process()
        with suppress(OSError):
            while parent and not wait([parent.sentinel], _HEARTBEAT_SECONDS):
                if is_busy.is_set():
                    report(Report.ALIVE)
        os._exit(0)

    is_busy.set()
    threading.Thread(target=beat_until_the_server_ends, daemon=True).start()
    _give_way(niceness)
    gc.set_threshold(50_000)  # Or loading and compiling keep stopping to walk all of Numba.
    try:
        _on_compiling(lambda: report(Report.COMPILING))
    except NumbaMissing:
        # The job is read first, so that the server never writes to a closed pipe.
        server.recv()
        report(Report.NO_NUMBA)
        return

    def progress(done: int, total: int) -> None:
        report(Report.PROGRESS, (done, total))

    try:
        while True:
            job, arguments = server.recv()
            is_busy.set()
            report(*_attempt(job, (*arguments, progress)))
            is_busy.clear()
    except (EOFError, OSError):
        return


def _attempt(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[Report, object]:
    try:
        # The kernel announces its compile in English; the server does so in the host's language.
        with redirect_stderr(io.StringIO()):
            return Report.ANSWER, job(*arguments)
    except Exception as error:
        return Report.FAULT, trace_of(error)


def _give_way(niceness: int) -> None:
    """One core at most, and only when the tables do not want it."""
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(niceness)
    else:
        import ctypes

        windows, below_normal = vars(ctypes)["windll"].kernel32, 0x4000
        windows.SetPriorityClass(ctypes.c_void_p(-1), below_normal)


def _on_compiling(tell: Callable[[], None]) -> None:
    import_module("blackace.kernel.compiling")  # Raises `NumbaMissing` if Numba does not load.
    from numba.core import event

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, compiling: Any) -> None:
            if compiling.data["dispatcher"].py_func.__module__.startswith("blackace."):
                tell()

        def on_end(self, compiling: Any) -> None:
            pass

    event.register("numba:compile", Listener())
