"""DDL on the source. It holds its locks for a moment, so that readers and compaction queue up."""

from contextlib import suppress

from psycopg import errors

from client import Client, Step
from reads import any_read
from schema import COLUMNS, QUERIES, SHARED_DAYS, SPARE_DAY, bounds, midnight, watch_truncation
from seals import EVERYTHING, NOTHING, as_only_steward, removing, seal
from writes import batch_size, copy_rows, delete, some_of

WRITERS = 4


def commit_soon(client: Client) -> None:
    client.linger(0.08)
    client.run(client.random.choice(["COMMIT"] * 5 + ["ROLLBACK"]))


def rewrite(client: Client) -> None:
    delete(client)
    client.run("BEGIN; ALTER TABLE events ALTER extra TYPE int USING extra + 0")
    commit_soon(client)


def vacuum_full(client: Client) -> None:
    client.run("VACUUM FULL events")


def any_table(client: Client) -> str:
    partitions = ["day_0", "day_1", "day_1_odd", "day_2"] if client.setup.is_partitioned else []
    return client.random.choice(["events", *partitions])


def empty(client: Client, table: str) -> None:
    with removing(client):
        client.run(f"TRUNCATE {table}")


def refill(client: Client, table: str) -> None:
    rows = client.new_rows(2000 if table == "events" else 500, writer=f"id % {WRITERS}")
    client.run(f"INSERT INTO events ({COLUMNS}) {rows}")


def truncate(client: Client) -> None:
    client.run("BEGIN")
    empty(client, "events")
    refill(client, "events")
    commit_soon(client)


def truncate_alone(client: Client) -> None:
    """No row can come back in such a transaction, so the history takes stored groups."""
    table = any_table(client)
    empty(client, table)
    client.counts["lone truncations"] += client.setup.is_sealed
    client.linger(0.05)
    refill(client, table)


def truncate_and_move(client: Client) -> None:
    table = any_table(client)
    client.run(f"BEGIN; LOCK {table}; CREATE TEMP TABLE moving ON COMMIT DROP AS TABLE {table}")
    empty(client, table)
    client.run(f"INSERT INTO events {some_of(client, 'moving')}")
    commit_soon(client)


def reload(client: Client, table: str, day: int) -> None:
    """Frozen rows are visible to older snapshots, so no other client may own one."""
    empty(client, table)
    copy_rows(client, table, client.new_rows(400, day), "FREEZE")


def copy_freeze(client: Client) -> None:
    day = client.random.choice([0, SHARED_DAYS - 1])
    table = f"day_{day}" if client.setup.is_partitioned else "events"
    # The worker then has stale groups to compute just as the table is replaced.
    with removing(client):
        client.run(f"DELETE FROM {table} WHERE writer = {client.number}")
    client.run("BEGIN")
    reload(client, table, day)
    commit_soon(client)


def attach_spare(client: Client) -> None:
    client.run(f"ALTER TABLE events ATTACH PARTITION spare {bounds(SPARE_DAY)}")
    client.run("CALL note_arrival('spare')")


def add_spare(client: Client) -> None:
    rows = client.new_rows(100, SPARE_DAY)
    client.run("BEGIN")
    if client.random.random() < 0.3:
        client.run(f"CREATE TABLE spare PARTITION OF events {bounds(SPARE_DAY)}; {watch_truncation('spare')}")
        client.run(f"INSERT INTO events ({COLUMNS}) {rows}")
    else:
        client.run(f"CREATE TABLE spare (LIKE events); {watch_truncation('spare')}")
        client.run(f"INSERT INTO spare ({COLUMNS}) {rows}; COMMIT")
        client.run("BEGIN")
        attach_spare(client)
        if client.random.random() < 0.3:
            reload(client, "spare", SPARE_DAY)
    commit_soon(client)


def remove_emptied_spare(client: Client) -> None:
    client.run("BEGIN; LOCK ONLY events")
    empty(client, "spare")
    way = client.random.choice(["drop", "detach", "detach concurrently"])
    if way == "detach concurrently":
        client.run("COMMIT")
        client.run("ALTER TABLE events DETACH PARTITION spare CONCURRENTLY")
        return
    client.run("DROP TABLE spare" if way == "drop" else "ALTER TABLE events DETACH PARTITION spare")
    commit_soon(client)


def seal_spare(client: Client, other_bounds: list[str]) -> None:
    end = midnight(SPARE_DAY + 1)
    unsealed = client.run(f"SELECT rollup FROM bounds WHERE bound < {end}")
    for name in QUERIES:
        bound = client.random.choice([end, EVERYTHING, *other_bounds])
        if (name,) in unsealed:
            seal(client, name, bound)


def begin_departure(client: Client, keeps_history: bool = True) -> None:
    client.run(f"BEGIN; SET LOCAL sketches.keep_history = {'on' if keeps_history else 'off'}; LOCK ONLY events")
    client.run("CALL note_departure('spare')")


def drop_spare(client: Client) -> None:
    seal_spare(client, [NOTHING])
    begin_departure(client)
    client.run("DROP TABLE spare")
    client.random.choice([any_read, delete])(client)
    commit_soon(client)


def drop_spare_for_good(client: Client) -> None:
    begin_departure(client, keeps_history=False)
    client.run("DROP TABLE spare")
    commit_soon(client)


def detach_spare(client: Client) -> None:
    seal_spare(client, [NOTHING])
    begin_departure(client)
    client.run("ALTER TABLE events DETACH PARTITION spare")
    if client.random.random() < 0.5:
        client.run("DELETE FROM spare WHERE id % 3 = 0")
        attach_spare(client)
    commit_soon(client)


def detach_spare_concurrently(client: Client) -> None:
    """The oracle can't join its transactions, and follows later. Every rollup keeps all of the rows,
    so no answer changes in between."""
    seal_spare(client, [])
    while link := client.run("SELECT inhdetachpending FROM pg_inherits WHERE inhrelid = 'spare'::regclass"):
        with suppress(errors.DeadlockDetected):
            client.run(f"ALTER TABLE events DETACH PARTITION spare {'FINALIZE' if link[0][0] else 'CONCURRENTLY'}")
    client.run("CALL note_departure('spare')")


def remove_spare(client: Client) -> None:
    ways = [drop_spare, detach_spare, detach_spare_concurrently] * 2 + [drop_spare_for_good]
    way = client.random.choice(ways) if client.setup.is_sealed else remove_emptied_spare
    # So that some of its groups are stale, or have yet to be subtracted from.
    client.run(f"UPDATE spare SET user_id = user_id + 1 WHERE {client.own_rows()}")
    with as_only_steward(client):
        way(client)
    client.counts[way.__name__.replace("_", " ")] += 1


def change_partitions(client: Client) -> None:
    """Takes the spare partition one step on from wherever a deadlock may have left it."""
    if not client.setup.is_partitioned:
        return rewrite(client)
    [(exists, is_leaving)] = client.run(
        """SELECT spare IS NOT NULL, (SELECT inhdetachpending FROM pg_inherits WHERE inhrelid = spare)
           FROM to_regclass('spare') AS spare"""
    )
    if is_leaving:
        client.run("ALTER TABLE events DETACH PARTITION spare FINALIZE")
    elif is_leaving is None:
        if exists:
            client.run("DROP TABLE spare")
        add_spare(client)
    else:
        remove_spare(client)


def insert_into_spare(client: Client) -> None:
    """A snapshot that is kept still finds a partition that is on its way out."""
    isolation = client.random.choice(["READ COMMITTED", "REPEATABLE READ"])
    client.run(f"BEGIN ISOLATION LEVEL {isolation}")
    client.linger(0.1)
    try:
        client.run(f"INSERT INTO events ({COLUMNS}) {client.new_rows(batch_size(client), SPARE_DAY)}")
        client.counts["late insertions"] += 1
    except errors.CheckViolation:
        client.run("ROLLBACK")
        return
    commit_soon(client)


def pause(client: Client) -> None:
    client.linger(0.4)


DDL_STEPS: dict[Step, int] = {
    rewrite: 2,
    vacuum_full: 1,
    truncate: 1,
    truncate_alone: 2,
    truncate_and_move: 1,
    copy_freeze: 3,
    change_partitions: 7,
    pause: 8,
}
LATECOMER_STEPS: dict[Step, int] = {insert_into_spare: 1}
