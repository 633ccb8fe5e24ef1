"""Makes the calls of drivers.pl through psycopg or asyncpg.

Usage: calls.py psycopg | psycopg_text | psycopg_binary | asyncpg
"""

import asyncio
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

import asyncpg
import psycopg

first_row: Sequence[Any] = []

NATIVE: dict[str, Callable[[str], Any]] = {
    "int": int,
    "long": int,
    "float": float,
    "decimal": Decimal,
    "string": str,
    "bool": lambda text: text == "true",
    "uuid": UUID,
    "bytes": bytes.fromhex,
    "date": date.fromisoformat,
    "time": datetime.fromisoformat,
    "local": datetime.fromisoformat,
    "seconds": lambda text: timedelta(seconds=int(text)),
    "ints": lambda text: [int(item) for item in text.split(",")],
    "floats": lambda text: [float(item) for item in text.split(",")],
    "column": lambda text: first_row[int(text)],
}


def calls() -> Iterator[tuple[str, list[Any]]]:
    for line in sys.stdin:
        sql, *parameters = line.rstrip("\n").split("\t")
        yield sql, [NATIVE[kind](text) for kind, text in (p.split(":", 1) for p in parameters)]


def shown(value: Any) -> str:
    match value:
        case bool():
            return str(value).lower()
        case float():
            return str(value).removesuffix(".0")
        case bytes():
            return "\\x" + value.hex()
        case datetime():
            return shown(value.timestamp())
        case timedelta():
            return shown(value.total_seconds())
        case list():
            return "{" + ",".join(map(shown, value)) + "}"
        case tuple():
            return "(" + ",".join(map(shown, value)) + ")"
    return str(value)


def report(row: Sequence[Any]) -> None:
    global first_row
    first_row = first_row or row
    print("|".join(map(shown, row)))


def report_error(error: Exception) -> None:
    print("error:", *str(error).split())


def through_psycopg(placeholder: str) -> None:
    with psycopg.connect(autocommit=True) as connection:
        for sql, values in calls():
            try:
                cursor = connection.execute(
                    re.sub(r"\$(\d)", rf"%(\1){placeholder}", sql),
                    {str(place): value for place, value in enumerate(values, 1)},
                    binary=placeholder == "b",
                )
                report(cursor.fetchall()[0])
            except psycopg.Error as error:
                report_error(error)


async def through_asyncpg() -> None:
    connection = await asyncpg.connect()
    for sql, values in calls():
        try:
            report(await connection.fetchrow(sql, *values))
        except (asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            report_error(error)
    await connection.close()


if sys.argv[1] == "asyncpg":
    asyncio.run(through_asyncpg())
else:
    through_psycopg({"psycopg": "s", "psycopg_text": "t", "psycopg_binary": "b"}[sys.argv[1]])
