"""How a run has gone: its reports, as text, as JSON lines and as a picture."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter


@dataclass(frozen=True)
class Report:
    rounds: int
    seconds: float
    results: dict[str, tuple[float, float]]
    """Points a round against each field, and their margin."""
    figures: dict[str, float]

    def __str__(self) -> str:
        results = (f"{name} {p:+.3f} ± {margin:.3f}" for name, (p, margin) in self.results.items())
        figures = (f"{name.replace('_', ' ')} {value:.3f}" for name, value in self.figures.items())
        time = timedelta(seconds=round(self.seconds))
        return "  ".join((f"{time} {self.rounds:>11,} rounds", *results, *figures))


def metrics_lines(reports: Sequence[Report]) -> bytes:
    lines = (
        {
            "rounds": report.rounds,
            "seconds": round(report.seconds, 1),
            "against": {
                name: {"points": points, "margin": margin}
                for name, (points, margin) in report.results.items()
            },
            **report.figures,
        }
        for report in reports
    )
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def draw_curve(reports: Sequence[Report]) -> bytes:
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    for field in reports[-1].results:
        measured = [
            (each.rounds, *each.results[field]) for each in reports if field in each.results
        ]
        rounds, points, margins = zip(*measured, strict=True)
        axes.errorbar(rounds, points, margins, marker=".", elinewidth=0.6, label=f"against {field}")
    axes.set(xlabel="Rounds of training", ylabel="Points a round, with 95% margins", xlim=(0, None))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.grid(alpha=0.3)
    axes.legend()
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
