"""Rollups of other shapes than the year of hours, each read while 4 clients insert as fast as they can."""

import subprocess
from dataclasses import dataclass
from typing import Collection, Iterator

from figures import Figure, await_compaction, compared, drop, milliseconds
from rollup_reads import SERIAL, time_of, under_writes
from rollup_writes import create, daily_query, insert_rows
from server import Query, execute

MERGED = "SELECT sum(hits), hll_count(hll_merge_agg(users)) FROM rolled"


@dataclass(frozen=True)
class Shape:
    name: str
    table: str
    keys: str
    read: str
    new_row: str  # of the random number :user


SHAPES = [
    Shape(
        "one of a million groups, with no time key",
        "CREATE TABLE shaped AS SELECT i AS site, i AS user_id FROM generate_series(1, 1000000) AS i",
        "site",
        "SELECT * FROM rolled WHERE site = 77",
        ":user, :user",
    ),
    Shape(
        "ten months of minutes, a tenth of the rows late",
        """CREATE TABLE shaped AS
           SELECT timestamptz '2025-01-01' + i * interval '30 s' AS at, i AS user_id FROM generate_series(1, 1000000) AS i""",
        "date_trunc('minute', at, 'UTC')",
        f"{MERGED} AS r (minute) WHERE minute > '2025-01-17 05:13' AND minute < '2025-11-17 19:07'",
        "timestamptz '2025-12-15' - (:user % 10 = 0)::int * :user * interval '20 s', :user",
    ),
    Shape(
        "1,000 partitions",
        """CREATE TABLE shaped (day date, site int, user_id int) PARTITION BY RANGE (day);
           SELECT format('CREATE TABLE day_%s PARTITION OF shaped FOR VALUES FROM (%L) TO (%L)', i, day, day + 1)
           FROM generate_series(0, 999) AS i, CAST(date '2023-01-01' + i AS date) AS day \\gexec
           INSERT INTO shaped SELECT date '2023-01-01' + i / 1000, i % 20, i FROM generate_series(0, 999999) AS i""",
        "day, site",
        f"{MERGED} WHERE day > '2023-02-11'",
        "'2025-09-01', :user % 20, :user",
    ),
]


def other_shapes(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    for shape in SHAPES:
        execute(
            f"""{shape.table}; ANALYZE shaped;
                CREATE VIEW rolled AS
                SELECT {shape.keys}, count(*) AS hits, hll_agg(user_id) AS users FROM shaped GROUP BY {shape.keys};
                CALL rollup_start('rolled')"""
        )
        await_compaction()
        inserts = f"\\set user random(1, 1000000)\nINSERT INTO shaped VALUES ({shape.new_row})"
        yield under_writes(shape.name, Query(shape.read, SERIAL, 20), inserts, ["--client=4"], rounds, None)
        execute("DROP VIEW rolled")
        drop("shaped")


def held_snapshot(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    create("held")
    read = Query("SELECT sum(hits), hll_merge_agg(users) FROM held_daily", SERIAL, 5)
    with subprocess.Popen(["psql", "-Xq"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as holder:
        assert holder.stdin is not None
        print("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT;", file=holder.stdin, flush=True)
        _, rows = insert_rows("held", 30)
        name = f"a read after {rows:,} inserts under one snapshot"
        yield compared(name, read, "the plain query", Query(daily_query("held"), SERIAL), None, rounds)
        during = time_of(read)
    # Reads wake the worker, which then clears the log.
    for _ in range(20):
        execute(f"{read.sql}; SELECT pg_sleep(0.5)")
    after = time_of(read)
    yield Figure("the same, 10 s after that snapshot's end", milliseconds([after]), "before its end", after / during, None)
    drop("held")
