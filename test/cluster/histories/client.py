"""One connection of a history, with its own random numbers and its own rows."""

import random
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import psycopg

from schema import SHARED_DAYS, midnight

Row = tuple[Any, ...]
Step = Callable[["Client"], None]


@dataclass(frozen=True)
class Setup:
    connection: str
    seed: int
    is_partitioned: bool
    has_ddl: bool
    is_sealed: bool


class WrongAnswer(Exception):
    pass


class Client:
    def __init__(self, setup: Setup, number: int, job: str) -> None:
        self.setup = setup
        self.number = number
        self.job = job
        self.random = random.Random(f"{setup.seed}/{number}")
        # Statements are prepared only on request, so that both kinds of plan are used.
        self.connection = psycopg.connect(
            setup.connection, autocommit=True, application_name=job, prepare_threshold=10**9
        )
        self.next_id = number * 10**9
        self.recent: deque[str] = deque(maxlen=25)
        self.counts: Counter[str] = Counter()
        self.patterns_seen: set[str] = set()
        # Set by a step that has a snapshot from before its locks, or runs at SERIALIZABLE.
        self.may_fail_to_serialize = False

    def run(self, statement: str, prepare: bool = False) -> list[Row]:
        self.recent.append(" ".join(statement.split()))
        cursor = self.connection.execute(statement, prepare=prepare)
        return cursor.fetchall() if cursor.description else []

    def linger(self, most_seconds: float) -> None:
        """Keeps the transaction open, so that others run into it."""
        self.run(f"DO 'BEGIN PERFORM pg_sleep({self.random.uniform(0, most_seconds):.3f}); END'")

    def deal(self, weights: dict[Step, int]) -> Iterator[Step]:
        """Like shuffled cards, so that even a short history has every step."""
        deck = [step for step, weight in weights.items() for _ in range(weight)]
        while True:
            self.random.shuffle(deck)
            yield from deck

    def new_rows(self, count: int, day: int | None = None, writer: str | None = None) -> str:
        """A query for rows on one day, or else on all shared ones."""
        first, self.next_id = self.next_id + 1, self.next_id + count
        minutes = 24 * 60 * (SHARED_DAYS if day is None else 1)
        return f"""
            SELECT id, {writer or self.number}, {midnight(day or 0)} + n % {minutes} * interval '1 min',
                   nullif(n / 7 % 12, 11)::int, n / 11 % 997, '/page/' || n / 13 % 9,
                   (n / 17 % 400 / 4.0)::float8, to_hex(n / 19 % 20)
            FROM generate_series({first}::bigint, {self.next_id}) AS id,
                 abs(hashint8extended(id, {self.setup.seed}) / 2) AS n"""

    def own_rows(self) -> str:
        """A condition for a few or for many. Clients that keep to their own never conflict."""
        one_in = self.random.choice([400, 400, 100, 100, 20, 2])
        return f"writer = {self.number} AND id % {one_in} = {self.random.randrange(one_in)}"

    def compare(self, kind: str, rows: Iterable[Row]) -> None:
        """Each row says whether it is the rollup's or the oracle's, and has its text."""
        surplus: Counter[str] = Counter()
        for is_rollup, text in rows:
            surplus[text] += 1 if is_rollup else -1
        differing = sorted((text, count) for text, count in surplus.items() if count != 0)
        if differing:
            lines = [f"{'rollup' if count > 0 else 'oracle'}: {text}" for text, count in differing]
            raise WrongAnswer("\n".join([f"{len(lines)} rows differ", *lines[:6]]))
        if surplus:
            self.counts[f"checked {kind}"] += 1
