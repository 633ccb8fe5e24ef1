"""sketch_classic_hll beside postgresql-hll, with the same registers."""

from dataclasses import replace
from typing import Iterator

from server import Query, rows
from workloads import DISJOINT, LONG_ROUNDS, OVERLAPPING, SMALL, Peer, Rollup, Table, Workload, column, groups, scan

RIVAL = "postgresql-hll"
EXTENSION = "hll"
OUR_BUILD = "classic_hll_agg({x}, {log2m})"
THEIR_BUILD = "hll_add_agg(hll_hash_{type}({x}), {log2m})"
SPARSE = Rollup("sparse", 10_000, 400, "g * 400 + v")


def faster(name: str, speedup: float, tables: list[Table], ours: Query, theirs: Query) -> Workload:
    return Workload(f"classic: {name}", tables, ours, 1 / speedup, peers=[Peer(RIVAL, EXTENSION, theirs)])


def building(name: str, table: Table, type_: str, rest: str = "", their_rounds: int = LONG_ROUNDS) -> Workload:
    ours, theirs = [call.format(x="x", type=type_, log2m=11) for call in (OUR_BUILD, THEIR_BUILD)]
    return faster(
        f"build, {name}", 2.5, [table], scan(table, ours, rest, LONG_ROUNDS), scan(table, theirs, rest, their_rounds)
    )


def reading(name: str, rollup: Rollup, log2m: int) -> Iterator[Workload]:
    def table(owner: str, call: str) -> Table:
        build = call.format(x=f"({rollup.value})::bigint", type="bigint", log2m=log2m)
        return Table(
            f"classic_{rollup.name}_{log2m}_{owner}",
            f"""SELECT g, (SELECT {build} FROM generate_series(1, {rollup.size}) AS v) AS s
                FROM generate_series(1, {rollup.count}::bigint) AS g""",
        )

    ours, theirs = table("ours", OUR_BUILD), replace(table("theirs", THEIR_BUILD), extension=EXTENSION)
    for work, our_call, their_call in [
        ("merge", "classic_hll_merge_agg(s)", "hll_union_agg(s)"),
        ("count", "sum(classic_hll_count(s))", "sum(hll_cardinality(s))"),
    ]:
        yield faster(f"{work} {name}", 3, [ours, theirs], scan(ours, our_call), scan(theirs, their_call))


def classic_workloads() -> Iterator[Workload]:
    yield building("bigint", column("bigints"), "bigint")
    yield building("text", column("texts"), "text")
    yield building("uuid", column("uuids"), "any")
    yield building("200,000 groups of 50", groups(200_000), "bigint", "GROUP BY g", their_rounds=1)
    yield from reading("1,000, disjoint", DISJOINT, 11)
    yield from reading("1,000, 90% overlapping, log2m 14", OVERLAPPING, 14)
    yield from reading("10,000 of 400 values", SPARSE, 11)
    yield from reading("200,000 of 50 values", SMALL, 11)


def classic_bias() -> Iterator[tuple[float, float, float]]:
    """Values a register, and our mean relative error and theirs over 2,000 sets. Needs the rival."""
    for load in (1, 2.5, 3, 5):
        values = int(load * 2048)
        (means,) = rows(
            f"""SELECT avg(classic_hll_count(classic_hll_import(s::text::bytea))) / {values} - 1 AS ours,
                       avg(hll_cardinality(s)) / {values} - 1 AS theirs
                FROM (SELECT (SELECT hll_add_agg(hll_hash_bigint(g * {values} + v)) FROM generate_series(1, {values}) AS v)
                      FROM generate_series(1, 2000::bigint) AS g OFFSET 0) AS sets (s)"""
        )
        yield load, means["ours"], means["theirs"]
