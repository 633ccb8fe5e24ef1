"""Benchmarks the extension beside its peers, on the server that psql connects to."""

import argparse
import re
import shutil
from pathlib import Path

import plots
import server
from accuracy import CARDINALITIES, VALUES, Accuracy, Spread, measure_accuracy, measure_spread
from batch_scan import batch_scan, with_default_settings
from classic import classic_bias, classic_workloads
from duckdb_peer import measure_duckdb
from figures import Figure
from pitfalls import MEMORY_CASES, MemoryCase, slow_paths
from products import COUNTERS, Counter
from range_lengths import plot_range_lengths
from rollups import measure_rollups
from sets import set_bytes, set_workloads
from sliding import sliding_figures
from speed import Result, Tables, measure_all
from theta import theta_bytes, theta_workloads
from topk_distinct import topk_distinct_figures
from workloads import building, lookups, merging, scaling


def table(header: list[str], lines: list[list[str]]) -> str:
    return "\n".join("| " + " | ".join(cells) + " |" for cells in [header, ["---"] * len(header), *lines])


def ratio_text(ratio: float | None) -> str:
    return "" if ratio is None else f"{ratio:.2f}×"


def verdict(result: Result) -> str:
    if min(result.peers.values(), default=1) < 1:
        return "**lost**"
    if result.ratio is None or result.target is None:
        return ""
    return "met" if result.ratio <= result.target else "**missed**"


def speed_table(results: list[Result]) -> str:
    return table(
        ["Work", "ms", "Against", "Ratio", "Target", "", "Peers' time over ours"],
        [
            [
                result.name,
                f"{result.ms:.3g}" if result.ms < 100 else f"{result.ms:,.0f}",
                result.against,
                ratio_text(result.ratio),
                ratio_text(result.target),
                verdict(result),
                ", ".join(f"{name} {ratio:.2f}" for name, ratio in result.peers.items()),
            ]
            for result in results
        ],
    )


def figure_table(title: str, figures: list[Figure]) -> str:
    def cells(figure: Figure) -> list[str]:
        start = [figure.name, figure.measured, figure.against, f"{figure.value:.3g}"]
        if figure.target is None:
            return [*start, "", ""]
        is_met = figure.value >= figure.target if figure.is_floor else figure.value <= figure.target
        return [*start, f"{'≥' if figure.is_floor else '≤'} {figure.target}", "met" if is_met else "**missed**"]

    return table([title, "Measured", "Against", "Figure", "Target", ""], [cells(one) for one in figures])


def memory_table(cases: list[MemoryCase], tables: Tables) -> str:
    lines = []
    for case in cases:
        server.progress(case.name)
        tables.provide(case.tables)
        peak = server.peak_megabytes(case.query)
        met = "met" if peak <= case.megabytes else "**missed**"
        lines.append([case.name, f"{peak:.0f}", str(case.megabytes), met])
    tables.keep_only([])
    return table(["Work", "Peak MB", "Target", ""], lines)


def size_table(accuracies: list[Accuracy]) -> str:
    return table(
        [f"{VALUES:,} values, merged", "log2 size", "Bytes", "RMS error", "Bytes × error²", "Over ours"],
        [
            [
                one.counter.name,
                str(one.size),
                f"{one.bytes:,.0f}",
                f"{one.error:.2%}",
                f"{one.cost:,.0f}",
                f"{one.cost / accuracies[0].cost:.2f}",
            ]
            for one in accuracies
        ],
    )


def theta_bytes_table() -> str:
    return table(
        ["Values in a Theta sketch", "Bytes", "DataSketches", "Ratio", ""],
        [
            [f"{values:,}", f"{ours:,}", f"{theirs:,}", ratio_text(ours / theirs), "met" if ours <= theirs else "**missed**"]
            for values, ours, theirs in theta_bytes()
        ],
    )


def set_bytes_table() -> str:
    def verdict(size: int, target: int | None) -> list[str]:
        return ["", ""] if target is None else [f"{target:,}", "met" if size <= target else "**missed**"]

    return table(
        ["Values in a set", "Bytes", "Target", ""],
        [[name, f"{size:,}", *verdict(size, target)] for name, size, target in set_bytes()],
    )


def classic_bias_table() -> str:
    return table(
        ["Values a register", "Mean error of sketch_classic_hll", "postgresql-hll"],
        [[str(load), f"{ours:+.2%}", f"{theirs:+.2%}"] for load, ours, theirs in classic_bias()],
    )


def coverage_line(spreads: list[Spread]) -> str:
    estimated = [spread.coverage for spread in spreads if spread.high > 0]
    return f"The 95% bounds held {sum(estimated) / len(estimated):.1%} of the time."


def report_accuracy(counters: list[Counter], folder: Path) -> list[str]:
    # 4,000 data sets put bytes × error² within about 2%.
    headline = [measure_accuracy(counter, counter.size, 4000) for counter in counters]
    others = [measure_accuracy(c, c.size + step, 500) for c in counters for step in (-4, -2, 1)]
    plots.plot_error_by_bytes(headline + others, folder / "error-by-bytes.png")
    spreads = [measure_spread(cardinality, 100) for cardinality in CARDINALITIES]
    plots.plot_error_by_cardinality(spreads, folder / "error-by-cardinality.png")
    return [size_table(headline), coverage_line(spreads)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a pattern for workloads, or 'accuracy'")
    parser.add_argument("--rounds", type=int, default=15, help="timed runs of each query")
    parser.add_argument("--output", type=Path, default=Path("build/bench"), help="for the plots")
    parser.add_argument("--default-server", action="store_true", help="what needs such a server")
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)

    versions = server.install()
    extensions = {"sketches", *versions}
    peers = [f"{server.PEERS[name]} {version}" for name, version in versions.items()]
    report = [", ".join(["PostgreSQL " + server.execute("SHOW server_version").strip(), *peers])]
    report += [
        f"{label} is not installed on this server, and was skipped."
        for name, label in server.PEERS.items()
        if name not in versions
    ]

    def is_chosen(name: str) -> bool:
        return re.search(options.only, name) is not None

    tables = Tables(extensions)
    if options.default_server:
        chosen = [one for one in with_default_settings() if is_chosen(one.name)]
        if chosen:
            print("\nOn a server with default settings:\n")
            print(speed_table(list(measure_all(chosen, tables, options.rounds))))
        if figures := list(measure_rollups(is_chosen, extensions, options.rounds)):
            print("\n" + figure_table("Rollups", figures))
        if is_chosen("sliding Count-Min") and (figures := list(sliding_figures(options.rounds))):
            print("\n" + figure_table("Sliding Count-Min", figures))
        if is_chosen("time by range") and shutil.which("duckdb") is not None:
            plot_range_lengths(options.rounds, options.output / "time-by-range.png")
        if is_chosen("top pages by visitors"):
            print("\n" + figure_table("Top pages by visitors", list(topk_distinct_figures())))
        return

    results = []
    if shutil.which("duckdb") is None:
        report.append("DuckDB is not installed (conda-forge: duckdb-cli), and was skipped.")
    elif is_chosen("events: daily rollup, beside DuckDB"):
        results.append(measure_duckdb(tables, min(options.rounds, 7)))
    workloads = [*batch_scan(), *building(), *merging(), *theta_workloads(), *classic_workloads()]
    workloads += [*set_workloads(), *lookups(), *slow_paths(), *scaling()]
    results += measure_all([one for one in workloads if is_chosen(one.name)], tables, options.rounds)
    if results:
        report.append(speed_table(results))
    if "datasketches" in extensions and is_chosen("theta: stored bytes"):
        report.append(theta_bytes_table())
    if is_chosen("set: stored bytes"):
        report.append(set_bytes_table())
    if "hll" in extensions and is_chosen("classic: bias"):
        report.append(classic_bias_table())
    if cases := [case for case in MEMORY_CASES if is_chosen(case.name)]:
        report.append(memory_table(cases, tables))
    if any(result.peers for result in results):
        plots.plot_time_by_workload(results, options.output / "time-by-workload.png")
    if is_chosen("accuracy"):
        report += report_accuracy([c for c in COUNTERS if c.extension in extensions], options.output)
    server.progress("")
    print("\n\n".join(report))


if __name__ == "__main__":
    main()
