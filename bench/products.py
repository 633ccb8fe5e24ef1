"""How each product is called for distinct counts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Counter:
    """SQL templates over a value {x} of type {type}, a sketch {s} and a size {size}."""

    name: str
    extension: str
    size: int  # the log2 of its registers that gives about 1% error
    builds: tuple[str, ...]  # the first stores the fewest bytes; the others may be faster
    merge: str
    estimate: str

    def build(self, x: str, size: int | None = None) -> str:
        return self.builds[0].format(x=x, type="bigint", size=size or self.size)

    def merged(self, s: str, size: int | None = None) -> str:
        return self.merge.format(s=s, size=size or self.size)

    def count(self, s: str) -> str:
        return self.estimate.format(s=s)


SKETCHES = Counter(
    "sketches", "sketches", 12, ("hll_agg({x}, {size})",), "hll_merge_agg({s})", "hll_count({s})"
)
POSTGRESQL_HLL = Counter(
    "postgresql-hll",
    "hll",
    13,
    (
        "hll_add_agg(hll_hash_{type}({x}), {size})",
        "hll_add_agg(hll_hash_{type}({x}), {size}, 5, 0, 0)",
    ),
    "hll_union_agg({s})",
    "hll_cardinality({s})",
)
DATASKETCHES_HLL = Counter(
    "DataSketches HLL",
    "datasketches",
    13,
    ("hll_sketch_build({x}, {size})", "hll_sketch_build({x}, {size}, 8)"),
    "hll_sketch_union({s}, {size})",
    "hll_sketch_get_estimate({s})",
)
DATASKETCHES_CPC = Counter(
    "DataSketches CPC",
    "datasketches",
    12,
    ("cpc_sketch_build({x}, {size})",),
    "cpc_sketch_union({s}, {size})",
    "cpc_sketch_get_estimate({s})",
)
COUNTERS = (SKETCHES, POSTGRESQL_HLL, DATASKETCHES_HLL, DATASKETCHES_CPC)
