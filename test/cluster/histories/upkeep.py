"""What happens around the writers: compaction by hand, killed workers, and widened races."""

from client import Client, Step
from reads import whole
from schema import QUERIES

WAIT_POINTS = 6


def compact(client: Client) -> None:
    client.run(f"CALL rollup_compact('{client.random.choice(list(QUERIES))}')")
    client.linger(0.3)


def compact_in_transaction(client: Client) -> None:
    isolation = client.random.choice(["READ COMMITTED", "REPEATABLE READ"])
    client.may_fail_to_serialize = isolation != "READ COMMITTED"
    client.run(f"BEGIN ISOLATION LEVEL {isolation}")
    client.run("SELECT")
    client.linger(0.1)
    compact(client)
    whole(client)
    client.run(client.random.choice(["COMMIT", "COMMIT", "ROLLBACK"]))


def stop_worker(client: Client) -> None:
    signal = client.random.choice(["pg_cancel_backend", "pg_terminate_backend"])
    stopped = client.run(
        f"""SELECT {signal}(pid) FROM pg_stat_activity
            WHERE backend_type = 'sketches rollup worker' AND datname = current_database()"""
    )
    client.counts["workers stopped"] += len(stopped)
    client.linger(0.3)


def hold_wait_point(client: Client) -> None:
    """Only a server with assertions has them; see src/pg/rollup/wait_point.hpp."""
    point = f"7468, {client.random.randint(1, WAIT_POINTS)}"
    client.run(f"BEGIN; SELECT pg_advisory_xact_lock({point})")
    client.linger(0.1)
    client.run("COMMIT")
    client.linger(0.2)


UPKEEP_STEPS: dict[Step, int] = {compact: 3, compact_in_transaction: 2, stop_worker: 1}
WAIT_POINT_STEPS: dict[Step, int] = {hold_wait_point: 1}
