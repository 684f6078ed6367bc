"""Starting `blackace` by a fork of a process that has done the server's imports, which are nine
tenths of a start. The tests start hundreds of servers."""

import multiprocessing
import os
import signal
import sys

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    ["blackace.cli.main", "blackace.server.ops.startup", "alembic.command", "harness.forking"]
)


def _python_settings():
    return {name: text for name, text in os.environ.items() if name.startswith("PYTHON")}


_FIRST_SETTINGS = _python_settings()


def python_settings_are_unchanged():
    """Python reads variables such as PYTHONPATH only at its start, so a fork would miss them."""
    return _python_settings() == _FIRST_SETTINGS


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, log, env):
        self._process = _CONTEXT.Process(target=_run, args=(arguments, log, env))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, "It did not stop in time"
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)


def _run(arguments, log, env):
    from blackace.cli.main import main

    with log.open("a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["blackace", *arguments]
    # Or each of the server's own workers would import the test runner again.
    sys.modules["__main__"] = sys.modules[__name__]
    main()
