"""The benchmark's pictures."""

from pathlib import Path
from typing import Any

import matplotlib.figure

from accuracy import Accuracy, Spread
from speed import Result

OURS = "#0b62a4"
COLOURS = {
    "sketches": OURS,
    "postgresql-hll": "#e08214",
    "DataSketches HLL": "#5aae61",
    "DataSketches CPC": "#9970ab",
}


def new_plot(height: float = 4) -> Any:
    axes = matplotlib.figure.Figure(figsize=(8, height), layout="constrained").subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def save(axes: Any, path: Path) -> None:
    axes.figure.savefig(path, dpi=110, metadata={"Software": None})


def plot_error_by_cardinality(spreads: list[Spread], path: Path) -> None:
    axes = new_plot()
    sizes = [spread.cardinality for spread in spreads]
    lows, highs = [100 * s.low for s in spreads], [100 * s.high for s in spreads]
    axes.fill_between(sizes, lows, highs, color=OURS, alpha=0.15, lw=0, label="95% bounds")
    points = [(spread.cardinality, 100 * error) for spread in spreads for error in spread.errors]
    axes.scatter(*zip(*points), s=5, color=OURS, alpha=0.35, lw=0, label="one data set")
    axes.set(
        xscale="log",
        xlabel="distinct values",
        ylabel="error of hll_count, %",
        title="Error against cardinality, at the default precision",
    )
    axes.legend(loc="upper left", frameon=False, markerscale=2)
    save(axes, path)


def plot_error_by_bytes(accuracies: list[Accuracy], path: Path) -> None:
    axes = new_plot()
    for name, colour in COLOURS.items():
        points = [(a.bytes, 100 * a.error) for a in accuracies if a.counter.name == name]
        if points:
            axes.plot(*zip(*sorted(points)), "o-", color=colour, label=name)
    axes.set(
        xscale="log",
        yscale="log",
        xlabel="stored bytes",
        ylabel="RMS error, %",
        title="Error against size, once merged (lower left is better)",
    )
    sizes: list[float] = [200, 500, 1000, 2000, 5000, 10000]
    for axis, ticks in [(axes.xaxis, sizes), (axes.yaxis, [0.5, 1, 2, 4])]:
        axis.set_ticks(ticks, [f"{tick:,}" for tick in ticks])
        axis.set_ticks([], minor=True)
    axes.legend(frameon=False)
    save(axes, path)


def plot_time_by_workload(results: list[Result], path: Path) -> None:
    rivals = [
        (result, min((ratio, name) for name, ratio in result.peers.items()))
        for result in results
        if result.peers
    ]
    axes = new_plot(1 + 0.42 * len(rivals))
    for row, (result, (ratio, name)) in enumerate(rivals):
        for offset, ms, label, colour in [
            (-0.2, result.ms, "sketches", OURS),
            (0.2, result.ms * ratio, name, "#b0b0b0"),
        ]:
            bar = axes.barh(row + offset, ms, height=0.38, color=colour)
            axes.bar_label(bar, [f"{ms:,.{int(ms < 10)}f}  {label}"], padding=3, fontsize=7.5)
    axes.set_yticks(range(len(rivals)), [result.name for result, _ in rivals], fontsize=8.5)
    axes.set(xscale="log", xlabel="milliseconds", title="Time beside the fastest peer")
    axes.set_xlim(right=axes.get_xlim()[1] * 30)
    axes.set_ylim(len(rivals) - 0.4, -0.6)
    save(axes, path)


def plot_time_by_range(hours: dict[str, int], times: dict[str, list[float]], path: Path) -> None:
    axes = new_plot(3.2)
    for (name, line), colour in zip(times.items(), ["#777777", "#e08214", OURS]):
        axes.plot(list(hours.values()), line, "o-", color=colour, label=name)
    axes.set(
        xscale="log",
        yscale="log",
        xlabel="length of the range",
        ylabel="ms",
        title="count, sum and avg over 10 million rows of a year, on one core",
    )
    axes.xaxis.set_ticks(list(hours.values()), list(hours))
    ticks = [0.1, 1, 10, 100, 1000]
    axes.yaxis.set_ticks(ticks, [f"{tick:,}" for tick in ticks])
    axes.minorticks_off()
    axes.legend(frameon=False)
    save(axes, path)
