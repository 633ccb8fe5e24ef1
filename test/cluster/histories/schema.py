"""The table, its rollups, and the oracles that they are checked against.

"events" is the source. A trigger keeps the same rows in "shadow", which no DDL touches. So the query
on "shadow" is the true answer at any snapshot, also where a rewrite hides the rows of "events". A
read that is checked against it takes no lock on "events" that could cover up for the rollup.
"""

COLUMNS = "id, writer, at, site, user_id, url, ms, code"
TYPED_COLUMNS = """id bigint, writer int, at timestamptz, site int, user_id bigint, url text,
    ms float8, code text, extra int"""

# Every aggregate here gives the same bytes in any order: the floats add up exactly, and the top-k
# has room for all values. try_int() cannot run in a parallel plan.
QUERIES = {
    "hourly": """
        SELECT date_trunc('hour', at, 'Asia/Kolkata') AS hour, site, count(*) AS hits, avg(user_id),
               sum(ms), max(url), hll_agg(user_id) AS users, topk_agg(url) AS pages,
               quantile_agg(ms) AS latency
        FROM {table} GROUP BY 1, 2""",
    "by_code": """
        SELECT try_int(code), site, count(*) AS hits, min(at), theta_agg(user_id) AS users
        FROM {table} WHERE ms > 5 GROUP BY 1, 2 HAVING count(*) > 1""",
    # Most changes are subtracted from this one. Its groups are small, so that they often become empty.
    "ledger": """
        SELECT date_trunc('hour', at, 'Asia/Kolkata') AS hour, site, count(*) AS hits,
               sum(user_id), avg(trim_scale(ms::numeric)), sum(user_id) FILTER (WHERE ms > 80) AS slow,
               sum(1000 / (user_id + 1)) AS fails_on_minus_one
        FROM {table} WHERE code <> 'a' GROUP BY 1, 2""",
    "extremes": """
        SELECT site, count(*) AS hits, min(id), max(ms), cms_agg(user_id, 256, 2) AS users
        FROM {table} GROUP BY 1""",
    "total": """
        SELECT 0 AS site, count(*) AS hits, count(site) AS sited, cms_agg(url) AS pages
        FROM {table}""",
}

# All clients write to these days. The next one belongs to the client that runs DDL.
SHARED_DAYS = 3
SPARE_DAY = 3


def midnight(day: int) -> str:
    return f"timestamptz '2026-03-{27 + day} 00:00Z'"


def bounds(day: int) -> str:
    return f"FOR VALUES FROM ({midnight(day)}) TO ({midnight(day + 1)})"


def on_day(day: int) -> str:
    return f"at >= {midnight(day)} AND at < {midnight(day + 1)}"


def statements(is_partitioned: bool) -> list[str]:
    table = f"CREATE TABLE events ({TYPED_COLUMNS}, PRIMARY KEY (id, at))"
    tables = [table]
    if is_partitioned:
        tables = [
            f"{table} PARTITION BY RANGE (at)",
            f"CREATE TABLE day_0 PARTITION OF events {bounds(0)}",
            f"CREATE TABLE day_1 PARTITION OF events {bounds(1)} PARTITION BY HASH (id)",
            "CREATE TABLE day_1_even PARTITION OF day_1 FOR VALUES WITH (MODULUS 2, REMAINDER 0)",
            "CREATE TABLE day_1_odd PARTITION OF day_1 FOR VALUES WITH (MODULUS 2, REMAINDER 1)",
            # Its columns are in another order.
            """CREATE TABLE day_2 (extra int, code text, ms float8, url text, user_id bigint,
                 site int, at timestamptz NOT NULL, writer int, id bigint NOT NULL)""",
            f"ALTER TABLE events ATTACH PARTITION day_2 {bounds(2)}",
        ]
    new_values = ", ".join(f"NEW.{name}" for name in COLUMNS.split(", "))
    views = [
        f"CREATE VIEW {name}{suffix} AS {query.format(table=source)}"
        for name, query in QUERIES.items()
        for suffix, source in [("", "events"), ("_of_events", "events"), ("_of_shadow", "shadow")]
    ]
    return [
        *tables,
        "CREATE INDEX ON events (at)",
        f"CREATE TABLE shadow ({TYPED_COLUMNS}, PRIMARY KEY (id))",
        f"""CREATE FUNCTION mirror() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
              IF TG_OP <> 'INSERT' THEN DELETE FROM shadow WHERE id = OLD.id; END IF;
              IF TG_OP <> 'DELETE' THEN INSERT INTO shadow VALUES ({new_values}); END IF;
              RETURN NULL;
            END $$""",
        """CREATE TRIGGER mirror AFTER INSERT OR UPDATE OR DELETE ON events
           FOR EACH ROW EXECUTE FUNCTION mirror()""",
        """CREATE FUNCTION try_int(code text) RETURNS int LANGUAGE plpgsql IMMUTABLE AS $$
           BEGIN
             RETURN code::int;
           EXCEPTION WHEN invalid_text_representation THEN
             RETURN NULL;
           END $$""",
        *views,
    ]
