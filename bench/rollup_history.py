"""What it costs to keep history, and to read it."""

from functools import partial
from typing import Collection, Iterator

from batch_scan import events
from figures import Figure, await_compaction, compared, drop, in_turns, timed
from rollup_reads import ALL_FIVE, COUNT_AND_SUM, SERIAL, create_year, over_range
from rollup_writes import COLUMNS, PARTITIONED, daily_query
from server import Query, execute

COUNTS = "SELECT date_trunc('day', at, 'UTC') AS day, site, count(*), sum(user_id) FROM aging GROUP BY 1, 2"


def time_on_sealed_rows(statement: str, layout: str, rows: int, query: str | None) -> float:
    execute(f"CREATE TABLE aging {COLUMNS} {layout}; INSERT INTO aging TABLE rows_{rows}; VACUUM ANALYZE aging")
    if query is not None:
        execute(f"CREATE VIEW aging_daily AS {query}; CALL rollup_start('aging_daily'); CALL rollup_seal('aging_daily', now())")
    await_compaction()
    execute("CHECKPOINT")
    ms = timed(statement)
    drop("aging")
    execute("DROP TABLE IF EXISTS aging_part")
    await_compaction()
    return ms


def removing_sealed_rows(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    sizes = 1_000_000, 10_000_000
    execute(f"CREATE TABLE rows_{sizes[0]} AS {events('aging', sizes[0]).query}")
    execute(f"CREATE TABLE rows_{sizes[1]} AS SELECT small.* FROM rows_{sizes[0]} AS small, generate_series(1, 10)")
    for name, layout, query in [
        ("", "", daily_query("aging")),
        (", partitioned", PARTITIONED.format("aging"), daily_query("aging")),
        (", only count and sum", "", COUNTS),
    ]:
        ours, bare = (partial(time_on_sealed_rows, "DELETE FROM aging;", layout, sizes[0], one) for one in (query, None))
        yield in_turns(f"deleting a million sealed rows{name}", ours, "the bare table", bare, 2, rounds)

    a_year = """PARTITION BY RANGE (at);
        CREATE TABLE aging_part PARTITION OF aging FOR VALUES FROM ('2026-01-01 00:00+01') TO ('2027-01-01 00:00+01')"""
    dropping, detaching = "DROP TABLE aging_part;", "ALTER TABLE aging DETACH PARTITION aging_part;"
    for name, statement in [("detaching", detaching), ("dropping", dropping)]:
        small, large = (partial(time_on_sealed_rows, statement, a_year, rows, daily_query("aging")) for rows in sizes)
        yield in_turns(f"{name} a sealed partition of 10 million rows", large, "a million in the same groups", small, 1.5, 3)
    yield in_turns("dropping that partition", large, "the bare table", partial(time_on_sealed_rows, dropping, a_year, sizes[1], None), None, 3)
    drop(*(f"rows_{rows}" for rows in sizes))


def reading_history(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    for table in ["live", "gone"]:
        create_year(table, 3_000_000)
    execute("CALL rollup_seal('gone_hourly', '2026-01-01'); TRUNCATE gone; CALL rollup_compact('gone_hourly'); VACUUM ANALYZE")
    await_compaction()
    for name, (columns, _) in [("all five", ALL_FIVE), ("count and sum", COUNT_AND_SUM)]:
        gone, live = (over_range(columns, table) for table in ["gone", "live"])
        yield compared(f"eleven months of history: {name}", gone, "live groups", live, 1.1, rounds)
    gone, live = (Query(f"SELECT max(hits), count(users) FROM {table}_hourly", SERIAL) for table in ["gone", "live"])
    yield compared("every group of history", gone, "live groups", live, 1.1, rounds)
    drop("live", "gone")
