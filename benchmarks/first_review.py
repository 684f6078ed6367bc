"""Time the first review on a server that has never compiled, and weigh the reviewer's process.

Run it from the project's folder, as `python -m benchmarks.first_review`.
"""

import os
import tempfile
import time

import psutil

from harness.builders import random_match
from harness.seats import A_FIRST_COMPILE, Seat
from harness.server import Server


def wait_until_idle(server: Server) -> psutil.Process:
    """Gives the reviewer's process, once it has stopped working."""
    time.sleep(5)
    children = psutil.Process(server.process.pid).children()
    reviewer = max(children, key=lambda child: child.memory_info().rss)
    while reviewer.cpu_percent(1) > 5:
        pass
    return reviewer


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        start = time.perf_counter()
        with Server("--idle-reviews", env={**os.environ, "NUMBA_CACHE_DIR": cache}) as server:
            reviewer = wait_until_idle(server)
            print(f"Compiled {time.perf_counter() - start:.0f} s after the start")
            code, tokens = server.stage(random_match(3, rounds=1))
            seat = Seat(server, code, tokens[0])
            for which in ("The first review", "The same again, from the store"):
                start = time.perf_counter()
                seat.send("review")
                seat.expect("review", A_FIRST_COMPILE)
                print(f"{which}: {time.perf_counter() - start:.2f} s")
            print(f"The reviewer's process: {reviewer.memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
