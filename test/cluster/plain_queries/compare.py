"""Runs random queries with sketches.enable_rollups on and off, between random writes, in an empty database.

It prints as JSON how many queries had each hazard, and how many of those a rollup answered. At the
first difference in rows, in types, or in whether there is an error, it prints the query and fails.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable
from random import Random

import psycopg

import tables
from queries import Query, Writer

# The types and the rows as text, or nothing for an error.
Outcome = tuple[list[int], Counter[tuple[bytes | None, ...]]] | None

# The rows that a trigger has seen, in the middle of a statement.
WATCHER = """
    CREATE TABLE seen (is_same boolean);
    CREATE FUNCTION total() RETURNS text LANGUAGE plpgsql AS
        'BEGIN RETURN (SELECT (count(*), sum(bytes))::text FROM events); END';
    CREATE FUNCTION total_of_rows() RETURNS text LANGUAGE plpgsql AS
        'BEGIN RETURN (SELECT (count(*), sum(bytes))::text FROM (TABLE events OFFSET 0) AS each_row); END';
    CREATE FUNCTION watch() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO seen SELECT total() = total_of_rows(); RETURN coalesce(NEW, OLD); END'"""


class Comparison:
    def __init__(self, connection: str, seed: int) -> None:
        self.random = Random(seed)
        self.connection = psycopg.connect(connection, autocommit=True, prepare_threshold=None)
        self.column = ["at", "at", "local", "at", "at", "day"][seed % 6]
        self.counts: Counter[str] = Counter()
        self.rollups = tables.rollups(self.random, self.column)
        self.setting = ""
        for statement in ["CREATE EXTENSION sketches", *tables.definitions(seed % 2 == 1), WATCHER]:
            self.run(statement)
        self.run(tables.insertion(self.random, 6000))
        self.run("ANALYZE; SET sketches.rollup_min_cost = 0; SET plan_cache_mode = force_generic_plan; SET app.site = 1")
        for number, query in enumerate(self.rollups):
            self.run(f"CREATE VIEW rollup_{number} AS {query}")
            self.run(f"CALL rollup_start('rollup_{number}')")

    def run(self, statement: str) -> psycopg.Cursor[tuple[object, ...]]:
        return self.connection.execute(statement.encode())

    def outcome(self, statement: str) -> Outcome:
        try:
            with self.connection.transaction():
                result = self.run(statement).pgresult
        except (psycopg.DataError, psycopg.NotSupportedError):
            return None
        assert result is not None
        columns = range(result.nfields)
        rows = (tuple(result.get_value(row, column) for column in columns) for row in range(result.ntuples))
        return [result.ftype(column) for column in columns], Counter(rows)

    def compare(self, statement: str, query: Query, plan_anew: Callable[[], None] = lambda: None) -> None:
        ours = self.outcome(statement)
        plan = str(self.run(f"EXPLAIN (ANALYZE, TIMING off) {statement}").fetchall()) if ours else ""
        self.run("SET sketches.enable_rollups = off")
        plan_anew()
        exact = self.outcome(statement)
        self.run("RESET sketches.enable_rollups")
        if ours != exact:
            difference = f"{list(ours[1] - exact[1])[:3]} for {list(exact[1] - ours[1])[:3]}" if ours and exact else "an error in one"
            zone = self.run("SHOW timezone").fetchone()
            sys.exit("\n".join([difference, f"{zone} {self.setting}", query.text, statement[:200], plan, *self.rollups]))
        for hazard in query.hazards | {"all"} | ({"error"} if ours is None else set()):
            self.counts[hazard] += 1
            self.counts[f"{hazard}, from a rollup"] += "Rollup: " in plan

    def ask(self, *hazards: str) -> None:
        is_prepared = self.random.random() < 0.25
        query = Writer(self.random, self.column, is_prepared).write()
        query.hazards.update(hazards)
        self.run(f"SET timezone = '{self.random.choice(tables.ZONES)}'")
        if not is_prepared:
            return self.compare(query.text, query)
        # Its plan is made in one zone, and run in another.
        query.hazards.add("cached plan")
        self.run(f"PREPARE cached AS {query.text}")
        execution = "EXECUTE cached" + (f"({', '.join(query.parameters)})" if query.parameters else "")
        first_zone, last_zone = self.random.choices(tables.ZONES, k=2)

        def plan_anew() -> None:
            self.run(f"SET timezone = '{first_zone}'; DISCARD PLANS")
            self.outcome(execution)
            self.run(f"SET timezone = '{last_zone}'")

        plan_anew()
        self.compare(execution, query, plan_anew)
        self.run("DEALLOCATE cached")

    def ask_as_tenant(self) -> None:
        self.setting = self.random.choice(tables.POLICIES).replace("at >", f"{self.column} >")
        self.run(f"ALTER POLICY own ON events USING ({self.setting})")
        query = Query("SELECT kind, count(*) FROM events GROUP BY 1", hazards={"cached plan across SET ROLE"})
        self.run(f"PREPARE of_owner AS {query.text}; EXECUTE of_owner; SET ROLE tenant")
        self.compare("EXECUTE of_owner", query)
        for _ in range(3):
            self.ask("row security")
        self.run("RESET ROLE; DEALLOCATE of_owner")

    def ask_within_write(self) -> None:
        with self.connection.transaction(force_rollback=self.random.random() < 0.5):
            self.run(tables.write(self.random))
            self.ask("uncommitted write")

    def ask_with_failing_row(self) -> None:
        with self.connection.transaction(force_rollback=True):
            self.run(f"UPDATE events SET divisor = 0 WHERE id % 1500 = {self.random.randrange(1500)}")
            for _ in range(4):
                self.ask("failing row")
            failing = Query("SELECT sum(100 / divisor) FROM events", hazards={"failing row"})
            self.compare(failing.text, failing)

    def ask_while_filling(self) -> None:
        with self.connection.transaction(force_rollback=True):
            self.run("CREATE TEMP TABLE copied AS TABLE events; TRUNCATE events; INSERT INTO events TABLE copied")
            self.ask("being filled")

    def ask_from_trigger(self) -> None:
        with self.connection.transaction(force_rollback=True):
            name, timing = self.random.choice(["_first", "last"]), self.random.choice(["BEFORE", "AFTER"])
            self.run(f"CREATE TRIGGER {name} {timing} INSERT OR DELETE ON events FOR EACH ROW EXECUTE FUNCTION watch()")
            self.run(tables.insertion(self.random, 3) + "; DELETE FROM events WHERE id % 2000 = 5")
            if self.run("SELECT bool_and(is_same) FROM seen").fetchone() != (True,):
                sys.exit(f"a {timing} trigger named {name} saw other rows")
            self.counts["trigger"] += 1

    def change(self) -> None:
        self.run(tables.write(self.random))

    def compact(self) -> None:
        self.run(f"CALL rollup_compact('rollup_{self.random.randrange(len(self.rollups))}')")

    def make_history(self) -> None:
        self.run("CALL rollup_seal('rollup_0', '2025-04-01')")
        self.run(f"DELETE FROM events WHERE id % 50 = {self.random.randrange(50)}")
        self.ask("history")

    def play(self, rounds: int) -> None:
        rare = [self.ask_with_failing_row, self.ask_while_filling, self.ask_from_trigger, self.make_history]
        steps = [self.ask] * 60 + [self.change] * 5 + [self.compact] * 3 + [self.ask_as_tenant, self.ask_within_write] * 3 + rare
        for _ in range(rounds):
            self.random.shuffle(steps)
            for step in steps:
                step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("connection")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--rounds", type=int, default=2, help="of about 80 queries")
    args = parser.parse_args()
    comparison = Comparison(args.connection, args.seed)
    comparison.play(args.rounds)
    print(json.dumps(comparison.counts, sort_keys=True))


if __name__ == "__main__":
    main()
