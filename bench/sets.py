"""sketch_set beside count(DISTINCT): building, merging a rollup's sets, and stored bytes."""

from typing import Iterator

from server import Query, rows
from workloads import LONG_ROUNDS, RANDOM_KEY, ROWS, Table, Workload, groups, scan

USER = f"1 + abs({RANDOM_KEY} % 1000000)"
# A million users, each as a value of that type.
USERS = {
    "bigint": USER,
    "random bigint": f"hashint8extended({USER}, 2)",
    "uuid": f"md5(({USER})::text)::uuid",
    "text": f"'user-' || (hashint8extended({USER}, 2) & 4294967295)",
}
EXACT = "count(DISTINCT x)"
EXACT_ROUNDS = 3


def visits(type_: str) -> Table:
    """A year of them, on 20 sites."""
    return Table(
        f"visits_of_{type_.replace(' ', '_')}",
        f"""SELECT i % 20 AS site, (i::bigint * 8760 / {ROWS})::int AS hour, {USERS[type_]} AS x
            FROM generate_series(0, {ROWS - 1}) AS i""",
    )


def tiers(source: Table) -> Table:
    """The sets that a read of a rollup meets: for each site 20 long periods, 60 days and 240 hours."""
    period = "CASE WHEN hour < 7080 THEN hour / 354 * 354 WHEN hour < 8520 THEN hour / 24 * 24 ELSE hour END"
    return Table(f"sets_of_{source.name}", f"SELECT site, set_agg(x) AS s FROM {source.name} GROUP BY site, {period}")


def against_exact(name: str, tables: list[Table], ours: Query, target: float | None, rest: str = "") -> Workload:
    return Workload(f"set: {name}", tables, ours, target, ("count(DISTINCT)", scan(tables[0], EXACT, rest, EXACT_ROUNDS)))


def set_workloads() -> Iterator[Workload]:
    merge_targets = {"bigint": 0.02, "uuid": 0.1}
    count = "set_count(set_merge_agg(s))"
    for type_ in USERS:
        table = visits(type_)
        both = [table, tiers(table)]
        yield against_exact(f"build, {type_}", [table], scan(table, "set_agg(x)", rounds=LONG_ROUNDS), 0.25)
        yield against_exact(f"merge 6,400 and count, {type_}", both, scan(both[1], count), merge_targets.get(type_))
        if type_ in merge_targets:
            by_site = "GROUP BY site"
            yield against_exact(f"merge and count by site, {type_}", both, scan(both[1], count, by_site, LONG_ROUNDS), None, by_site)

    small = groups(200_000)
    stored = Table("small_sets", f"SELECT g, set_agg(x) AS s FROM {small.name} GROUP BY g ORDER BY g")
    yield against_exact("build 200,000 of 50", [small], scan(small, "set_agg(x)", "GROUP BY g", LONG_ROUNDS), None, "GROUP BY g")
    fours = "GROUP BY g / 4"
    yield against_exact("merge 200,000 of 50 in fours", [small, stored], scan(stored, count, fours, LONG_ROUNDS), None, fours)


def set_bytes() -> Iterator[tuple[str, int, int | None]]:
    """What a set holds, its stored bytes, and the most that they may be."""
    million = 1_000_000
    for name, value, count, target in [
        ("a million consecutive integers", "i", million, 150_000),
        ("a million integers, 95% of their range", "i * 20 / 19", million, 150_000),
        ("a million random bigints", RANDOM_KEY, million, None),
        ("a million random UUIDs", "md5(i::text)::uuid", million, 16 * million),
        ("50 integers below a million", USER, 50, None),
        ("50 random UUIDs", "md5(i::text)::uuid", 50, 16 * 50),
    ]:
        (size,) = rows(f"SELECT length(set_agg({value})::bytea) AS bytes FROM generate_series(1, {count}) AS i")
        yield name, size["bytes"], target
