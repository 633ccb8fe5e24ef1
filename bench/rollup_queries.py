"""Queries on the table, with sketches.enable_rollups on against off. All plans are serial."""

import shutil
from dataclasses import replace
from functools import partial
from statistics import median
from typing import Collection, Iterator

from duckdb_peer import duckdb_copy, time_duckdb
from figures import Figure, await_compaction, compared, drop, in_turns, timed
from rollup_reads import SERIAL, create_year, time_of
from server import Query, execute, time_in_turns

ON = "SET sketches.enable_rollups = on;"
# Both ends lie within an hour.
START, END = "2025-01-17 05:23:11", "2025-12-17 19:41:07"
IN_RANGE = f"at >= '{START}Z' AND at < '{END}Z'"
TOTALS = "count(*), sum(bytes), avg(bytes)"


def on_and_off(name: str, sql: str, target: float | None, rounds: int, setup: str = "", repeats: int = 1) -> Figure:
    off = Query(sql, SERIAL + "SET timezone = 'UTC';" + setup, repeats)
    return compared(name, replace(off, setup=off.setup + ON), "the table", off, target, rounds)


def plain_queries(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    create_year("year", 10_000_000)
    execute("CREATE TABLE sites AS SELECT id, id % 3 AS plan FROM generate_series(0, 19) AS id; ANALYZE sites")
    in_all = f"SELECT {TOTALS} FROM year WHERE {IN_RANGE}"

    def by(bucket: str) -> str:
        return f"SELECT {bucket}, {TOTALS} FROM year WHERE {IN_RANGE} GROUP BY 1 ORDER BY 1"

    days = by("at::date")
    estimates = "count(DISTINCT user_id), percentile_cont(0.99) WITHIN GROUP (ORDER BY ms)"
    for name, sql, target, setup in [
        ("in all", in_all, 0.01, ""),
        ("by month", by("date_trunc('month', at)"), 0.01, ""),
        ("by day", days, 0.02, ""),
        ("by day in New York", days, 0.1, "SET timezone = 'America/New_York';"),
        ("by day in Kolkata", days, None, "SET timezone = 'Asia/Kolkata';"),
        ("by Grafana's hours", by("floor(extract(epoch FROM at) / 3600) * 3600"), None, ""),
        ("by a joined column", f"SELECT plan, {TOTALS} FROM year JOIN sites ON id = site WHERE {IN_RANGE} GROUP BY 1", 0.02, ""),
        ("estimated", f"SELECT {estimates} FROM year WHERE {IN_RANGE}", 0.005, "SET sketches.approximate = on;"),
    ]:
        yield on_and_off(f"eleven months {name}", sql, target, min(rounds, 3), setup)

    if shutil.which("duckdb") is not None:
        with duckdb_copy("year", "bytes") as database:
            peer = partial(time_duckdb, database, f"""SELECT {TOTALS} FROM events WHERE "at" >= '{START}' AND "at" < '{END}';""")
            yield in_turns("eleven months in all", partial(time_of, Query(in_all, SERIAL + ON, 5)), "DuckDB", peer, 0.4, rounds)

    def since(length: str) -> str:
        return f"FROM year WHERE at >= '{START}Z' AND at < timestamptz '{START}Z' + interval '{length}'"

    for length, repeats in [("1 minute", 200), ("2 hours", 50), ("8 hours", 20), ("1 day", 10), ("7 days", 2)]:
        yield on_and_off(f"a range of {length}", f"SELECT {TOTALS} {since(length)}", 1.2, rounds, repeats=repeats)
    for length, repeats in [("8 hours", 20), ("7 days", 2)]:
        sql = f"SELECT date_trunc('minute', at), {TOTALS} {since(length)} GROUP BY 1"
        yield on_and_off(f"{length} by minute, which no bucket fits", sql, 1.2, rounds, repeats=repeats)
    prepare = f"DEALLOCATE ALL; PREPARE ranged AS SELECT {TOTALS} FROM year WHERE at >= $1 AND at < $2;"
    for mode, target in [("auto", 1.2), ("force_generic_plan", None)]:
        setup = f"{prepare} SET plan_cache_mode = {mode};"
        yield on_and_off(f"a prepared range of 1 minute, {mode}", f"EXECUTE ranged('{START}Z', '2025-01-17 05:24:11Z')", target, rounds, setup, 200)

    execute("DROP INDEX year_at_idx")
    yield on_and_off("eleven months by day, with no index", days, 1.2, min(rounds, 3))
    yield on_and_off("one day, with no index", f"SELECT {TOTALS} {since('1 day')}", 1.2, min(rounds, 3))
    # Each new site is named for its number of rows. The default sample would often miss the smallest, and the planner would then expect one row.
    tenants = [300, 3000, 30000]
    execute(
        f"""INSERT INTO year SELECT timestamptz '2025-01-01' + i::float8 / site * interval '365 days', site, i, '', 1, 1
            FROM unnest(ARRAY{tenants}) AS site, generate_series(0, site - 1) AS i;
            CREATE INDEX ON year (site, at); ALTER TABLE year ALTER site SET STATISTICS 2000; VACUUM ANALYZE year"""
    )
    await_compaction()
    for site in tenants:
        sql = f"SELECT at::date, {TOTALS} FROM year WHERE site = {site} AND {IN_RANGE} GROUP BY 1"
        yield on_and_off(f"a tenant with {site:,} rows, by day", sql, 1.2, rounds, repeats=20)

    execute("CREATE TABLE sparse AS SELECT at, user_id, bytes FROM year LIMIT 1000000; CREATE INDEX ON sparse (at); VACUUM ANALYZE sparse")
    for name, keys in [("each row", "user_id"), ("two rows", "user_id % 700"), ("five rows", "user_id % 230")]:
        execute(
            f"""CREATE VIEW by_user AS SELECT date_trunc('hour', at, 'UTC'), {keys} AS key, {TOTALS} FROM sparse GROUP BY 1, 2;
                CALL rollup_start('by_user')"""
        )
        await_compaction()
        sql = f"SELECT date_trunc('hour', at), {TOTALS} FROM sparse GROUP BY 1"
        yield on_and_off(f"a rollup with a group for {name}", sql, 1.2, rounds)
        execute("DROP VIEW by_user")
    drop("year", "sites", "sparse")


def distinct_counts(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    for type_, millions, target in [("bigint", 1, 0.02), ("uuid", 1, 0.1), ("uuid", 5, None)]:
        user = f"(random() * {millions}e6)::bigint"
        value = user if type_ == "bigint" else f"md5({user}::text)::uuid"
        execute(
            f"""SELECT setseed(0);
                CREATE TABLE logins AS
                SELECT timestamptz '2025-01-01 00:00Z' + i / 1e7::float8 * interval '8760 h' AS at,
                       floor(random() * 20)::int AS site, {value} AS user_id
                FROM generate_series(0, 9999999) AS i;
                CREATE INDEX ON logins (at); VACUUM ANALYZE logins;
                CREATE VIEW logins_hourly AS
                SELECT date_trunc('hour', at, 'UTC'), site, count(DISTINCT user_id) FROM logins GROUP BY 1, 2;
                CALL rollup_start('logins_hourly')"""
        )
        await_compaction()
        count = f"count(DISTINCT user_id) FROM logins WHERE {IN_RANGE}"
        name = f"count(DISTINCT) of {millions} million {type_}s over eleven months"
        yield on_and_off(name, f"SELECT {count}", target, min(rounds, 3))
        yield on_and_off(f"{name}, by day", f"SELECT at::date, {count} GROUP BY 1", None, min(rounds, 3))
        drop("logins")


def planning(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    tables = [f"table_{number}" for number in range(20)]
    keys = ", ".join(f"key_{number} int" for number in range(10))
    execute("".join(f"CREATE TABLE {table} (at timestamptz, {keys}, bytes int, other int);" for table in tables + ["bare"]))
    execute("".join(f"INSERT INTO {table} (at) SELECT now() FROM generate_series(1, 100000); ANALYZE {table};" for table in [tables[0], "bare"]))
    for table in tables:
        execute(
            "".join(
                f"""CREATE VIEW {table}_{key} AS SELECT date_trunc('hour', at, 'UTC'), key_{key}, count(*), sum(bytes) FROM {table} GROUP BY 1, 2;
                    CALL rollup_start('{table}_{key}');"""
                for key in range(10)
            )
        )
    await_compaction()
    for name, sql in [
        ("by a column that is no key", "SELECT other, count(*) FROM {} WHERE at > '2025-01-01' GROUP BY 1"),
        ("of an aggregate that none has", "SELECT at::date, max(bytes) FROM {} WHERE at > '2025-01-01' GROUP BY 1"),
        ("with no aggregate", "SELECT * FROM {} WHERE at > '2025-01-01'"),
    ]:
        ours, bare = (Query("EXPLAIN (COSTS off) " + sql.format(table), ON, 500) for table in (tables[0], "bare"))
        times, others = time_in_turns([ours, bare], max(rounds, 2))
        added = median(times) - median(others)
        yield Figure(f"planning a query {name}, with 10 of 200 rollups on its table", f"{1000 * added:.0f} µs more", "none, in µs", 1000 * added, 20)
    first, bare_first = (partial(timed, f"LOAD 'sketches'; {ON} EXPLAIN SELECT max(bytes) FROM {table};") for table in (tables[0], "bare"))
    yield in_turns("the first such query of a connection", first, "none", bare_first, None, rounds)
    drop(*tables, "bare")
