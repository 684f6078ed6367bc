"""Requests that arrive during one trip to the database share the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from blackace.server.store.damage import Damaged

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Batcher(Generic[_Item, _Result]):
    def __init__(
        self,
        trip: Callable[[list[_Item]], Awaitable[Sequence[_Result]]],
        seconds_between_trips: Callable[[], float],
    ) -> None:
        self._trip, self._seconds_between_trips = trip, seconds_between_trips
        self._waiting: list[tuple[_Item, asyncio.Future[_Result]]] = []
        self._running: asyncio.Task[None] | None = None

    def submit(self, item: _Item) -> asyncio.Future[_Result]:
        result = asyncio.get_running_loop().create_future()
        self._waiting.append((item, result))
        if not self._running or self._running.done():
            self._running = asyncio.create_task(self._run())
        return result

    async def finish(self) -> None:
        if self._running:
            await self._running

    async def _run(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)
            await asyncio.sleep(self._seconds_between_trips())

    async def _settle(self, batch: list[tuple[_Item, asyncio.Future[_Result]]]) -> None:
        try:
            answers = await self._trip([item for item, _ in batch])
        except Exception as error:
            if isinstance(error, Damaged) and len(batch) > 1:
                # One damaged table must not fail the others that share its trip.
                await self._settle(batch[: len(batch) // 2])
                await self._settle(batch[len(batch) // 2 :])
                return
            for _, result in batch:
                if not result.cancelled():
                    result.set_exception(error)
        else:
            for (_, result), answer in zip(batch, answers, strict=True):
                if not result.cancelled():
                    result.set_result(answer)
