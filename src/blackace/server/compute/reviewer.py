"""Reviews, in a process of their own so that no live table waits behind one."""

import asyncio
from collections.abc import Callable

from blackace.rules.cards import Seat
from blackace.rules.round import Round
from blackace.server.compute import jobs
from blackace.server.compute.answers import Progress, Review
from blackace.server.compute.shared_jobs import SharedJobs
from blackace.server.compute.worker import Worker

MOST_REVIEWS = 12
"""Under way or waiting: the last of them is answered in about half a minute."""
_REMEMBERED = 32
_POLL_SECONDS = 0.2


class Reviewer:
    def __init__(self, on_compiling: Callable[[], None] = lambda: None) -> None:
        self.worker = Worker("review", niceness=10, on_compiling=on_compiling)
        self._jobs = SharedJobs(self.worker, jobs.review, most=MOST_REVIEWS, remembered=_REMEMBERED)

    async def review(self, played: Round, seat: Seat, tell: Callable[[Progress], None]) -> Review:
        with self._jobs.joining((played, seat), played, seat) as job:
            told = None
            while not job.answer.done():
                news = Progress(done=job.done, total=job.total, compiling=self.worker.is_compiling)
                if news != told:
                    tell(told := news)
                await asyncio.wait([job.answer], timeout=_POLL_SECONDS)
            return job.answer.result()

    def close(self) -> None:
        self.worker.close()
