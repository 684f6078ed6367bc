"""Whether the server has room for another table. Running tables come first."""

import asyncio
import logging
import time
from statistics import median

from prometheus_client import Gauge

from blackace.rules.refusals import Refusal
from blackace.server.tables import MOST_TABLES

_log = logging.getLogger(__name__)
_ALWAYS_ROOM_FOR = 100
"""A few programs that play flat out keep any server busy, and that is no overload."""
_MOST_PROCESSOR = 0.7
_MOST_LAG = 0.015
_SLOW_MOVE = 0.02
_SAMPLE_SECONDS = 0.05
_PERIOD_SECONDS = 0.5
_SMOOTHING = 0.25
_STEPS_TO_AN_ARRIVAL = 1.5
_FILES_FOR_A_TABLE = 4
_SECONDS_BETWEEN_WARNINGS = 60
_STRAIN = Gauge("blackace_strain", "The load of play; at 1 or more, new tables are refused")


class Capacity:
    def __init__(self, most_tables: int = MOST_TABLES) -> None:
        self.most_tables = most_tables
        self.strain = 0.0
        """At 1, play takes all that the server can give and still be quick."""
        self.steps = 0
        self.arrivals = 0
        """Requests and new sockets."""
        self.move_seconds: list[float] = []
        self._next_warning = 0.0

    def fit_into(self, files: int) -> None:
        self.most_tables = min(self.most_tables, files // _FILES_FOR_A_TABLE)

    def require_room(self, tables: int) -> None:
        if tables < self.most_tables and (tables < _ALWAYS_ROOM_FOR or self.strain < 1):
            return
        if time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
            _log.warning(
                "New tables are refused: %d tables of at most %d, and a strain of %.2f",
                *(tables, self.most_tables, self.strain),
            )
        raise Refusal("server_full", retry_after=60)

    async def watch(self) -> None:
        while True:
            self.steps = self.arrivals = samples = 0
            self.move_seconds.clear()
            began, used = time.monotonic(), time.process_time()
            while (seconds := time.monotonic() - began) < _PERIOD_SECONDS:
                await asyncio.sleep(_SAMPLE_SECONDS)
                samples += 1
            # Lag tells what processor time cannot: that other programs are taking the core.
            lag = seconds / samples - _SAMPLE_SECONDS
            self.note((time.process_time() - used) / seconds, lag)

    def note(self, processor: float, lag: float) -> None:
        """A rush of arrivals passes by itself, so only play's share of the work counts, unless
        the moves are slow. Slow moves alone are no strain: they may be the disk's own pace."""
        busy = min(2.0, max(processor / _MOST_PROCESSOR, lag / _MOST_LAG))
        play = self.steps and self.steps / (self.steps + self.arrivals * _STEPS_TO_AN_ARRIVAL)
        slowness = min(1.0, median(self.move_seconds or [0]) / _SLOW_MOVE)
        self.strain += _SMOOTHING * (busy * max(play, slowness) - self.strain)
        _STRAIN.set(self.strain)
