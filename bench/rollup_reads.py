"""Reads of rollups that tiers and indexes serve. All plans are serial."""

import shutil
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from typing import Collection, Iterator

from duckdb_peer import duckdb_copy, time_duckdb
from figures import Figure, await_compaction, compared, drop, in_turns, timed
from released import has_source, released_database
from server import Query, execute, time_in_turns

SERIAL = "SET max_parallel_workers_per_gather = 0;"
# Both ranges begin and end within a day, so that their ends come from the finest rows.
START, AFTER_A_TENTH, END = "2025-01-17 05:00", "2025-02-19 15:00", "2025-12-17 19:00"

# What to select from the rollup, and in DuckDB from the rows.
COUNT_AND_SUM = "sum(hits), sum(bytes)", "count(*), sum(bytes)"
HLL = "hll_count(hll_merge_agg(users))", "approx_count_distinct(user_id)"
ALL_FIVE = (
    f"""{COUNT_AND_SUM[0]}, {HLL[0]}, topk_total(topk_merge_agg(pages)),
        quantile_at(quantile_merge_agg(latency), 0.99)""",
    f"{COUNT_AND_SUM[1]}, {HLL[1]}, approx_top_k(url, 100), approx_quantile(ms, 0.99)",
)


def create_year(table: str, rows: int, connect: str = "") -> None:
    execute(
        f"""{connect} SELECT setseed(0);
            CREATE TABLE {table} AS
            SELECT timestamptz '2025-01-01 00:00Z' + i::float8 / {rows} * interval '8760 h' AS at,
                   floor(random() * 20)::int AS site, (random() * 1e6)::bigint AS user_id,
                   '/page/' || floor(100000 ^ random())::int AS url, exp(random() * 7) AS ms,
                   (random() * 5000)::int AS bytes
            FROM generate_series(0, {rows - 1}) AS i;
            CREATE INDEX ON {table} (at); VACUUM ANALYZE {table};
            CREATE VIEW {table}_hourly AS
            SELECT date_trunc('hour', at, 'UTC') AS hour, site, count(*) AS hits, sum(bytes) AS bytes,
                   hll_agg(user_id) AS users, topk_agg(url) AS pages, quantile_agg(ms) AS latency
            FROM {table} GROUP BY 1, 2;
            CALL rollup_start('{table}_hourly')"""
    )
    await_compaction()


def over_range(columns: str, table: str = "year", end: str = END, rest: str = "") -> Query:
    return Query(f"SELECT {columns} FROM {table}_hourly WHERE hour >= '{START}Z' AND hour < '{end}Z' {rest}", SERIAL, 5)


def time_of(query: Query) -> float:
    return time_in_turns([query], 1)[0][0]


@contextmanager
def writers(script: str, *options: str) -> Iterator[None]:
    command = ["pgbench", "--no-vacuum", "--protocol=prepared", "--time=3", "--file=-", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as pgbench:
        assert pgbench.stdin is not None
        pgbench.stdin.write(script + ";\n")
        pgbench.stdin.close()
        time.sleep(1.5)  # lets a backlog build up
        yield
    if pgbench.returncode != 0:
        raise subprocess.CalledProcessError(pgbench.returncode, command)
    await_compaction()


def under_writes(name: str, query: Query, script: str, options: list[str], rounds: int, target: float | None = 2) -> Figure:
    def busy() -> float:
        with writers(script, *options):
            return time_of(query)

    return in_turns(name, busy, "the idle time", partial(time_of, query), target, min(rounds, 3))


def beside_last_release(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    if not has_source():
        return

    def start(connect: str) -> float:
        execute(f"{connect} CALL rollup_stop('year_hourly')")
        return timed(f"{connect} CALL rollup_start('year_hourly');")

    with released_database() as old:
        for connect in ("", old):
            create_year("year", 10_000_000, connect)
        yield in_turns("rollup_start with tiers", partial(start, ""), "0.2.0", partial(start, old), 1.5, rounds)
        ours, theirs = (int(execute(f"{connect} SELECT bytes FROM rollup_status")) for connect in ("", old))
        yield Figure("storage with tiers", f"{ours / 1e6:.0f} MB", "0.2.0", ours / theirs, 1.5)
    drop("year")


def ten_times_the_rows(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    create_year("year", 10_000_000)
    create_year("dense", 100_000_000)
    dense, usual = (over_range(ALL_FIVE[0], table) for table in ("dense", "year"))
    yield compared("eleven months, 100 million rows", dense, "10 million", usual, 1.5, rounds)
    drop("year", "dense")


def beside_timescaledb(rounds: int) -> Figure:
    execute(
        """CREATE TABLE hyper (LIKE year); SELECT create_hypertable('hyper', 'at'); INSERT INTO hyper TABLE year;
           CREATE MATERIALIZED VIEW hyper_hourly WITH (timescaledb.continuous, timescaledb.materialized_only = false) AS
           SELECT time_bucket('1 hour', at) AS hour, site, count(*) AS hits, sum(bytes) AS bytes FROM hyper GROUP BY 1, 2;
           VACUUM ANALYZE"""
    )
    ours, theirs = (over_range(COUNT_AND_SUM[0], table) for table in ("year", "hyper"))
    figure = compared("eleven months, count and sum", ours, "a continuous aggregate of TimescaleDB", theirs, 0.5, rounds)
    drop("hyper")
    return figure


def year_of_hours(extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    create_year("year", 10_000_000)
    if shutil.which("duckdb") is not None:
        with duckdb_copy("year", "site, user_id, url, ms, bytes") as database:
            for name, (ours, theirs), target in [
                ("all five aggregates", ALL_FIVE, 0.05), ("HLL", HLL, 0.05), ("count and sum", COUNT_AND_SUM, 0.4)
            ]:
                on_rows = f"""SELECT {theirs} FROM events WHERE "at" >= '{START}' AND "at" < '{END}';"""
                peer = partial(time_duckdb, database, on_rows)
                yield in_turns(f"eleven months, {name}", partial(time_of, over_range(ours)), "DuckDB", peer, target, rounds)

    if "timescaledb" in extensions:
        yield beside_timescaledb(rounds)

    dashboard = over_range(ALL_FIVE[0])
    shorter = over_range(ALL_FIVE[0], end=AFTER_A_TENTH)
    yield compared("eleven months, ten times the range", dashboard, "a tenth", shorter, 2.5, rounds)

    execute("CREATE TABLE plain AS TABLE year_hourly; CREATE INDEX ON plain (hour); VACUUM ANALYZE plain")
    view, plain = (Query(f"SELECT * FROM {name}", SERIAL) for name in ("year_hourly", "plain"))
    yield compared("every row of an hourly rollup", view, "a plain table", plain, 1.5, rounds)
    view, plain = (Query(f"SELECT max(hour) FROM {name}", SERIAL, 100) for name in ("year_hourly", "plain"))
    yield compared("max of the time key", view, "an indexed table", plain, 3, rounds)

    updates = """\\set hours random(0, 8759)
        UPDATE year SET bytes = bytes + 1 WHERE ctid = (
          SELECT ctid FROM year WHERE at >= timestamptz '2025-01-01 00:00Z' + :hours * interval '1 h' ORDER BY at LIMIT 1)"""
    for name, query in [("all five", dashboard), ("count and sum", over_range(COUNT_AND_SUM[0]))]:
        yield under_writes(f"{name}, under 200 scattered updates a second", query, updates, ["--rate=200"], rounds)
    inserts = """\\set user random(1, 1000000)
        \\set hours case when :user % 10 = 0 then random(1, 8759) else 0 end
        INSERT INTO year VALUES (timestamptz '2025-12-31 23:30Z' - :hours * interval '1 h', :user % 20, :user,
                                 '/page/' || :user % 1000, :user % 1000 + 1, 100)"""
    yield under_writes("eleven months, while 4 clients insert", dashboard, inserts, ["--client=4"], rounds)
    deletes = """\\set hours random(0, 8759)
        DELETE FROM year WHERE ctid = (
          SELECT ctid FROM year WHERE site = 3 AND at >= timestamptz '2025-01-01 00:00Z' + :hours * interval '1 h'
          ORDER BY at LIMIT 1)"""
    tenant = over_range(ALL_FIVE[0], rest="AND site = 7")
    yield under_writes("one site, under 200 deletes a second of another's", tenant, deletes, ["--rate=200"], rounds)
    drop("year", "plain")


def by_status(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    """The updates move rows between groups, and the table has no index that could serve one."""
    execute(
        """CREATE TABLE orders AS SELECT i AS id, i % 5 AS status, i % 1000 / 4.0 AS amount FROM generate_series(1, 1000000) AS i;
           CREATE INDEX ON orders (id); VACUUM ANALYZE orders;
           CREATE VIEW by_status AS SELECT status, count(*), sum(amount::numeric(8, 2)) FROM orders GROUP BY 1;
           CALL rollup_start('by_status')"""
    )
    updates = "\\set id random(1, 1000000)\nUPDATE orders SET status = (status + 1) % 5 WHERE id = :id"
    read = Query("TABLE by_status", SERIAL, 3000)
    yield under_writes("five groups, under 200 updates of their key a second", read, updates, ["--rate=200"], rounds, None)
    drop("orders")


def lookups(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    execute("CREATE TABLE keyed AS SELECT i AS id, md5(i::text) AS name FROM generate_series(1, 1000000) AS i")
    execute("CREATE TABLE ten AS SELECT * FROM keyed WHERE id % 100000 = 7; ANALYZE keyed, ten")
    for key, kind, value in [("id", "an integer", "7"), ("name", "a text", "md5('7')")]:
        execute(
            f"""CREATE VIEW by_key AS SELECT {key}, count(*) FROM keyed GROUP BY 1; CALL rollup_start('by_key');
                CREATE TABLE plain AS TABLE by_key; CREATE INDEX ON plain ({key}); VACUUM ANALYZE plain"""
        )
        await_compaction()
        for name, rest in [(f"{kind} key among a million", f"WHERE {key} = {value}"), (f"{kind} key, joined to ten", f"JOIN ten USING ({key})")]:
            view, plain = (Query(f"SELECT * FROM {table} {rest}", SERIAL, 100) for table in ("by_key", "plain"))
            yield compared(name, view, "an indexed table", plain, 3, rounds)
        execute("DROP VIEW by_key; DROP TABLE plain")
    drop("keyed", "ten")
