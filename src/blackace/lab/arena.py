"""Bots against bots on duplicate deals: the same cards in every seating, so luck cancels."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import permutations
from multiprocessing import get_context, util
from pathlib import Path
from random import Random
from signal import SIG_IGN, SIGINT, signal

from blackace.bots.base import Bot
from blackace.bots.outside import DEFAULT_PATIENCE
from blackace.bots.registry import open_bot
from blackace.lab.standings import SeatResult
from blackace.records.files import save_record
from blackace.records.record import Record
from blackace.rules.house import STANDARD, Rules
from blackace.rules.match import Match

_DEALS_PER_TASK = 10

DealResults = list[SeatResult]


@dataclass(frozen=True)
class Contest:
    bots: tuple[str, ...]
    """A challenger and a field, or three bots."""
    deals: int
    seed: int
    rounds: int = 1
    rules: Rules = STANDARD
    records: Path | None = None
    patience: float = DEFAULT_PATIENCE

    @property
    def seatings(self) -> list[tuple[int, ...]]:
        """Which entry of `bots` sits in each seat."""
        if len(self.bots) == 2:
            return [(0, 1, 1), (1, 0, 1), (1, 1, 0)]
        return list(permutations(range(3)))


def run_contest(contest: Contest, workers: int) -> Iterator[DealResults]:
    """Each deal's results as they come in. They do not depend on the number of workers."""
    tasks = [
        range(start, min(start + _DEALS_PER_TASK, contest.deals))
        for start in range(0, contest.deals, _DEALS_PER_TASK)
    ]
    workers = min(workers, len(tasks))
    if workers == 1:
        with ExitStack() as stack:
            bots = _open_bots(contest, stack)
            yield from (_play_deal(contest, bots, deal) for deal in range(contest.deals))
        return

    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal, (SIGINT, SIG_IGN))
    try:
        for done in as_completed([pool.submit(_work, contest, task) for task in tasks]):
            yield from done.result()
    finally:
        pool.shutdown(cancel_futures=True)


def play_match(bots: list[Bot], rules: Rules, rounds: int, deals: Random, rng: Random) -> Match:
    match = Match(rules)
    for _ in range(rounds):
        match = match.deal(deals)
        while (seat := match.current.turn) is not None:
            match = match.act(seat, bots[seat](match.current.view(seat), rng))
    return match


def _play_deal(contest: Contest, bots: Mapping[str, Bot], deal: int) -> DealResults:
    results = []
    for number, seating in enumerate(contest.seatings):
        names = tuple(contest.bots[entry] for entry in seating)
        match = play_match(
            [bots[name] for name in names],
            contest.rules,
            contest.rounds,
            deals=Random(f"deal {contest.seed} {deal}"),
            rng=Random(f"bots {contest.seed} {deal} {number}"),
        )
        if contest.records:
            path = contest.records / f"deal-{deal + 1:05}-seating-{number + 1}.toml"
            save_record(Record(names, match), path)
        results += [
            SeatResult(entry, seat == outcome.holder, outcome.points[seat])
            for played in match.rounds
            if (outcome := played.outcome)
            for seat, entry in enumerate(seating)
        ]
    return results


def _open_bots(contest: Contest, stack: ExitStack) -> dict[str, Bot]:
    names = dict.fromkeys(contest.bots)
    return {name: stack.enter_context(open_bot(name, contest.patience)) for name in names}


# A worker keeps its bots between tasks, since an outside program may be slow to start.
_worker_bots: dict[str, Bot] = {}
_worker_failure: list[Exception] = []


def _work(contest: Contest, deals: range) -> list[DealResults]:
    if _worker_failure:
        # Tasks already queued would each wait out a hung bot again.
        raise _worker_failure[0]
    try:
        if not _worker_bots:
            stack = ExitStack()
            util.Finalize(None, stack.close, exitpriority=0)
            _worker_bots.update(_open_bots(contest, stack))
        return [_play_deal(contest, _worker_bots, deal) for deal in deals]
    except Exception as failure:
        _worker_failure.append(failure)
        raise
