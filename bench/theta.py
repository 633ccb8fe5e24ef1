"""sketch_theta beside the Theta sketch of DataSketches, both at precision 14."""

from dataclasses import replace
from typing import Iterator

from server import Query, rows
from workloads import DISJOINT, LONG_ROUNDS, OVERLAPPING, RANDOM_KEY, ROWS, Peer, Rollup, Table, Workload, column, scan

RIVAL = "DataSketches Theta"
EXTENSION = "datasketches"
OUR_BUILD = "theta_agg({}, 14)"
THEIR_BUILD = "theta_sketch_build({}, 14)"
LARGE_GROUPS = Table("large_groups", f"SELECT i / 50000 AS g, {RANDOM_KEY} AS x FROM generate_series(0, {ROWS - 1}) AS i")


def twice_as_fast(name: str, tables: list[Table], ours: Query, theirs: Query) -> Workload:
    return Workload(f"theta: {name}", tables, ours, 0.5, peers=[Peer(RIVAL, EXTENSION, theirs)])


def building(name: str, table: Table, rest: str = "") -> Workload:
    ours, theirs = [scan(table, call.format("x"), rest, LONG_ROUNDS) for call in (OUR_BUILD, THEIR_BUILD)]
    return twice_as_fast(f"build, {name}", [table], ours, theirs)


def stored(rollup: Rollup) -> list[Table]:
    """Ours and theirs. A disjoint one comes with the sketch `next`, which shares half of its values."""

    def table(owner: str, call: str) -> Table:
        def sketch(first: int) -> str:
            values = f"generate_series({first}, {first + rollup.size - 1}) AS v"
            return f"(SELECT {call.format(f'({rollup.value})::bigint')} FROM {values})"

        halfway = f", {sketch(rollup.size // 2 + 1)} AS next" if rollup is DISJOINT else ""
        return Table(
            f"theta_{rollup.name}_{owner}",
            f"SELECT g, {sketch(1)} AS s{halfway} FROM generate_series(1, {rollup.count}::bigint) AS g",
        )

    return [table("ours", OUR_BUILD), replace(table("theirs", THEIR_BUILD), extension=EXTENSION)]


def reading(name: str, rollup: Rollup, our_call: str, their_call: str) -> Workload:
    ours, theirs = stored(rollup)
    return twice_as_fast(name, [ours, theirs], scan(ours, our_call), scan(theirs, their_call))


def theta_workloads() -> Iterator[Workload]:
    yield building("bigint", column("bigints"))
    yield building("text", column("texts"))
    yield building("100 distinct values", column("few_keys"))
    yield building("200 groups of 50,000", LARGE_GROUPS, "GROUP BY g")

    union = "theta_merge_agg(s)", "theta_sketch_union(s, 14)"
    yield reading("merge 1,000, disjoint", DISJOINT, *union)
    yield reading("merge 1,000, 90% overlapping", OVERLAPPING, *union)
    yield reading("intersect 1,000 pairs, 50% overlapping", DISJOINT, "s & next", "theta_sketch_intersection(s, next)")
    yield reading("intersect 1,000, 90% overlapping", OVERLAPPING, "theta_intersect_agg(s)", "theta_sketch_intersection(s)")
    yield reading("subtract 1,000 pairs, 50% overlapping", DISJOINT, "s - next", "theta_sketch_a_not_b(s, next)")


def theta_bytes() -> Iterator[tuple[int, int, int]]:
    """A number of values, our bytes and theirs. Needs the rival."""
    for values in (2, 50, 1000, 16_384, 31_000, 50_000, 1_000_000):
        (sizes,) = rows(
            f"""SELECT length({OUR_BUILD.format("v")}::bytea) AS ours, length({THEIR_BUILD.format("v")}::bytea) AS theirs
                FROM generate_series(1, {values}::bigint) AS v"""
        )
        yield values, sizes["ours"], sizes["theirs"]
