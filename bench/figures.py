"""What the benchmarks of rollups share: a figure beside its target, and the ways to measure one."""

import re
from dataclasses import dataclass, replace
from statistics import median
from typing import Callable

from server import Query, execute, time_in_turns
from speed import ratio_of

DEFAULTS = "RESET ALL; SET client_min_messages = error; SET sketches.enable_rollups = off;"


@dataclass(frozen=True)
class Figure:
    name: str
    measured: str
    against: str
    value: float
    target: float | None
    is_floor: bool = False  # the target is the least that the value may be


def drop(*tables: str) -> None:
    left_behind = "SELECT format('CALL rollup_drop_history(%L)', history_table) FROM rollup_status WHERE rollup IS NULL"
    execute(f"DROP TABLE {', '.join(tables)} CASCADE; {left_behind} \\gexec")


def await_compaction() -> None:
    while execute("SELECT 1 FROM pg_stat_activity WHERE backend_type ~ 'rollup worker'"):
        execute("SELECT pg_sleep(0.2)")


def milliseconds(times: list[float]) -> str:
    ms = median(times)
    return f"{ms:.3g} ms" if ms < 100 else f"{ms:,.0f} ms"


def compared(name: str, ours: Query, against: str, other: Query, target: float | None, rounds: int) -> Figure:
    times, others = time_in_turns([replace(one, setup=DEFAULTS + one.setup) for one in (ours, other)], rounds)
    return Figure(name, milliseconds(times), against, ratio_of(times, others), target)


def timed(statement: str) -> float:
    """In a transaction of its own."""
    return float(re.findall(r"Time: ([\d.]+)", execute(f"{DEFAULTS}\n\\timing on\n{statement}"))[-1])


def in_turns(
    name: str, ours: Callable[[], float], against: str, other: Callable[[], float], target: float | None, rounds: int
) -> Figure:
    turns = [(ours(), other()) for _ in range(min(rounds, 7))]
    times, others = [[turn[side] for turn in turns] for side in (0, 1)]
    return Figure(name, milliseconds(times), against, ratio_of(times, others), target)
