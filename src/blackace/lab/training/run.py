"""A training run and its folder: checkpoint, network and learning curve."""

import io
import pickle
import threading
import time
import zipfile
from collections.abc import Iterator, Mapping
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch

from blackace.atomic import write_atomically
from blackace.lab.training.curve import Report, draw_curve
from blackace.lab.training.learner import Learner
from blackace.lab.training.recipe import Recipe, TrainingError
from blackace.lab.training.tables import CASUAL, GREEDY
from blackace.lab.training.trial import player_of, trial
from blackace.models.files import save_network
from blackace.models.format1.model import Network

_FORMAT = 1
_FIXED = (
    "width",
    "blocks",
    "move_width",
    "critic_width",
    "method",
    "optimiser",
    "critic_sees_all",
    "split_features",
)
# Each worker holds its own games and gradients. Past this, cores go to the workers' arithmetic.
_MOST_WORKERS = 4
_TRIAL_SEED = 1


class Run:
    def __init__(self, folder: Path, changes: Mapping[str, Any], device: str | None) -> None:
        self._folder = folder
        self._checkpoint = folder / "checkpoint.pt"
        self.network_file = folder / "network.npz"
        saved = self._read_checkpoint()
        before = Recipe(**saved["recipe"]) if saved else Recipe()
        self.recipe = replace(before, **changes)
        for name in _FIXED if saved else ():
            if getattr(before, name) != getattr(self.recipe, name):
                raise TrainingError(
                    f"The run in {folder} has {name}={getattr(before, name)}, which cannot change."
                    " Choose another folder."
                )
        self._learner = Learner(self.recipe, _device(device))
        self._reports = [Report(**each) for each in saved["reports"]] if saved else []
        self._seconds = saved["seconds"] if saved else 0.0
        if saved:
            self._learner.restore(saved["learner"])
        self._save()

    def describe(self) -> str:
        done, total = self._learner.rounds, self.recipe.rounds
        start = f"Resuming at round {done:,} of {total:,}" if done else f"Training {total:,} rounds"
        return f"{start} on {self._learner.device}, in {self._folder}"

    def train(self, cores: int, interval: float, deals: int) -> Iterator[tuple[int, Report | None]]:
        """Yields the rounds done about once a second, and a report after each checkpoint."""
        workers, stop = min(cores, _MOST_WORKERS), threading.Event()
        torch.set_num_threads(cores // workers)
        earlier, started = self._seconds, time.monotonic()
        reported = started
        with ThreadPoolExecutor(workers) as pool:
            try:
                running = {pool.submit(self._learner.work, each, stop) for each in range(workers)}
                while running:
                    ended, running = wait(running, 1, FIRST_EXCEPTION)
                    for worker in ended:
                        worker.result()
                    self._seconds = earlier + time.monotonic() - started
                    is_due = not running or time.monotonic() - reported >= interval
                    report = self._report(deals) if is_due else None
                    reported = time.monotonic() if is_due else reported
                    yield self._learner.rounds, report
            except KeyboardInterrupt:
                self._save()
                raise
            finally:
                stop.set()

    def _report(self, deals: int) -> Report:
        rounds = self._learner.rounds
        player = player_of(Network(self._learner.arrays()))
        greedy, casual = (trial(player, field, deals, _TRIAL_SEED) for field in (GREEDY, CASUAL))
        results = {
            "greedy": (greedy.points, greedy.margin or 0),
            "casual": (casual.points, casual.margin or 0),
        }
        self._reports.append(Report(rounds, self._seconds, results, dict(self._learner.figures)))
        self._save()
        return self._reports[-1]

    def _save(self) -> None:
        checkpoint = io.BytesIO()
        contents: dict[str, Any] = {
            "format": _FORMAT,
            "recipe": asdict(self.recipe),
            "learner": self._learner.state(),
            "reports": [*map(asdict, self._reports)],
            "seconds": self._seconds,
        }
        if not all(each.isfinite().all() for each in contents["learner"]["pair"].values()):
            raise TrainingError("Training diverged; the last checkpoint is kept. Lower the rate.")
        torch.save(contents, checkpoint)
        try:
            write_atomically(self._checkpoint, checkpoint.getvalue())
            if self._reports:
                save_network(self._learner.arrays(), self.network_file)
                write_atomically(self._folder / "curve.png", draw_curve(self._reports))
        except OSError as error:
            raise TrainingError(f"Cannot write in {self._folder}: {error.strerror}") from None

    def _read_checkpoint(self) -> dict[str, Any] | None:
        if not self._checkpoint.exists():
            if self.network_file.exists():
                raise TrainingError(f"{self.network_file} would be lost. Choose another folder.")
            return None
        try:
            with zipfile.ZipFile(self._checkpoint) as archive:
                if archive.testzip():
                    raise zipfile.BadZipFile
            saved: dict[str, Any] = torch.load(self._checkpoint, "cpu", weights_only=True)
            is_newer = saved["format"] > _FORMAT
        except (OSError, zipfile.BadZipFile, pickle.PickleError, RuntimeError, LookupError):
            raise TrainingError(f"{self._checkpoint} is damaged, or is no checkpoint.") from None
        if is_newer:
            raise TrainingError(f"{self._checkpoint} is from a newer release: upgrade blackace.")
        return saved


def _device(name: str | None) -> torch.device:
    try:
        device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
        torch.zeros(1, device=device).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:
        cause = str(error).splitlines()[0]
        raise TrainingError(f"Cannot use the device {name!r}: {cause}") from None
    return device
