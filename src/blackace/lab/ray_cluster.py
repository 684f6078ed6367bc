"""Running tasks on a Ray cluster. Ray schedules them, and runs again any whose worker is lost."""

import copy
import logging
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import islice
from typing import Any, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
_RETRIES = 10
_TASKS_AHEAD_OF_A_CORE = 8


class ClusterError(Exception):
    """The cluster cannot be reached, or has lost a task too often."""


class RayCluster:
    """Made by `ray_cluster`."""

    def __init__(self, ray: Any) -> None:
        self._ray, self._run = ray, ray.remote(max_retries=_RETRIES)(_run)
        self.cores = max(1, int(ray.cluster_resources().get("CPU", 1)))

    def mapping(
        self, function: Callable[[_Task], _Result]
    ) -> Callable[[Iterable[_Task]], Iterator[_Result]]:
        """Like `Executor.map`: the tasks begin at once, and the results come in their order.

        `function` is sent to each machine once.
        """
        shared = self._ray.put(function)

        def each(tasks: Iterable[_Task]) -> Iterator[_Result]:
            coming = (self._run.remote(shared, task) for task in tasks)
            return self._results(deque(islice(coming, _TASKS_AHEAD_OF_A_CORE * self.cores)), coming)

        return each

    def _results(self, running: deque[Any], coming: Iterator[Any]) -> Iterator[Any]:
        while running:
            try:
                result = self._ray.get(running.popleft())
            except self._ray.exceptions.RayTaskError as error:
                raise error.cause from error
            except self._ray.exceptions.RayError as error:
                raise ClusterError(f"The Ray cluster failed: {error}") from None
            running.extend(islice(coming, 1))
            # Ray's arrays are read-only, and PyTorch wants its own.
            yield copy.deepcopy(result)


@contextmanager
def ray_cluster(address: str | None) -> Iterator[RayCluster | None]:
    """Joins a running cluster, whose machines must have this package. No address gives None."""
    if address is None:
        yield None
        return
    if not find_spec("ray"):
        raise ClusterError("--ray needs Ray: pip install ray")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    import ray

    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, ValueError, RuntimeError) as error:
        raise ClusterError(f"Cannot join a Ray cluster at {address!r}: {error}") from None
    try:
        yield RayCluster(ray)
    finally:
        ray.shutdown()


def _run(function: Callable[[_Task], _Result], task: _Task) -> _Result:
    return function(task)
