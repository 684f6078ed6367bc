"""A real PostgreSQL of our own, on loopback, in a folder that is thrown away."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from harness.server import free_port

_INITDB = shutil.which("initdb") or max(
    Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
)
PROGRAMS = _INITDB and Path(_INITDB).resolve().parent


class Postgres:
    def __init__(self) -> None:
        self.port = free_port()
        self._numbers = count(1)
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self) -> "Postgres":
        self._folder = Path(tempfile.mkdtemp())
        if self._user:
            shutil.chown(self._folder, self._user)
        # The C locale gives SQL_ASCII, as on a bare server, which is the harder case.
        self._run("initdb", "--username=blackace", "--auth=trust", "--no-sync", "--locale=C")
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write("unix_socket_directories = ''\n")
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        if (self._folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    @property
    def pid(self) -> int:
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def start(self) -> None:
        self._run("pg_ctl", "start", "--log", "log")

    def stop(self) -> None:
        """As in a crash."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self) -> str:
        base, name = f"postgresql://blackace@127.0.0.1:{self.port}", f"town{next(self._numbers)}"
        with psycopg.connect(f"{base}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{base}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [PROGRAMS / program, *arguments, "-D", "data"]
        done = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
