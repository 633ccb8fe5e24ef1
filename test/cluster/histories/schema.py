"""The table, its rollups, and the oracles that they are checked against.

"events" is the source. A trigger keeps the same rows in "shadow", which no DDL touches. So the query
on "shadow" is the true answer at any snapshot, also where a rewrite hides the rows of "events". A
read that is checked against it takes no lock on "events" that could cover up for the rollup.

Other triggers put the rows that are removed while sealed into "kept", with the names of the rollups
whose history has them. Each oracle reads those too.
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
               quantile_agg(ms) AS latency, max(at) AS last_at, max_by(code, at) AS last_code, bit_or(user_id)
        FROM {table} GROUP BY 1, 2""",
    "by_code": """
        SELECT try_int(code), site, count(*) AS hits, min(at), theta_agg(user_id) AS users, count(DISTINCT url) AS pages
        FROM {table} WHERE ms > 5 GROUP BY 1, 2 HAVING count(*) > 1""",
    # Most changes are subtracted from this one. Its groups are small, so that they often become empty.
    "ledger": """
        SELECT date_trunc('hour', at, 'Asia/Kolkata') AS hour, site, count(*) AS hits,
               sum(user_id), avg(trim_scale(ms::numeric)), sum(user_id) FILTER (WHERE ms > 80) AS slow, stddev(user_id),
               sum(1000 / (user_id + 1)) AS fails_on_minus_one
        FROM {table} WHERE code <> 'a' GROUP BY 1, 2""",
    "extremes": """
        SELECT site, count(*) AS hits, min(id), max(ms), cms_agg(user_id, 256, 2) AS users,
               max_by(url, ms), min_by(site, at)
        FROM {table} GROUP BY 1""",
    "total": """
        SELECT 0 AS site, count(*) AS hits, count(site) AS sited, cms_agg(url) AS pages
        FROM {table}""",
}

# The others are sealed by the column "at", though "ledger" has a time key too.
SEALED_BY_KEY = ["hourly"]
HOUR = "date_trunc('hour', at, 'Asia/Kolkata')"

# All clients write to these days. The next one belongs to the client that runs DDL.
SHARED_DAYS = 3
SPARE_DAY = 3


def midnight(day: int) -> str:
    return f"timestamptz '2026-03-{27 + day} 00:00Z'"


def bounds(day: int) -> str:
    return f"FOR VALUES FROM ({midnight(day)}) TO ({midnight(day + 1)})"


def watch_truncation(table: str) -> str:
    return f"CREATE TRIGGER truncated BEFORE TRUNCATE ON {table} EXECUTE FUNCTION truncated()"


def history_oracle(is_partitioned: bool) -> list[str]:
    """Its triggers are for statements, since an UPDATE across partitions fires those for deleted rows."""
    # A sequence shows its newest value to every snapshot, as a seal does. It holds seconds since 1970.
    far = 10**11
    bounds = " UNION ALL ".join(
        f"""SELECT '{name}' AS rollup, {name in SEALED_BY_KEY} AS is_by_key, to_timestamp(last_value) AS bound
            FROM {name}_bound"""
        for name in QUERIES
    )

    def keep(rows: str) -> str:
        return f"""
            INSERT INTO kept
            SELECT {COLUMNS}, extra, array_agg(rollup), pg_current_xact_id()
            FROM {rows} JOIN bounds ON CASE WHEN is_by_key THEN {HOUR} ELSE at END < bound
            WHERE current_setting('sketches.keep_history', true) IS DISTINCT FROM 'off'
            GROUP BY {COLUMNS}, extra"""

    def take_back(rows: str) -> str:
        return f"""
            DELETE FROM kept WHERE removed_by = pg_current_xact_id()
              AND ({COLUMNS}, extra)::text IN (SELECT ({COLUMNS}, extra)::text FROM {rows})"""

    # An insert that waits for the end of a concurrent detach goes into the detached table. Its rows
    # were never in "events", and no trigger saw them.
    departing = "(SELECT * FROM %s WHERE id IN (SELECT id FROM shadow)) AS departing"
    named = ["events", "day_0", "day_1", "day_2"] if is_partitioned else ["events"]
    leaves = ["day_0", "day_1_even", "day_1_odd", "day_2"] if is_partitioned else ["events"]
    return [
        *(f"CREATE SEQUENCE {name}_bound MINVALUE {-far} START {-far}" for name in QUERIES),
        f"CREATE VIEW bounds AS {bounds}",
        f"""CREATE FUNCTION set_bound(rollup text, bound timestamptz) RETURNS bigint
            RETURN setval(rollup || '_bound', greatest({-far}, least({far}, extract(epoch FROM bound)))::bigint)""",
        f"CREATE TABLE kept ({TYPED_COLUMNS}, rollups text[], removed_by xid8)",
        "CREATE INDEX ON kept (removed_by)",
        f"""CREATE PROCEDURE note_departure(leaving regclass) LANGUAGE plpgsql AS $$
            BEGIN
              EXECUTE format($keep${keep(departing)}$keep$, leaving);
              EXECUTE format('DELETE FROM shadow WHERE id IN (SELECT id FROM %s)', leaving);
            END $$""",
        f"""CREATE PROCEDURE note_arrival(arriving regclass) LANGUAGE plpgsql AS $$
            BEGIN
              EXECUTE format($take${take_back("%s")}$take$, arriving);
              EXECUTE format('INSERT INTO shadow TABLE %s', arriving);
            END $$""",
        *(
            f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN {work}; RETURN NULL; END$$"
            for name, work in [
                ("deleted", keep("changed")),
                ("inserted", take_back("changed")),
                ("truncated", "CALL note_departure(TG_RELID)"),
            ]
        ),
        *(
            f"""CREATE TRIGGER {name} AFTER {event} ON {table} REFERENCING {side} TABLE AS changed
                EXECUTE FUNCTION {name}()"""
            for table in named
            for name, event, side in [("deleted", "DELETE", "OLD"), ("inserted", "INSERT", "NEW")]
        ),
        *map(watch_truncation, leaves),
    ]


def with_history(table: str, name: str) -> str:
    return f"""(SELECT {COLUMNS} FROM {table}
                UNION ALL SELECT {COLUMNS} FROM kept WHERE '{name}' = ANY (rollups)) AS all_rows"""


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
        for suffix, source in [
            ("", "events"),
            ("_of_events", with_history("events", name)),
            ("_of_shadow", with_history("shadow", name)),
        ]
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
        *history_oracle(is_partitioned),
        *views,
    ]
