"""The default sliding Count-Min on the demo's month of events, beside that of release 0.2.0."""

from functools import partial
from typing import Iterator

from figures import Figure, in_turns, timed
from released import has_source, released_database
from server import execute
from workloads import UNIFORM

STREAMS = {
    "Zipf": f"'/page/' || floor(50000 ^ {UNIFORM})",
    # Values of 1.1% and 3.3%, where the target is tightest, among others that fill every counter.
    "flat": f"'/page/' || CASE WHEN {UNIFORM} < 0.011 THEN 1 WHEN {UNIFORM} < 0.044 THEN 2 ELSE -i END",
}
DAYS = "SELECT at::date AS day, sliding_cms_agg(url, at) AS s FROM hits GROUP BY 1"
MONTH = "(SELECT sliding_merge_agg(s) AS s FROM daily_hits) AS month"
SPAN = "interval '36 hours', timestamptz '2026-05-01'"
QUESTION = f"SELECT sliding_frequency(s, '/page/1', {SPAN}), sliding_frequency_bounds(s, '/page/1', {SPAN}) FROM {MONTH}"
EXACT = "SELECT count(*) FROM hits WHERE url = '/page/1' AND at > '2026-04-29 12:00'"

# As a share of what the target allows, over spans from 2 hours to 30 days.
WORST_ERROR = f"""
    SELECT max((sliding_frequency(s, url, after) - truth) / greatest(0.03 * truth, 0.001 * events))
    FROM {MONTH}, (
      SELECT after, url, count(*) AS truth, sum(count(*)) OVER (PARTITION BY after) AS events
      FROM (SELECT timestamptz '2026-05-01' - interval '30 days' / 1.35 ^ i AS after FROM generate_series(0, 19) AS i) AS spans
      JOIN hits ON at > after GROUP BY 1, 2) AS counts
    WHERE truth >= 0.01 * events"""
SIZES = {
    "bytes of a day": "SELECT avg(length(s::bytea)) FROM daily_hits",
    "bytes of the month": f"SELECT length(s::bytea) FROM {MONTH}",
}


def create(url: str, connect: str) -> None:
    execute(
        f"""{connect} CREATE UNLOGGED TABLE hits AS
            SELECT timestamptz '2026-04-01' + i * interval '0.864 s' AS at, {url} AS url FROM generate_series(0, 2999999) AS i;
            CREATE INDEX ON hits (at); VACUUM ANALYZE hits; CREATE TABLE daily_hits AS {DAYS}"""
    )


def warm(query: str, connect: str = "") -> float:
    """The second run in a connection."""
    return timed(f"{connect} SET jit = off; SET max_parallel_workers_per_gather = 0; {query}; {query};")


def sliding_figures(rounds: int) -> Iterator[Figure]:
    if not has_source():
        return
    with released_database() as old:
        for name, url in STREAMS.items():
            for connect in ("", old):
                create(url, connect)
            ours, theirs = (float(execute(connect + WORST_ERROR)) for connect in ("", old))
            yield Figure(f"{name}: worst error", f"0.2.0 has {theirs:.3g}", "3%, or 0.1% of the span", ours, 1)
            for size, query in SIZES.items():
                ours, theirs = (float(execute(connect + query)) for connect in ("", old))
                yield Figure(f"{name}: {size}", f"{ours / 1000:.0f} kB", "0.2.0", ours / theirs, 1.5)
            ask = partial(warm, QUESTION)
            yield in_turns(f"{name}: merge 30 days and ask", ask, "0.2.0", partial(ask, old), 0.25, rounds)
            yield in_turns(f"{name}: the same", ask, "exact SQL, by an index", partial(warm, EXACT), None, rounds)
            build = partial(warm, f"SELECT count(s) FROM ({DAYS}) AS days")
            yield in_turns(f"{name}: build 30 days", build, "0.2.0", partial(build, old), None, min(rounds, 3))
            for connect in ("", old):
                execute(f"{connect} DROP TABLE hits, daily_hits")
