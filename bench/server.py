"""The connection to the throwaway server, and interleaved timing inside it."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from typing import Any, Sequence

PEERS = {
    "hll": "postgresql-hll",
    "tdigest": "tdigest",
    "datasketches": "DataSketches",
    "topn": "topn",
    "pg_ivm": "pg_ivm",
    "timescaledb": "TimescaleDB",
}

# Without JIT and with room for every hash table, the baseline is as fast as it gets. A query on a
# table is a baseline too, unless it asks for rollups.
SETTINGS = """
RESET ALL;
SET client_min_messages = error;
SET sketches.enable_rollups = off;
SET jit = off;
SET work_mem = '1GB';
SET max_parallel_workers_per_gather = 0;
"""
NODE_OFF = "SET sketches.enable_batch_scan = off;"

TIMER = """
CREATE FUNCTION time_in_turns(queries text[], setups text[], repeats int[], rounds int[])
RETURNS TABLE (query int, ms float8) LANGUAGE plpgsql AS $$
DECLARE
  start timestamptz;
BEGIN
  FOR round IN 0 .. (SELECT max(r) FROM unnest(rounds) AS r) LOOP
    FOR turn IN 1 .. cardinality(queries) LOOP
      -- Every other round runs backwards, so that no query always follows the same one.
      query := CASE round % 2 WHEN 0 THEN turn ELSE cardinality(queries) + 1 - turn END;
      CONTINUE WHEN round > rounds[query] OR (round = 0 AND rounds[query] = 1);
      EXECUTE setups[query];
      start := clock_timestamp();
      FOR repeat IN 1 .. repeats[query] LOOP
        EXECUTE queries[query];
      END LOOP;
      ms := extract(epoch FROM clock_timestamp() - start) * 1000 / repeats[query];
      IF round > 0 THEN RETURN NEXT; END IF;  -- round 0 warms the caches
    END LOOP;
  END LOOP;
END $$;
"""


@dataclass(frozen=True)
class Query:
    """One timed statement."""

    sql: str
    setup: str = ""
    repeats: int = 1  # for a statement too short to time alone
    most_rounds: int | None = None  # for one that is too slow to join every round


def progress(text: str) -> None:
    ending = "\r" if sys.stderr.isatty() else "\n"
    print(f"{text:<90.90}", end=ending, file=sys.stderr, flush=True)


def execute(sql: str) -> str:
    command = ["psql", "-XqAt", "-v", "ON_ERROR_STOP=1"]
    return subprocess.run(
        command, input=SETTINGS + sql, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def rows(query: str) -> list[dict[str, Any]]:
    result: list[dict[str, Any]] = json.loads(
        execute(f"SELECT coalesce(json_agg(q), '[]') FROM ({query}) AS q")
    )
    return result


def peak_megabytes(query: Query) -> float:
    """The most private memory that a new connection takes to run the query."""
    status = execute(
        f"""{query.setup};
            \\o /dev/null
            {query.sql};
            \\o
            SELECT pg_read_file('/proc/self/status', 0, 8192)"""
    )
    kb = {name: int(size) for name, size in re.findall(r"^(\w+):\s+(\d+) kB", status, re.MULTILINE)}
    return (kb["VmHWM"] - kb["RssFile"] - kb["RssShmem"]) / 1024


def install() -> dict[str, str]:
    """Creates the extensions, and returns the version of each peer that is there."""
    available = rows("SELECT name, default_version FROM pg_available_extensions")
    versions = {row["name"]: row["default_version"] for row in available if row["name"] in PEERS}
    if "timescaledb" not in execute("SHOW shared_preload_libraries"):
        versions.pop("timescaledb", None)
    execute("".join(f"CREATE EXTENSION {name};" for name in ["sketches", *versions]) + TIMER)
    return versions


def time_in_turns(queries: Sequence[Query], rounds: int) -> list[list[float]]:
    """The milliseconds of each query in each round."""

    def array(items: Sequence[object]) -> str:
        return "ARRAY[" + ", ".join(f"$q${item}$q$" for item in items) + "]"

    timings = rows(
        f"""SELECT * FROM time_in_turns(
              {array([query.sql for query in queries])},
              {array([SETTINGS + query.setup for query in queries])},
              {array([query.repeats for query in queries])}::int[],
              {array([min(rounds, query.most_rounds or rounds) for query in queries])}::int[])"""
    )
    return [[row["ms"] for row in timings if row["query"] == i + 1] for i in range(len(queries))]
