"""What the writers do: single statements, and transactions that mix them with reads."""

from collections import Counter

from client import Client, Step
from reads import READS, any_read, both_sides
from schema import COLUMNS, SHARED_DAYS, midnight
from seals import removing


def batch_size(client: Client) -> int:
    return client.random.choice([1, 1, 1, 8, 30, 300])


def insert(client: Client) -> None:
    client.run(f"INSERT INTO events ({COLUMNS}) {client.new_rows(batch_size(client))}")


def insert_into_partition(client: Client) -> None:
    day = client.random.randrange(SHARED_DAYS)
    table = f"day_{day}" if client.setup.is_partitioned else "events"
    client.run(f"INSERT INTO {table} ({COLUMNS}) {client.new_rows(batch_size(client), day)}")


def copy_rows(client: Client, table: str, rows: str, options: str = "FORMAT text") -> None:
    values = client.run(rows)
    client.recent.append(f"COPY {table} ({options})")
    with client.connection.cursor().copy(f"COPY {table} ({COLUMNS}) FROM stdin ({options})") as out:
        for row in values:
            out.write_row(row)


def copy(client: Client) -> None:
    copy_rows(client, "events", client.new_rows(batch_size(client)))


def delete(client: Client) -> None:
    day = client.random.randrange(3 * SHARED_DAYS)
    table = f"day_{day}" if client.setup.is_partitioned and day < SHARED_DAYS else "events"
    with removing(client):
        client.run(f"DELETE FROM {table} WHERE {client.own_rows()}")


def delete_for_good(client: Client) -> None:
    """Inside a transaction, the setting may stay for the statements that follow."""
    ending = client.random.choice(["", "; SET LOCAL sketches.keep_history = on"])
    client.run(f"SET LOCAL sketches.keep_history = off; DELETE FROM events WHERE {client.own_rows()}{ending}")


def some_of(client: Client, rows: str) -> str:
    """A query for all of the rows or most. Some may differ, in a column that no rollup reads."""
    extra = client.random.choice(["extra", "extra", "CASE WHEN id % 7 = 0 THEN coalesce(extra, 0) + 1 ELSE extra END"])
    return f"SELECT {COLUMNS}, {extra} FROM {rows} WHERE {client.random.choice(['true', 'true', 'id % 3 > 0'])}"


def move(client: Client) -> None:
    with removing(client):
        client.run(
            f"""WITH gone AS (DELETE FROM events WHERE {client.own_rows()} RETURNING *)
                INSERT INTO events {some_of(client, "gone")}"""
        )


def update(client: Client) -> None:
    change = client.random.choice(
        [
            "user_id = user_id + 1",
            "site = nullif((coalesce(site, 11) + 1) % 12, 11)",
            "ms = 100 - ms, code = reverse(code)",
            "extra = 1",
            "at = date_trunc('min', at) + id % 60 * interval '1 s'",
            # To another partition.
            f"at = {midnight(client.random.randrange(SHARED_DAYS))} + id % 24 * interval '1 hour'",
        ]
    )
    client.run(f"UPDATE events SET {change} WHERE {client.own_rows()}")


def upsert(client: Client) -> None:
    client.run(
        f"""INSERT INTO events ({COLUMNS})
            SELECT {COLUMNS} FROM events WHERE {client.own_rows()} UNION ALL {client.new_rows(3)}
            ON CONFLICT (id, at) DO UPDATE SET user_id = excluded.user_id + 2"""
    )


def delete_and_insert(client: Client) -> None:
    with removing(client):
        client.run(
            f"""WITH gone AS (DELETE FROM events WHERE {client.own_rows()})
                INSERT INTO events ({COLUMNS}) {client.new_rows(batch_size(client))}"""
        )


def mend_failing_row(client: Client) -> None:
    """No other client ever sees the row, but compaction gets both of its entries."""
    client.run(
        f"""INSERT INTO events ({COLUMNS}) {client.new_rows(1)};
            UPDATE events SET user_id = -1 WHERE id = {client.next_id};
            UPDATE events SET user_id = 1 WHERE id = {client.next_id}"""
    )


WRITES: list[Step] = [insert, insert_into_partition, copy, delete, update, upsert, delete_and_insert, mend_failing_row]
RARER_WRITES: list[Step] = [move, delete_for_good]


def any_write(client: Client) -> None:
    client.random.choice(WRITES + RARER_WRITES)(client)


def savepoint(client: Client) -> None:
    client.run("SAVEPOINT inner_work")
    for _ in range(client.random.randint(1, 2)):
        client.random.choice([any_write, any_write, any_read, savepoint])(client)
    if client.random.random() < 0.5:
        client.run("ROLLBACK TO inner_work")
    client.run("RELEASE inner_work")


def transaction(client: Client, isolation: str) -> None:
    client.run(f"BEGIN ISOLATION LEVEL {isolation}")
    client.run("SELECT")
    client.linger(0.05)
    for _ in range(client.random.randint(1, 3)):
        client.random.choice([any_write, any_write, savepoint])(client)
    client.linger(0.02)
    any_read(client)
    ending = client.random.choice(["COMMIT", "COMMIT", "COMMIT", "ROLLBACK", "PREPARE"])
    if ending != "PREPARE":
        client.run(ending)
        return
    client.run(f"PREPARE TRANSACTION 'client {client.number}'")
    client.linger(0.02)
    client.run(f"{client.random.choice(['COMMIT', 'ROLLBACK'])} PREPARED 'client {client.number}'")


def read_committed(client: Client) -> None:
    transaction(client, "READ COMMITTED")


def repeatable_read(client: Client) -> None:
    client.may_fail_to_serialize = client.setup.has_ddl
    transaction(client, "REPEATABLE READ")


def serializable(client: Client) -> None:
    client.may_fail_to_serialize = True
    transaction(client, "SERIALIZABLE")


def move_in_steps(client: Client) -> None:
    """Until the rows are back, the transaction's own reads have them in the history."""
    isolation = client.random.choice(["READ COMMITTED", "REPEATABLE READ"])
    client.may_fail_to_serialize = client.setup.has_ddl
    client.run(f"BEGIN ISOLATION LEVEL {isolation}")
    with removing(client):
        client.run(
            f"""WITH gone AS (DELETE FROM events WHERE {client.own_rows()} RETURNING *)
                SELECT set_config('histories.moving', coalesce(json_agg(gone), '[]')::text, true) IS NULL FROM gone"""
        )
    client.random.choice([any_read, any_write, savepoint])(client)
    rows = "json_populate_recordset(NULL::shadow, current_setting('histories.moving')::json)"
    client.run(f"SAVEPOINT moved; INSERT INTO events {some_of(client, rows)}")
    client.random.choice([any_read, any_write])(client)
    client.run(client.random.choice(["COMMIT", "COMMIT", "ROLLBACK TO moved; COMMIT"]))


def cursor(client: Client) -> None:
    """It keeps its snapshot through the transaction's later writes, and through its commit."""
    client.may_fail_to_serialize = client.setup.has_ddl
    client.run("BEGIN")
    delete(client)
    client.run(f"DECLARE groups SCROLL CURSOR WITH HOLD FOR {both_sides(client)}")
    rows = client.run(f"FETCH {client.random.choice([1, 300])} FROM groups")
    any_write(client)
    client.linger(0.02)
    is_held = client.random.random() < 0.5
    if is_held:
        client.run("COMMIT")
    client.compare("cursor", rows + client.run("FETCH ALL FROM groups"))
    client.compare("cursor backwards", client.run("FETCH BACKWARD ALL FROM groups"))
    client.run("CLOSE groups" if is_held else "CLOSE groups; COMMIT")


def change_settings(client: Client) -> None:
    zone = client.random.choice(["UTC", "Europe/Berlin", "America/St_Johns", "Pacific/Apia"])
    client.run(f"SET timezone = '{zone}'")
    client.run(client.random.choice(["SET work_mem = '64kB'", "RESET work_mem"]))
    client.run(f"SET enable_hashagg = {client.random.choice(['on', 'on', 'off'])}")


WRITER_STEPS: dict[Step, int] = {
    **{write: 3 for write in WRITES},
    **Counter(RARER_WRITES + READS),
    move_in_steps: 1,
    read_committed: 2,
    repeatable_read: 2,
    serializable: 1,
    cursor: 1,
    change_settings: 2,
}
READER_STEPS: dict[Step, int] = {**Counter(READS), change_settings: 1}
