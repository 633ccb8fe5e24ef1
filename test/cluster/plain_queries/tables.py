"""The tables of a differential test, its random rollups, and the writes to them."""

from random import Random

ZONES = [
    "UTC", "Europe/Berlin", "America/New_York", "Asia/Kolkata", "Asia/Kathmandu",
    "Australia/Lord_Howe", "America/Havana", "America/Santiago", "America/Nuuk", "Pacific/Kiritimati",
]  # fmt: skip

# Most rows lie in these weeks, in each of which some zone changes its clocks.
BUSY_WEEKS = ["2025-03-06", "2025-03-27", "2025-04-02", "2025-09-03", "2025-10-24", "2025-10-30"]

COLUMNS = """id bigint NOT NULL, at timestamptz, local timestamp, day date, site int, kind varchar(8),
    price numeric, bytes int, amount numeric, ms float8, took interval, divisor int"""

AGGREGATES = [
    "count(*)", "count(bytes)", "sum(bytes)", "avg(bytes)", "sum(amount)", "avg(amount)", "avg(ms)", "sum(ms)",
    "min(bytes)", "max(ms)", "max(at)", "avg(took)", "bool_or(bytes > 990)", "count(*) FILTER (WHERE bytes > 500)",
    "hll_agg(id % 700)", "hll_count_distinct(bytes)", "cms_agg(bytes % 5)",
    "stddev(bytes)", "var_pop(amount)", "bit_or(bytes)", "every(bytes > 3)", "max_by(bytes, at)", "min_by(kind, bytes)", "sum(100 / divisor)",
    "count(DISTINCT id % 900)", "count(DISTINCT amount)", "count(DISTINCT (kind, bytes % 7))", "set_agg(divisor)",
]  # fmt: skip

CONDITIONS = ["bytes > 100", "kind <> 'c'", "kind IS NOT NULL AND divisor < 9"]


def definitions(is_partitioned: bool) -> list[str]:
    layout = """PARTITION BY RANGE (at);
        CREATE TABLE spring PARTITION OF events FOR VALUES FROM ('2025-01-01 00:00Z') TO ('2025-03-30 00:20Z');
        CREATE TABLE summer PARTITION OF events FOR VALUES FROM ('2025-03-30 00:20Z') TO ('2025-10-01 00:00Z');
        CREATE TABLE rest PARTITION OF events DEFAULT"""
    return [
        f"CREATE TABLE events ({COLUMNS}) {layout if is_partitioned else ''}",
        *(f"CREATE INDEX ON events ({column})" for column in ["at", "local", "day"]),
        "CREATE SEQUENCE ids",
        "CREATE TABLE sites (id int PRIMARY KEY, plan text, seats int)",
        "INSERT INTO sites VALUES (0, 'free', 1), (1, 'paid', 30), (2, NULL, NULL), (7, 'paid', 5)",
        "CREATE TABLE tags (site int, tag text)",
        "INSERT INTO tags VALUES (0, 'x'), (0, 'y'), (1, 'x'), (1, 'x'), (NULL, 'z')",
        "CREATE VIEW renamed AS SELECT id, at, local, day, site, kind, price, bytes, amount, ms, took, divisor FROM events",
        "CREATE VIEW guarded WITH (security_barrier) AS SELECT * FROM events WHERE site < 2",
        "GRANT SELECT ON ALL TABLES IN SCHEMA public TO tenant",
        "ALTER TABLE events ENABLE ROW LEVEL SECURITY",
        "CREATE POLICY own ON events USING (true)",
    ]


POLICIES = [
    "site = current_setting('app.site')::int",
    "site = (SELECT current_setting('app.site')::int)",
    "site IN (SELECT site FROM tags WHERE tag = 'x')",
    "EXISTS (SELECT FROM sites WHERE sites.id = site AND plan = 'paid')",
    "at > '2025-03-28 07:07Z' AND site <> 1",
    "bytes < 300",
]


def insertion(random: Random, count: int) -> str:
    """Many times are at the very start or end of a quarter of an hour. The floats add up exactly."""
    weeks = ", ".join(f"'{week} 00:00Z'" for week in BUSY_WEEKS)
    return f"""
        INSERT INTO events
        SELECT id, at, at AT TIME ZONE 'UTC', (at AT TIME ZONE 'UTC')::date, nullif(n / 3 % 4, 3),
               (ARRAY['a', 'A', 'c'])[n / 5 % 4], (ARRAY[1.0, 1.00, 2.5])[1 + n / 7 % 3], nullif(n / 11 % 1000, 7),
               n / 13 % 1000 / 100.00, n / 17 % 400 / 4.0, n / 19 % 90 * interval '1 hour', 1 + n / 23 % 9
        FROM (SELECT nextval('ids') AS id FROM generate_series(1, {count})) AS ids,
             abs(hashint8extended(id, {random.randrange(10**6)}) / 2) AS n,
             LATERAL (SELECT CASE WHEN n % 101 = 0 THEN NULL
                 WHEN n % 8 = 0 THEN timestamptz '2024-12-01 00:00Z' + n / 29 % 600000 * interval '1 min'
                 ELSE (ARRAY[{weeks}]::timestamptz[])[1 + n / 31 % {len(BUSY_WEEKS)}] + n / 37 % 576 * interval '15 min'
                      + (ARRAY[0, -1, n / 41 % 900000000])[1 + n / 43 % 3] * interval '1 microsecond' END) AS times (at)"""


def write(random: Random) -> str:
    few = f"id % {random.choice([40, 400, 4000])} = {random.randrange(40)}"
    return random.choice(
        [
            insertion(random, random.choice([1, 30, 600])),
            insertion(random, 5),
            f"DELETE FROM events WHERE {few}",
            f"UPDATE events SET bytes = bytes + 1, amount = amount * 2 WHERE {few}",
            f"UPDATE events SET site = (site + 1) % 3, at = at + interval '40 min' WHERE {few}",
            f"UPDATE events SET bytes = NULL WHERE {few}",
            f"DELETE FROM events WHERE at::date = date '{random.choice(BUSY_WEEKS)}' + {random.randrange(6)} AND site = 1",
        ]
    )


def time_key(random: Random, column: str, is_fine: bool) -> str:
    zone = random.choice(ZONES)
    fine, coarse = {
        "at": (
            ["date_trunc('hour', at, 'UTC')", "date_bin('15 min', at, '2000-01-01 00:00Z')", "date_bin('5 min', at, '2000-01-01 00:00Z')"],
            [
                f"date_trunc('hour', at, '{zone}')", f"date_trunc('day', at, '{zone}')", f"date_trunc('week', at, '{zone}')",
                f"(at AT TIME ZONE '{zone}')::date", f"date_trunc('hour', at AT TIME ZONE '{zone}')",
                f"date_bin('30 min', at AT TIME ZONE '{zone}', '2000-01-01')", "date_bin('7 hours', at, '2000-01-01 00:11Z')",
                "to_timestamp(floor(extract(epoch FROM at AT TIME ZONE 'UTC') / 3600) * 3600)",
            ],
        ),
        "local": (["date_trunc('hour', local)", "date_bin('15 min', local, '2000-01-01')"], ["local::date", "date_trunc('month', local)"]),
        "day": (["day"], ["date_trunc('month', day::timestamp)", "date_trunc('week', day::timestamp)::date"]),
    }[column]  # fmt: skip
    return random.choice(fine if is_fine else coarse)


def rollups(random: Random, column: str) -> list[str]:
    """The first suits most queries, and the others are cheaper for a few."""
    queries = []
    for number in range(4):
        keys = ["site", "kind"] if number == 0 else random.sample(["site", "kind", "lower(kind)", "price"], random.randrange(3))
        if number < 3:
            keys.insert(random.randrange(len(keys) + 1), time_key(random, column, number == 0))
        # A row that fails one aggregate makes a group stale for all.
        aggregates = AGGREGATES if number != 1 else AGGREGATES[:-1]
        query = f"SELECT {', '.join(f'{one} AS column_{place}' for place, one in enumerate(keys + aggregates))} FROM events"
        if number > 0 and random.random() < 0.3:
            query += f" WHERE {random.choice(CONDITIONS)}"
        if keys:
            query += f" GROUP BY {', '.join(keys)}"
        queries.append(query + (" HAVING count(*) > 2" if random.random() < 0.3 else ""))
    return queries
