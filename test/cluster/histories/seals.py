"""Moving the bounds and forgetting, and what keeps the oracle in step with both.

A delete that overlaps the commit of a seal may go by either bound, and the oracle could not tell
which. So the two take turns at an advisory lock. It covers no more than that statement and that
commit: a bound still moves in the middle of a writer's transaction, and rows are still deleted in
the middle of a seal's.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from client import Client, Step
from reads import some_time, whole
from schema import HOUR, QUERIES, SEALED_BY_KEY, SPARE_DAY, midnight

# rollup_histories.pl excuses waits for these. A step that fails has them released by take().
BOUNDS_LOCK = "7469, 1"
STEWARDS_LOCK = "7469, 2"

NOTHING = "timestamptz '-infinity'"
EVERYTHING = "timestamptz 'infinity'"


@contextmanager
def removing(client: Client) -> Iterator[None]:
    """Goes around each statement that removes rows."""
    client.run(f"SELECT pg_advisory_lock_shared({BOUNDS_LOCK})")
    yield
    client.run(f"SELECT pg_advisory_unlock_shared({BOUNDS_LOCK})")


@contextmanager
def as_only_steward(client: Client) -> Iterator[None]:
    """No other client seals or forgets meanwhile."""
    client.run(f"SELECT pg_advisory_lock({STEWARDS_LOCK})")
    yield
    client.run(f"SELECT pg_advisory_unlock({STEWARDS_LOCK})")


def begin_seal(client: Client, name: str, bound: str) -> None:
    by = "NULL" if name in SEALED_BY_KEY else "'at'"
    client.run(f"BEGIN; CALL rollup_seal('{name}', {bound}, by => {by})")


def commit_seal(client: Client, name: str, bound: str) -> None:
    client.run(f"SELECT pg_advisory_xact_lock({BOUNDS_LOCK})")
    client.run(f"SELECT set_bound('{name}', {bound}); COMMIT")


def seal(client: Client, name: str, bound: str) -> None:
    begin_seal(client, name, bound)
    commit_seal(client, name, bound)


def bound_within_rows(client: Client) -> str:
    """At the edge of a partition, at that of a group, or inside a group."""
    unit = client.random.choice([24 * 60, 30, 1])
    minutes = unit * client.random.randint(1, (SPARE_DAY + 1) * 24 * 60 // unit)
    return f"{midnight(0)} + interval '{minutes} min'"


def move_bound(client: Client) -> None:
    name = client.random.choice(list(QUERIES))
    bound = client.random.choice([bound_within_rows(client)] * 4 + [NOTHING, EVERYTHING])
    with as_only_steward(client):
        begin_seal(client, name, bound)
        client.linger(0.05)
        if client.random.random() < 0.15:
            client.run("ROLLBACK")
        else:
            commit_seal(client, name, bound)
            client.counts["bounds moved"] += 1
    client.linger(0.1)


def what_to_forget(client: Client, name: str) -> tuple[str, str]:
    """The arguments of rollup_forget(), and the condition on rows that they stand for."""
    choices = []
    if name != "total":
        sites = client.random.sample([*range(11), None], 3)
        numbers = ", ".join(str(-1 if site is None else site) for site in sites)
        choices.append((f"keys => '{json.dumps({'site': sites})}'", f"coalesce(site, -1) IN ({numbers})"))
    if name in ("hourly", "ledger"):
        since, before = some_time(client), some_time(client)
        choices += [(f"since => {since}", f"{HOUR} >= {since}"), (f"before => {before}", f"{HOUR} < {before}")]
    chosen = [choice for choice in choices if client.random.random() < 0.6] or [(f"since => {NOTHING}", "true")]
    return ", ".join(argument for argument, _ in chosen), " AND ".join(condition for _, condition in chosen)


def forget(client: Client) -> None:
    """Writers go on, so it is repeated until none has committed history of that kind meanwhile."""
    name = client.random.choice(["hourly", "ledger", *QUERIES])
    arguments, condition = what_to_forget(client, name)
    matching = f"WHERE '{name}' = ANY (rollups) AND {condition}"
    with as_only_steward(client):
        client.run("BEGIN")
        forgotten = 0
        while True:
            [(expected,)] = client.run(f"SELECT count(*) FROM kept {matching}")
            client.run(f"CALL rollup_forget('{name}', {arguments})")
            rows = client.run(f"UPDATE kept SET rollups = array_remove(rollups, '{name}') {matching} RETURNING 1")
            forgotten += len(rows)
            if len(rows) == expected:
                break
        client.linger(0.05)
        whole(client)
        client.run(client.random.choice(["COMMIT"] * 5 + ["ROLLBACK"]))
    client.counts["rows forgotten"] += forgotten
    client.linger(0.1)


STEWARD_STEPS: dict[Step, int] = {move_bound: 2, forget: 1}
