"""The daily rollup beside DuckDB, on one thread and with its own approximate aggregates."""

import re
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Iterator

from batch_scan import EVENTS, daily
from server import execute, time_in_turns
from speed import Result, Tables, ratio_of

# Days in UTC, which are its fastest.
ROLLUP = """SELECT date_trunc('day', "at"), count(*), approx_count_distinct(user_id),
                   approx_top_k(url, 100), approx_quantile(ms, 0.99) FROM events GROUP BY 1;"""


def duckdb(database: Path, script: str) -> str:
    command = ["duckdb", "-bail", str(database)]
    return subprocess.run(command, input=script, stdout=subprocess.PIPE, text=True, check=True).stdout


@contextmanager
def duckdb_copy(table: str, columns: str) -> Iterator[Path]:
    """A database that has the table as `events`, with its time in UTC."""
    with tempfile.TemporaryDirectory() as folder:
        rows, database = Path(folder, "events.csv"), Path(folder, "events.duckdb")
        execute(f"\\copy (SELECT at AT TIME ZONE 'UTC' AS at, {columns} FROM {table}) TO '{rows}' CSV HEADER")
        duckdb(database, f"CREATE TABLE events AS FROM '{rows}';")
        yield database


def time_duckdb(database: Path, query: str, repeats: int = 1) -> float:
    """After a first run, which loads the table. Its timer shows whole milliseconds, for each line."""
    output = duckdb(database, f"SET threads = 1;\n.mode trash\n{query}\n.timer on\n{query * repeats}\n")
    return 1000 * sum(map(float, re.findall(r"real ([\d.]+)", output))) / repeats


def measure_duckdb(tables: Tables, rounds: int) -> Result:
    tables.provide([EVENTS])
    with duckdb_copy(EVENTS.name, "site, user_id, url, ms") as database:
        query = replace(daily(EVENTS), most_rounds=None)
        turns = [(time_in_turns([query], 2)[0][1], time_duckdb(database, ROLLUP)) for _ in range(rounds)]
    ours, theirs = [[turn[side] for turn in turns] for side in (0, 1)]
    ratio = ratio_of(ours, theirs)
    return Result("events: daily rollup, beside DuckDB", median(ours), "DuckDB", ratio, 0.6, {"DuckDB": 1 / ratio})
