"""The dashboard of docs/web-analytics.md, on 90 days of 500 sites whose largest has a million rows."""

import re
from pathlib import Path
from statistics import median
from typing import Collection, Iterator

from figures import DEFAULTS, Figure, await_compaction, compared, drop
from rollup_reads import SERIAL
from server import Query, execute, rows, time_in_turns

PAGE = Path(__file__).parent.parent / "docs" / "web-analytics.md"
ROWS = 9_000_000
RANGE = "FROM page_views WHERE at >= '2026-01-02'"


def top(column: str) -> tuple[str, str]:
    return (
        f"SELECT * FROM topk_distinct_items((SELECT topk_distinct_agg({column}, visitor) {RANGE}), 10)",
        f"SELECT {column}, count(DISTINCT visitor) {RANGE} AND {column} IS NOT NULL GROUP BY 1 ORDER BY 2 DESC LIMIT 10",
    )


def unchanged(query: str) -> tuple[str, str]:
    return query, query


# Each panel's query, and the exact one that it replaces.
PANELS = {
    "views": unchanged(f"SELECT count(*) {RANGE}"),
    "views and visitors": unchanged(f"SELECT count(*), count(DISTINCT visitor) {RANGE}"),
    "both by day": unchanged(f"SELECT at::date, count(*), count(DISTINCT visitor) {RANGE} GROUP BY 1 ORDER BY 1"),
    "top pages": top("path"),
    "top referrers": top("referrer"),
    "p75": (
        f"SELECT quantile_at(quantile_agg(load_ms), 0.75) {RANGE}",
        f"SELECT percentile_cont(0.75) WITHIN GROUP (ORDER BY load_ms) {RANGE}",
    ),
}


def create() -> None:
    """The page's own table, rows and rollups, with more rows and visitors."""
    table, load, rollups = re.findall(r"```sql\n(.*?)```", PAGE.read_text(), re.DOTALL)[:3]
    for small, large in [("26 s", f"{90 * 86400 / ROWS} s"), ("299000", str(ROWS - 1)), ("20000", "300000")]:
        assert small in load
        load = load.replace(small, large)
    execute(f"{table} {load} VACUUM page_views; {rollups}")
    await_compaction()


def web_dashboard(_extensions: Collection[str], rounds: int) -> Iterator[Figure]:
    create()
    (size,) = rows("SELECT pg_table_size('page_views') AS table, sum(bytes) AS rollups FROM rollup_status")
    yield Figure("bytes of both rollups", f"{size['rollups'] / 1e6:.0f} MB", "the table without its index", size["rollups"] / size["table"], 1)

    def viewer(site: int) -> str:
        return f"{SERIAL} SET jit = off; SET ROLE dashboard; SET app.site = {site}; SET timezone = 'America/Los_Angeles';"

    on = "SET sketches.enable_rollups = on;"
    for name, (ours, exact) in PANELS.items():
        large = Query(ours, viewer(1) + on), Query(exact, viewer(1))
        yield compared(f"the largest site: {name}", large[0], "exact SQL", large[1], 0.05, min(rounds, 3))
    for site, label in [(50, "the 50th site"), (500, "the smallest site")]:
        for name, (ours, exact) in PANELS.items():
            pair = [Query(ours, DEFAULTS + viewer(site) + on, 5), Query(exact, DEFAULTS + viewer(site), 5)]
            times, others = (median(one) for one in time_in_turns(pair, rounds))
            yield Figure(f"{label}: {name}", f"{times:.3g} ms", "exact SQL, in ms more", times - others, 1)
    drop("page_views")
    execute("DROP FUNCTION draw; DROP ROLE dashboard")
