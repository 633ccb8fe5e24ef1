"""Managed rollups: what readers get, and the list of all measurements."""

from functools import partial
from statistics import median
from typing import Callable, Collection, Iterator

from figures import Figure, await_compaction, compared, drop, in_turns, timed
from rollup_history import reading_history, removing_sealed_rows
from rollup_queries import distinct_counts, plain_queries, planning
from rollup_reads import beside_last_release, by_status, lookups, ten_times_the_rows, year_of_hours
from rollup_shapes import held_snapshot, other_shapes
from rollup_writes import copying, create, daily_query, growing_filter, insert_rows, single_rows
from server import Query, execute, progress, time_in_turns
from speed import ratio_of
from web_analytics import web_dashboard


def dashboard(view: str, rest: str = "") -> Query:
    return Query(
        f"""SELECT sum(hits), hll_count(hll_merge_agg(users)), topk_total(topk_merge_agg(pages)),
                   quantile_at(quantile_merge_agg(latency), 0.99)
            FROM {view} WHERE day >= '2026-03-15 00:00+01' {rest}"""
    )


def reading(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    create("base", 5_000_000)
    execute("CREATE TABLE plain AS TABLE base_daily; CREATE INDEX ON plain (day, site); ANALYZE plain")
    for name, rest in [("", ""), (", one site", "AND site = 7")]:
        times, others = [], []
        for _ in range(min(rounds, 5)):
            insert_rows("base", 2)
            (ours,), (other,) = time_in_turns([dashboard("base_daily", rest), dashboard("plain", rest)], 1)
            times.append(ours)
            others.append(other)
        name = f"a dashboard over 30 days{name}, right after heavy writes"
        yield Figure(name, f"{median(times):.1f} ms", "a plain table", ratio_of(times, others), 3)
    await_compaction()

    # The copies fill the same sketches, so only the source is larger.
    create("small", 500_000)
    create("tenfold", rolled_up=False)
    execute(
        f"""INSERT INTO tenfold SELECT small.* FROM small, generate_series(1, 10); VACUUM ANALYZE tenfold;
            CREATE VIEW tenfold_daily AS {daily_query('tenfold')}; CALL rollup_start('tenfold_daily')"""
    )
    small = dashboard("small_daily")
    yield compared("the same, ten times the rows", dashboard("tenfold_daily"), "a tenth", small, 1.5, rounds)
    execute(
        """TRUNCATE tenfold;
           INSERT INTO tenfold SELECT at - i * interval '31 days', site, user_id, url, ms
           FROM generate_series(9, 0, -1) AS i, small;
           CALL rollup_seal('tenfold_daily', '2025-11-01'); DELETE FROM tenfold WHERE at < '2025-11-01';
           CALL rollup_compact('tenfold_daily'); VACUUM ANALYZE"""
    )
    yield compared("the same, ten times the history", dashboard("tenfold_daily"), "a tenth", small, 1.5, rounds)

    execute("CREATE INDEX ON base (at); ANALYZE base")
    day = "at >= '2026-03-20 00:00+01' AND at < '2026-03-21 00:00+01'"
    # It is not committed, so the group stays stale.
    delete = f"DELETE FROM base WHERE ctid = (SELECT ctid FROM base WHERE {day} LIMIT 1);"
    read = Query("SELECT * FROM base_daily WHERE day = '2026-03-20 00:00+01'", delete)
    aggregate = Query(daily_query(f"base WHERE {day}"))
    yield compared("a read after deleting one old row", read, "aggregating that day", aggregate, 3, rounds)

    drop("base", "plain", "small", "tenfold")


def unrelated_ddl(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    statement = """DO 'BEGIN FOR i IN 1 .. 1000 LOOP
        CREATE TEMP TABLE scratch (x int); COMMIT; DROP TABLE scratch; COMMIT; END LOOP; END';"""
    create("watched", rolled_up=False)
    views = [f"watched_{i}" for i in range(200)]
    execute(";".join(f"CREATE VIEW {view} AS {daily_query('watched')}" for view in views))

    def with_rollups() -> float:
        execute(";".join(f"CALL rollup_start('{view}')" for view in views))
        time = timed(statement)
        execute(";".join(f"CALL rollup_stop('{view}')" for view in views))
        return time

    name = "creating and dropping 1,000 temporary tables beside 200 rollups"
    yield in_turns(name, with_rollups, "none", partial(timed, statement), 1.3, rounds)
    drop("watched")


def measure_rollups(is_chosen: Callable[[str], bool], extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    reads = (reading, year_of_hours, ten_times_the_rows, by_status, lookups, plain_queries, distinct_counts, web_dashboard, planning, other_shapes, held_snapshot)
    for part in (single_rows, copying, *reads, removing_sealed_rows, reading_history, beside_last_release, growing_filter, unrelated_ddl):
        name = f"rollups: {part.__name__.replace('_', ' ')}"
        if is_chosen(name):
            progress(name)
            for figure in part(extensions, rounds):
                progress(f"{figure.value:.3g}: {figure.measured}: {figure.name}")
                yield figure
