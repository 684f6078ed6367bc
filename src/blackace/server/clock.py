"""The server's time. It is passed in, so that a test can move it by hand."""

import asyncio
import time


class Clock:
    def wall(self) -> float:
        """For the log. A host or NTP may set it back, so no wait is measured by it."""
        return time.time()

    def steady(self) -> float:
        return time.monotonic()

    async def sleep_until(self, steady_time: float) -> None:
        await asyncio.sleep(steady_time - self.steady())
