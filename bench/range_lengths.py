"""The README's picture: the time of one query against the length of its range."""

from pathlib import Path
from statistics import median

import plots
from duckdb_peer import duckdb_copy, time_duckdb
from figures import DEFAULTS, drop
from rollup_queries import ON, START, TOTALS
from rollup_reads import SERIAL, create_year
from server import Query, time_in_turns

HOURS = {"1 hour": 1, "6 hours": 6, "1 day": 24, "1 week": 168, "1 month": 720, "3 months": 2160, "11 months": 8030}


def plot_range_lengths(rounds: int, path: Path) -> None:
    create_year("year", 10_000_000)
    times: dict[str, list[float]] = {"PostgreSQL's table, with an index": [], "DuckDB": [], "the same SQL, with a rollup": []}
    with duckdb_copy("year", "bytes") as database:
        for hours in HOURS.values():
            in_range = f""""at" >= '{START}' AND "at" < timestamp '{START}' + interval '{hours} hours'"""
            setup = f"{DEFAULTS} {SERIAL} SET timezone = 'UTC';"
            queries = [Query(f"SELECT {TOTALS} FROM year WHERE {in_range}", setup + more) for more in ("", ON)]
            table, rollup = time_in_turns(queries, rounds)
            query = f"SELECT {TOTALS} FROM events WHERE {in_range};"
            duckdb = [time_duckdb(database, query, repeats=50) for _ in range(min(rounds, 3))]
            for line, own in zip(times.values(), (table, duckdb, rollup)):
                line.append(median(own))
    drop("year")
    plots.plot_time_by_range(HOURS, times, path)
