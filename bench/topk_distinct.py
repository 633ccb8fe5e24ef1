"""sketch_topk_distinct beside count(DISTINCT) by page: building, reading a rollup, accuracy and size."""

from typing import Iterator

from figures import Figure, await_compaction, compared, drop
from rollup_reads import SERIAL
from server import Query, execute, rows

ROWS = 10_000_000
HOURS = 720
# Without JIT and with room for its sort, the exact query is as fast as it gets.
FAIR = SERIAL + "SET jit = off; SET work_mem = '1GB';"
EXACT_ROUNDS = 3


def create_visits(table: str, count: int, site: str, pages: int, visitors: int) -> None:
    """A month of visits to Zipf pages, and an hourly rollup of them."""
    execute(
        f"""SELECT setseed(0);
            CREATE TABLE {table} AS
            SELECT timestamptz '2025-04-01 00:00Z' + i::float8 / {count} * interval '{HOURS} h' AS at, {site} AS site,
                   page_id, '/page/' || page_id AS page, (random() * {visitors})::bigint AS visitor
            FROM (SELECT i, floor({pages + 1} ^ random())::int AS page_id FROM generate_series(0, {count - 1}) AS i) AS drawn;
            CREATE INDEX ON {table} (at); VACUUM ANALYZE {table};
            CREATE VIEW {table}_hourly AS
            SELECT date_trunc('hour', at, 'UTC') AS hour, site, topk_distinct_agg(page, visitor) AS pages
            FROM {table} GROUP BY 1, 2;
            CALL rollup_start('{table}_hourly'); CALL rollup_compact('{table}_hourly');
            CREATE TABLE {table}_plain AS TABLE {table}_hourly"""
    )
    await_compaction()


def top_ten(sketch: str, rest: str) -> str:
    return f"SELECT * FROM topk_distinct_items((SELECT {sketch} {rest}), 10)"


def exact_top_ten(page: str, rest: str) -> str:
    return f"SELECT {page} AS value, count(DISTINCT visitor) AS truth {rest} GROUP BY 1 ORDER BY 2 DESC LIMIT 10"


def against_exact(name: str, ours: str, exact: str, target: float | None) -> Figure:
    return compared(f"top pages: {name}", Query(ours, FAIR), "count(DISTINCT)", Query(exact, FAIR), target, EXACT_ROUNDS)


def accuracy() -> Iterator[Figure]:
    (merged,) = rows(
        f"""WITH month AS (SELECT topk_distinct_merge_agg(pages) AS s FROM visits_plain),
                 exact AS ({exact_top_ten("page", "FROM visits")})
            SELECT count(*) AS found, max(abs(count - truth)::float8 / truth) AS error, max(length(s::bytea)) AS bytes
            FROM month, topk_distinct_items(s, 10) JOIN exact USING (value)"""
    )
    name = f"top pages: merged from {HOURS} hours"
    yield Figure(f"{name}, right of ten", str(merged["found"]), "", merged["found"], 9, is_floor=True)
    yield Figure(f"{name}, largest error", f"{merged['error']:.1%}", "", merged["error"], 0.05)
    yield Figure(f"{name}, kB", f"{merged['bytes']:,} bytes", "", merged["bytes"] / 1000, 200)


def large_site() -> Iterator[Figure]:
    create_visits("visits", ROWS, "0", 100_000, 1_000_000)
    yield from accuracy()
    for page, label in [("page", "text"), ("page_id", "integer")]:
        ours = top_ten(f"topk_distinct_agg({page}, visitor)", "FROM visits")
        yield against_exact(f"build, {label} pages", ours, exact_top_ten(page, "FROM visits"), 0.15)

    merge = "topk_distinct_merge_agg(pages)"
    exact = exact_top_ten("page", "FROM visits")
    yield against_exact("a month from a rollup", top_ten(merge, "FROM visits_hourly"), exact, 0.01)
    span = ">= '2025-04-01 05:00Z' AND {0} < '2025-04-30 19:00Z'"
    yield against_exact(
        "a month less ten hours from a rollup",
        top_ten(merge, "FROM visits_hourly WHERE hour " + span.format("hour")),
        exact_top_ten("page", "FROM visits WHERE at " + span.format("at")),
        0.01,
    )
    yield against_exact(f"{HOURS} hours from a plain table", top_ten(merge, "FROM visits_plain"), exact, None)
    drop("visits", "visits_plain")


def small_sites() -> Iterator[Figure]:
    """About eight visits in each site's hour."""
    create_visits("small", 3_000_000, "floor(random() * 500)::int", 20, 2000)
    (size,) = rows(
        """SELECT avg(length(pages::bytea)) AS sketch, pg_total_relation_size('small') AS "table",
                  (SELECT bytes FROM rollup_status WHERE rollup = 'small_hourly'::regclass) AS rollup
           FROM small_plain"""
    )
    name = "top pages: bytes of a rollup of 500 small sites, with tiers and indexes"
    yield Figure(name, f"{size['sketch']:.0f} bytes a sketch", "its table", size["rollup"] / size["table"], 1)
    hours = "FROM small GROUP BY date_trunc('hour', at, 'UTC'), site"
    exact = f"SELECT count(DISTINCT visitor) {hours}, page"
    yield against_exact("build the hours of 500 small sites", f"SELECT topk_distinct_agg(page, visitor) {hours}", exact, None)
    yield against_exact(
        "merge the hours of 500 small sites",
        "SELECT topk_distinct_merge_agg(pages) FROM small_plain GROUP BY site",
        "SELECT count(DISTINCT visitor) FROM small GROUP BY site, page",
        None,
    )
    drop("small", "small_plain")


def topk_distinct_figures() -> Iterator[Figure]:
    yield from large_site()
    yield from small_sites()
