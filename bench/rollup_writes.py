"""What rollups cost their writers."""

import re
import subprocess
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import Collection, Iterator

from batch_scan import DAY, events
from figures import Figure, await_compaction, drop, in_turns, timed
from server import execute
from speed import ratio_of

COLUMNS = "(at timestamptz, site int, user_id bigint, url text, ms float8)"
SKETCHES = "count(*) AS hits, hll_agg(user_id) AS users, topk_agg(url) AS pages, quantile_agg(ms) AS latency"
PARTITIONED = "PARTITION BY RANGE (at); CREATE TABLE {0}_part PARTITION OF {0} DEFAULT"
LAST_DAY = "timestamptz '2026-04-13 12:00Z'"


def daily_query(table: str, by_site: bool = True) -> str:
    site = ", site" if by_site else ""
    return f"SELECT {DAY} AS day{site}, {SKETCHES} FROM {table} GROUP BY 1{site}"


def create(table: str, rows: int = 0, rolled_up: bool = True) -> None:
    execute(f"SELECT setseed(0); CREATE TABLE {table} {COLUMNS}")
    if rows:
        execute(f"INSERT INTO {table} {events(table, rows).query}; VACUUM ANALYZE {table}")
    if rolled_up:
        execute(f"CREATE VIEW {table}_daily AS {daily_query(table)}; CALL rollup_start('{table}_daily')")


def wal_position() -> int:
    return int(execute("SELECT pg_current_wal_insert_lsn() - '0/0'"))


def insert_rows(table: str, seconds: int) -> tuple[float, int]:
    """One row a transaction from 4 clients, into 20 sites. Their rate, and their number."""
    script = f"""\\set user random(1, 1000000)
        \\set page random_zipfian(1, 1000000, 1.01)
        INSERT INTO {table} VALUES ({LAST_DAY}, :user % 20, :user, '/page/' || :page, :user % 1000 + 1)"""
    command = ["pgbench", "--no-vacuum", "--client=4", "--protocol=prepared", f"--time={seconds}", "--file=-"]
    report = subprocess.run(command, input=script, capture_output=True, text=True, check=True).stdout
    return float(re.findall(r"tps = ([\d.]+)", report)[0]), int(re.findall(r"processed: (\d+)", report)[0])


def six_queries(table: str) -> list[str]:
    hour = "date_trunc('hour', at, 'UTC')"
    return [
        daily_query(table),
        f"SELECT {hour}, site, count(*), avg(ms), max(ms) FROM {table} GROUP BY 1, 2",
        f"SELECT {hour}, hll_agg(user_id) FROM {table} GROUP BY 1",
        f"SELECT {DAY}, topk_agg(url) FROM {table} GROUP BY 1",
        f"SELECT {hour}, site, quantile_agg(ms) FROM {table} WHERE ms > 100 GROUP BY 1, 2",
        f"SELECT site, count(*), theta_agg(user_id) FROM {table} GROUP BY 1",
    ]


def rollups_on(table: str, count: int) -> str:
    views = {f"{table}_{number}": query for number, query in enumerate(six_queries(table)[:count])}
    return ";".join(f"CREATE VIEW {view} AS {query}; CALL rollup_start('{view}')" for view, query in views.items())


@dataclass(frozen=True)
class Upkeep:
    """What one table has to keep current."""

    name: str
    setup: str
    least_share: float | None = None


def inserts_into(layout: str, label: str, tables: dict[str, Upkeep], rounds: int) -> Iterator[Figure]:
    for table, upkeep in {"bare": Upkeep("", ""), **tables}.items():
        execute(f"CREATE TABLE {table} {COLUMNS} {layout.format(table)}; CREATE INDEX ON {table} (at); {upkeep.setup}")
    rates: dict[str, list[float]] = {table: [] for table in ["bare", *tables]}
    wal: dict[str, list[float]] = {table: [] for table in rates}
    for _ in range(min(rounds, 5)):
        for table in rates:
            start = wal_position()
            rate, rows = insert_rows(table, 2)
            await_compaction()
            rates[table].append(rate)
            wal[table].append((wal_position() - start) / rows)
    for table, upkeep in tables.items():
        name = f"single-row inserts, {label}{upkeep.name}"
        share = ratio_of(rates[table], rates["bare"])
        yield Figure(name, f"{median(rates[table]):,.0f} a second", "the bare table's rate", share, upkeep.least_share, True)
    if not layout:
        bare = f"{median(wal['bare']):.0f} on the bare table"
        yield Figure("single-row inserts, one rollup: WAL", "bytes a row", bare, median(wal["one"]), 1024)
    drop(*rates)


def single_rows(extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    ours = {"one": Upkeep("one rollup", rollups_on("one", 1), 0.8), "six": Upkeep("six rollups", rollups_on("six", 6), 0.55)}
    peers = {}
    if "pg_ivm" in extensions:
        immv = "SELECT pgivm.create_immv('immv', 'SELECT site, count(*), sum(ms) FROM by_ivm GROUP BY 1')"
        peers["by_ivm"] = Upkeep("pg_ivm", immv)
    if "timescaledb" in extensions:
        peers["hyper"] = Upkeep(
            "TimescaleDB, not refreshed",
            """SELECT create_hypertable('hyper', 'at');
               CREATE MATERIALIZED VIEW continuous WITH (timescaledb.continuous) AS
               SELECT time_bucket('1 day', at), site, count(*), sum(ms) FROM hyper GROUP BY 1, 2""",
        )
    yield from inserts_into("", "", ours | peers, rounds)
    yield from inserts_into(PARTITIONED, "partitioned, ", ours, rounds)


def copying(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    file = execute("SHOW data_directory").strip() + "/events.tsv"
    execute(f"COPY ({events('copied', 1_000_000).query}) TO '{file}'")

    def copy(layout: str, rows_before: int, query: str | None) -> float:
        execute(f"CREATE TABLE copied {COLUMNS} {layout}; INSERT INTO copied {events('copied', 1000).query} LIMIT {rows_before}")
        if query is not None:
            execute(f"CREATE VIEW copied_daily AS {query}; CALL rollup_start('copied_daily')")
        await_compaction()
        execute("CHECKPOINT")
        ms = timed(f"COPY copied FROM '{file}';")
        drop("copied")
        await_compaction()
        return ms

    for name, layout in [("", ""), (", partitioned", PARTITIONED.format("copied"))]:
        for state, rows_before in [("an empty table", 0), ("one with rows", 1000)]:
            ours, bare = (partial(copy, layout, rows_before, query) for query in (daily_query("copied"), None))
            yield in_turns(f"COPY of a million rows into {state}{name}", ours, "the bare table", bare, 1.3, rounds)


def growing_filter(_extensions: Collection[str], _rounds: int) -> Iterator[Figure]:
    """1,000 statements of 1,000 values into one Bloom filter."""

    def wal_of(statement: str, finish: str = "") -> int:
        start = wal_position()
        batches = [statement.format(f"generate_series({i * 1000 + 1}, {i * 1000 + 1000})") for i in range(1000)]
        execute(";".join([*batches, finish]))
        await_compaction()
        return wal_position() - start

    execute(
        """CREATE TABLE ids (id int); CREATE VIEW seen AS SELECT bloom_agg(id) FROM ids; CALL rollup_start('seen');
           CREATE TABLE by_hand (key int PRIMARY KEY, seen sketch_bloom)"""
    )
    ours = wal_of("INSERT INTO ids SELECT {}", "CALL rollup_compact('seen')")
    upserts = wal_of(
        """INSERT INTO by_hand AS h SELECT 1, bloom_agg(i) FROM {} AS i
           ON CONFLICT (key) DO UPDATE SET seen = h.seen || excluded.seen"""
    )
    yield Figure("a growing Bloom filter: WAL, with the rows'", f"{ours / 1e6:.0f} MB", "upserts", ours / upserts, 0.1)
    drop("ids", "by_hand")
