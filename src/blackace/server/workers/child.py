"""Inside a worker process: take a job, report on it, answer, and never outlive the server."""

import io
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import redirect_stderr
from enum import Enum, auto
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any

from blackace.kernel.availability import NumbaMissing
from blackace.server.logs import trace_of


class Report(Enum):
    COMPILING = auto()
    PROGRESS = auto()
    ANSWER = auto()
    FAULT = auto()
    NO_NUMBA = auto()


def work(server: Connection, niceness: int) -> None:
    # Ctrl-C reaches every process of the terminal, and it is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()
    _give_way(niceness)
    try:
        _on_compiling(lambda: server.send((Report.COMPILING, None)))
    except NumbaMissing:
        # The job is read first, so that the server never writes to a closed pipe.
        server.recv()
        server.send((Report.NO_NUMBA, None))
        return

    def progress(done: int, total: int) -> None:
        server.send((Report.PROGRESS, (done, total)))

    try:
        while True:
            job, arguments = server.recv()
            server.send(_attempt(job, (*arguments, progress)))
    except (EOFError, OSError):
        return


def _attempt(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[Report, object]:
    try:
        # The kernel announces its compile in English; the server does so in the host's language.
        with redirect_stderr(io.StringIO()):
            return Report.ANSWER, job(*arguments)
    except Exception as error:
        return Report.FAULT, trace_of(error)


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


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
