"""Measures the error and the stored size of distinct counts."""

from dataclasses import dataclass

from products import Counter
from server import execute, progress, rows

VALUES = 50_000
CARDINALITIES = [round(10 ** (step / 4)) for step in range(4, 25)]


@dataclass(frozen=True)
class Accuracy:
    counter: Counter
    size: int
    bytes: float
    error: float  # root mean square, relative

    @property
    def cost(self) -> float:
        """The bytes that 1% error would take: lower is better, and size doesn't change it."""
        return self.bytes * (self.error * 100) ** 2


@dataclass(frozen=True)
class Spread:
    """The relative errors at one cardinality, and the mean 95% bounds around the estimate."""

    cardinality: int
    errors: list[float]
    low: float
    high: float
    coverage: float


def measure_accuracy(counter: Counter, size: int, data_sets: int) -> Accuracy:
    """Each sketch is merged from two halves, as in a rollup."""
    progress(f"error of {counter.name} at size {size}")
    execute(
        f"""CREATE TABLE IF NOT EXISTS half AS
            SELECT generate_series(1, {VALUES // 2}::bigint) AS v"""
    )
    build = counter.build(f"(data_set * 2 + part) * {VALUES} + v", size)
    (row,) = rows(
        f"""SELECT avg(pg_column_size(s)) AS bytes,
                   sqrt(avg(({counter.count("s")}::float8 / {VALUES} - 1) ^ 2)) AS error
            FROM (SELECT (SELECT {counter.merged("s", size)}
                          FROM (SELECT (SELECT {build} FROM half) AS s
                                FROM generate_series(0, 1) AS part) AS halves) AS s
                  FROM generate_series(1, {data_sets}::bigint) AS data_set OFFSET 0) AS merged"""
    )
    return Accuracy(counter, size, row["bytes"], row["error"])


def measure_spread(cardinality: int, data_sets: int) -> Spread:
    progress(f"error at {cardinality:,} values")
    (row,) = rows(
        f"""SELECT json_agg(estimate / {cardinality} - 1) AS errors,
                   avg(low / estimate - 1) AS low, avg(high / estimate - 1) AS high,
                   avg(({cardinality} BETWEEN low AND high)::int) AS coverage
            FROM (SELECT (SELECT hll_agg(v)
                          FROM (SELECT generate_series(first, first + {cardinality - 1}) AS v) AS vs) AS s
                  FROM generate_series(1, {data_sets}::bigint) AS data_set,
                       LATERAL (SELECT (data_set << 40) + ({cardinality}::bigint << 20) AS first) AS f
                  OFFSET 0) AS sketches,
                 hll_bounds(s), CAST(hll_count(s) AS float8) AS estimate"""
    )
    return Spread(cardinality, row["errors"], row["low"], row["high"], row["coverage"])
