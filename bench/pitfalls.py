"""Calls that could take far more time or memory than their job needs."""

from dataclasses import dataclass, field
from typing import Iterator

from server import NODE_OFF, Query
from workloads import LONG_ROUNDS, Table, Workload


def series(rows: int) -> str:
    """In a select list the server doesn't store the rows first."""
    return f"(SELECT generate_series(1, {rows}) AS i) AS series"


@dataclass(frozen=True)
class MemoryCase:
    name: str
    query: Query
    megabytes: int
    tables: list[Table] = field(default_factory=list)


def hashed_groups(call: str, count: int, rows: int, setup: str) -> MemoryCase:
    plan = "batch scan off" if setup else "batch scan"
    name = f"memory: {call.partition('(')[0]}, {count:,} groups of {rows // count:,}, {plan}"
    query = f"SELECT length({call}::bytea) FROM {series(rows)} GROUP BY i % {count}"
    return MemoryCase(name, Query(query, f"RESET work_mem; {setup}"), 256)


GROWING = Table("growing_66", f"SELECT bloom_agg(i) AS s FROM {series(29_000_000)}")
CHANGING_ROWS = f"""CREATE TYPE pg_temp.pair AS (a int, b int);
    SELECT hll_agg(CASE WHEN i % 2 = 0 THEN ROW((i, i)::pg_temp.pair, 1)
                        ELSE ROW((i, i)::pg_temp.pair, 1::int8) END) FROM {series(1_000_000)}"""

MEMORY_CASES = [
    *(
        hashed_groups(call, count, rows, setup)
        for call, count, rows in [
            ("sliding_cms_agg(hashint4(i) % 100000, i::bigint)", 200, 10_000_000),
            ("topk_agg(i)", 1000, 5_000_000),
            ("sliding_sum_agg(i, i::bigint)", 1000, 5_000_000),
        ]
        for setup in ("", NODE_OFF)
    ),
    MemoryCase("memory: a million rows of alternating types", Query(CHANGING_ROWS), 16),
    MemoryCase(
        "memory: bloom_add to a growing filter of 66 MB",
        Query(f"SELECT length(bloom_add(s, -1)::bytea) FROM {GROWING.name}"),
        4 * 66,
        [GROWING],
    ),
]


def slow_paths() -> Iterator[Workload]:
    filters = Table(
        "filters",
        f"SELECT bloom_agg(i) AS ids FROM {series(5_000_000)} GROUP BY i % 1000",
    )
    probes = Table("probes", "SELECT generate_series(1, 2000) AS v")

    def looped(outer: Table, inner: Table) -> Query:
        matches = f"SELECT count(*) FROM {inner.name} WHERE ids @> v"
        return Query(f"SELECT sum(({matches})) FROM {outer.name}", most_rounds=LONG_ROUNDS)

    yield Workload(
        "2,000 probes, each in 1,000 stored filters",
        [filters, probes],
        looped(probes, filters),
        3,
        ("the other loop order", looped(filters, probes)),
    )

    def two_groups(capacity: str) -> Query:
        query = f"SELECT bloom_agg(i, {capacity}, 0.01) FROM {series(500_000)} GROUP BY i % 2"
        return Query(query, "SET enable_sort = off")

    constant = ("one capacity", two_groups("1000"))
    yield Workload("bloom_agg, a capacity for each group", [], two_groups("1000 + i % 2"), 2, constant)

    def tiny_groups(call: str) -> Query:
        query = f"SELECT {call} FROM {series(3_000_000)} GROUP BY i % 1000000"
        return Query(query, "RESET work_mem", most_rounds=5)

    counted = ("count(col)", tiny_groups("count(i)"))
    before_spilling = 1.23  # release 0.1.0, whose states had no bound on their memory
    yield Workload("hll_agg, a million groups of 3", [], tiny_groups("hll_agg(i)"), 1.3 * before_spilling, counted)
