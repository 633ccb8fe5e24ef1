"""Runs one random history in an empty database, and prints what it did as JSON.

The seed fixes what each client tries. How the clients interleave is up to the machine. At the first
wrong answer or unexpected error, it prints that client's last statements and fails.
"""

import argparse
import json
import sys
import threading
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, takewhile

from psycopg import errors

import schema
from client import Client, Setup, Step
from ddl import DDL_STEPS, LATECOMER_STEPS, WRITERS, add_spare
from seals import STEWARD_STEPS, bound_within_rows, seal
from upkeep import UPKEEP_STEPS, WAIT_POINT_STEPS
from writes import READER_STEPS, WRITER_STEPS


def take(client: Client, step: Step) -> None:
    client.may_fail_to_serialize = False
    try:
        step(client)
        client.counts["steps done"] += 1
    except (errors.SerializationFailure, errors.DeadlockDetected) as error:
        # DDL deadlocks with transactions that use several partitions, as on a bare table.
        is_deadlock = isinstance(error, errors.DeadlockDetected)
        if not (client.setup.has_ddl if is_deadlock else client.may_fail_to_serialize):
            raise
        client.counts["steps given up"] += 1
        client.connection.rollback()
        client.run("CLOSE ALL; SELECT pg_advisory_unlock_all()")


def play(client: Client, steps: Iterable[Step], has_ended: threading.Event) -> str | None:
    """Returns what went wrong, if anything did."""
    try:
        for step in takewhile(lambda _: not has_ended.is_set(), steps):
            take(client, step)
    except Exception as fault:
        has_ended.set()
        heading = f"{client.job} {client.number}: {type(fault).__name__}: {fault}"
        return "\n    ".join([heading, *client.recent])
    finally:
        client.connection.close()
    return None


def prepare(client: Client) -> None:
    for statement in ["CREATE EXTENSION sketches", *schema.statements(client.setup.is_partitioned)]:
        client.run(statement)
    rows = client.new_rows(3000, writer=f"id % {WRITERS}")
    client.run(f"INSERT INTO events ({schema.COLUMNS}) {rows}")
    client.run("ANALYZE")
    for name in schema.QUERIES:
        client.run(f"CALL rollup_start('{name}')")
        # Only the first seal changes the view, and so waits for its readers.
        if client.setup.is_sealed:
            seal(client, name, bound_within_rows(client))
    if client.setup.is_partitioned and client.setup.has_ddl:
        add_spare(client)


def check_at_rest(client: Client) -> None:
    for name in schema.QUERIES:
        for statement in ["SELECT", f"CALL rollup_compact('{name}')"]:
            client.run(statement)
            query = f"SELECT true, r::text FROM {name} AS r UNION ALL "
            for oracle in ["events", "shadow"]:
                rows = client.run(f"{query} SELECT false, r::text FROM {name}_of_{oracle} AS r")
                client.compare("at rest", rows)
    [(client.counts["rows in history"],)] = client.run("SELECT count(*) FROM kept WHERE rollups <> '{}'")


def run(setup: Setup, steps_per_writer: int) -> tuple[Counter[str], list[str]]:
    jobs = [("writer", WRITER_STEPS)] * WRITERS + [("reader", READER_STEPS), ("upkeep", UPKEEP_STEPS)]
    if setup.has_ddl:
        jobs += [("ddl", DDL_STEPS), ("wait points", WAIT_POINT_STEPS)]
    if setup.is_sealed:
        jobs += [("steward", STEWARD_STEPS)]
    if setup.is_sealed and setup.has_ddl and setup.is_partitioned:
        jobs += [("latecomer", LATECOMER_STEPS)]
    keeper = Client(setup, len(jobs), "keeper")
    prepare(keeper)

    clients = [Client(setup, number, job) for number, (job, _) in enumerate(jobs)]
    has_ended = threading.Event()
    with ThreadPoolExecutor(len(jobs)) as threads:
        plays = [
            threads.submit(
                play,
                client,
                islice(client.deal(weights), steps_per_writer if job == "writer" else None),
                has_ended,
            )
            for client, (job, weights) in zip(clients, jobs)
        ]
        for writer in plays[:WRITERS]:
            writer.result()
        has_ended.set()
    faults = [fault for one in plays if (fault := one.result())]
    if not faults and (fault := play(keeper, [check_at_rest], threading.Event())):
        faults.append(fault)
    return sum((client.counts for client in clients), keeper.counts), faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("connection")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--steps", type=int, required=True, help="for each writer")
    parser.add_argument("--partitioned", action="store_true")
    parser.add_argument("--ddl", action="store_true")
    parser.add_argument("--sealed", action="store_true")
    args = parser.parse_args()
    setup = Setup(args.connection, args.seed, args.partitioned, args.ddl, args.sealed)
    counts, faults = run(setup, args.steps)
    print(json.dumps(counts, sort_keys=True))
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
