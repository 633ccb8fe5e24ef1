"""Ways to read a rollup. Each gets the oracle's rows in the same statement, and so at its snapshot."""

import re

from client import Client, Step
from schema import QUERIES, midnight


def both_sides(client: Client, form: str = "SELECT * FROM {view}", name: str = "") -> str:
    name = name or client.random.choice(["hourly", *QUERIES])
    oracles = ["shadow"] if client.setup.has_ddl else ["shadow", "events"]
    return " UNION ALL ".join(
        f"SELECT {view == name}, left(r::text, 70) || ' ' || md5(r::text) "
        f"FROM ({form.format(view=view)}) AS r"
        for view in [name, f"{name}_of_{client.random.choice(oracles)}"]
    )


def plan_shows(client: Client, query: str, pattern: str) -> bool:
    """Runs the query again, until this client has once seen such a plan."""
    if pattern in client.patterns_seen:
        return False
    # EXPLAIN takes its snapshot before its locks.
    could_fail = client.may_fail_to_serialize
    client.may_fail_to_serialize = could_fail or client.setup.has_ddl
    plan = str(client.run(f"EXPLAIN (ANALYZE) {query}"))
    client.may_fail_to_serialize = could_fail
    if re.search(pattern, plan):
        client.patterns_seen.add(pattern)
    return pattern in client.patterns_seen


def whole(client: Client) -> None:
    client.compare("whole", client.run(both_sides(client)))


def cached_plan(client: Client) -> None:
    client.compare("cached plan", client.run(both_sides(client), prepare=True))


def some_groups(client: Client) -> None:
    form = f"SELECT site, hits FROM {{view}} WHERE site <= {client.random.randrange(3)}"
    client.compare("some groups", client.run(both_sides(client, form)))


def rescans(client: Client) -> None:
    form = """SELECT wanted, (SELECT sum(hits) FROM {view} WHERE site = wanted)
              FROM generate_series(0, 2) AS wanted"""
    client.compare("rescans", client.run(both_sides(client, form)))


def in_parallel(client: Client) -> None:
    settings = ["parallel_setup_cost", "parallel_tuple_cost", "min_parallel_table_scan_size"]
    form = """SELECT * FROM {view}
              JOIN (SELECT site, count(*) FROM shadow GROUP BY 1) AS counts USING (site)"""
    client.run("; ".join(f"SET {name} = 0" for name in settings))
    query = both_sides(client, form)
    rows = client.run(query)
    client.counts["parallel plans"] += plan_shows(client, query, "Workers Launched: [1-9]")
    client.run("; ".join(f"RESET {name}" for name in settings))
    client.compare("in parallel", rows)


def some_time(client: Client) -> str:
    return f"{midnight(0)} + interval '{client.random.randint(-24, 96)} hours'"


def merged(client: Client) -> None:
    """What a dashboard asks, which tiers can answer. The session's zone has a say in the buckets."""
    bucket = client.random.choice(
        ["1 + 0", "site", "hour::date", "date_trunc('month', hour)", "date_trunc('day', hour, 'Asia/Kolkata')"]
    )
    since, before = f"hour >= {some_time(client)}", f"hour < {some_time(client)}"
    condition = client.random.choice(["true", "true", since, before, f"{since} AND site = 1"])
    name, columns = client.random.choice(
        [
            ("hourly", "sum(sum), max(max), hll_merge_agg(users), topk_merge_agg(pages), quantile_merge_agg(latency)"),
            ("hourly", "max(max)"),
            ("hourly", "max_by(last_code, last_at)"),
            ("ledger", "sum(sum), sum(slow)"),
        ]
    )
    form = f"SELECT {bucket}, sum(hits), {columns} FROM {{view}} WHERE {condition} GROUP BY 1"
    query = both_sides(client, form, name)
    client.compare("merged", client.run(query))
    for kind, pattern in [("tiers", "(Day|Month|Year) Rows"), ("pending rows", "Pending Rows"), ("subtracted groups", "Subtracted")]:
        client.counts[f"reads of {kind}"] += plan_shows(client, query, pattern)


def looked_up(client: Client) -> None:
    form = client.random.choice(
        [
            "SELECT min(hour), max(hour) FROM {view}",
            f"SELECT max(hour) FROM {{view}} WHERE site = 2 AND hour < {some_time(client)}",
            "SELECT * FROM {view} JOIN (VALUES (1), (4)) AS wanted (site) USING (site)",
            f"SELECT * FROM {{view}} WHERE site IN (3, 5) AND hour >= {some_time(client)}",
        ]
    )
    client.compare("looked up", client.run(both_sides(client, form, client.random.choice(["hourly", "ledger"]))))


def on_table(client: Client) -> None:
    """A query that the planner answers from a rollup. Beside DDL, the table's own answer can be wrong."""
    bucket = client.random.choice(["1 + 0", "site", "at::date"])
    columns, condition = client.random.choice([("avg(user_id), max(url)", "true"), ("sum(user_id)", "code <> 'a'")])
    form = f"SELECT {bucket}, count(*), {columns} FROM {{}} WHERE {condition} AND at > {some_time(client)} + interval '7 min' GROUP BY 1"
    query = " UNION ALL ".join(f"SELECT {name == 'events'}, r::text FROM ({form.format(name)}) AS r" for name in ["events", "shadow"])
    client.run("SET sketches.enable_rollups = on; SET sketches.rollup_min_cost = 0")
    rows = client.run(query)
    client.counts["reads of the table from a rollup"] += plan_shows(client, query, "Rollup: ")
    client.run("RESET sketches.enable_rollups")
    if not client.setup.has_ddl:
        client.compare("on table", rows)


READS: list[Step] = [whole, cached_plan, some_groups, rescans, in_parallel, merged, merged, looked_up, on_table]


def any_read(client: Client) -> None:
    client.random.choice(READS)(client)
