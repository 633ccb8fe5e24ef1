#!/usr/bin/python3
"""Builds the bytes of hll_agg and bloom_agg outside the server, as docs/format.md specifies them.

    from sketches import hll
    cursor.execute("INSERT INTO daily VALUES (%s, %s::bytea::sketch_hll)", (day, hll(user_ids)))

As a program, it prints the sketch_hll of the lines of its input. It needs the xxhash module
(Debian: python3-xxhash).
"""

import bisect
import math
import struct
import sys
from collections.abc import Iterable
from dataclasses import dataclass

import xxhash

from values import Value, hashed

MASK_64 = 2**64 - 1


def varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def bit_string(length: int, ones: Iterable[int]) -> bytes:
    bits = bytearray((length + 7) // 8)
    for one in ones:
        bits[one // 8] |= 1 << one % 8
    return bytes(bits)


def low_ones(numbers: list[int], width: int) -> list[int]:
    """Where the ones are when the low `width` bits of each number are written in turn."""
    return [i * width + bit for i, n in enumerate(numbers) for bit in range(width) if n >> bit & 1]


def envelope(family: int, kind: bytes, body: bytes) -> bytes:
    covered = bytes([family, 1, 1]) + kind + body
    return covered + struct.pack("<I", xxhash.xxh3_64_intdigest(covered) & 0xFFFFFFFF)


def rice_list(listed: list[int], rows: int) -> bytes:
    width = ((rows - len(listed)) // len(listed)).bit_length() - 1
    gaps = [row - before - 1 for before, row in zip([-1, *listed], listed)]
    ones = low_ones(gaps, width)
    length = len(gaps) * width
    for gap in gaps:
        length += (gap >> width) + 1
        ones.append(length - 1)
    coded = bit_string(length, ones)
    return varint(len(coded)) + coded


def hll_column(ones: set[int], rows: int) -> bytes:
    if len(ones) in (0, rows):
        content = b""
    elif len(ones) <= rows // 4:
        content = rice_list(sorted(ones), rows)
    elif len(ones) >= 3 * rows // 4:
        content = rice_list([row for row in range(rows) if row not in ones], rows)
    else:
        content = bit_string(rows, ones)
    return varint(len(ones)) + content


def hll(values: Iterable[Value], precision: int = 12) -> bytes:
    if not 4 <= precision <= 18:
        raise ValueError(f"precision must be between 4 and 18, not {precision}")
    kind, hashes = hashed(values)
    cells = {(min(64 - h.bit_length(), 46), h % 2**26) for h in hashes}
    dense = len(cells) > max(8, 2 ** (precision - 3))
    rows = 1 << (precision if dense else 26)
    used = max((rank + 1 for rank, _ in cells), default=0)
    columns: list[set[int]] = [set() for _ in range(used)]
    for rank, row in cells:
        columns[rank].add(row % rows)
    full = next((rank for rank in range(used) if len(columns[rank]) < rows), used)
    head = bytes([precision, dense, full, used])
    return envelope(1, kind, head + b"".join(hll_column(ones, rows) for ones in columns[full:]))


def mix(seed: int, index: int) -> int:
    z = (seed + (index + 1) * 0x9E3779B97F4A7C15) & MASK_64
    z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & MASK_64
    z = ((z ^ z >> 27) * 0x94D049BB133111EB) & MASK_64
    return z ^ z >> 31


def power(base: float, exponent: int) -> float:
    """Not base ** exponent, which rounds otherwise."""
    return math.prod([base] * exponent)


@dataclass(frozen=True)
class BloomSize:
    fingerprint_bits: int
    probes: int
    blocks: int


def bloom_size(capacity: int, rate: float) -> BloomSize:
    if not (1 <= capacity <= 5e9 and 1e-9 <= rate <= 0.5):
        raise ValueError("capacity must be between 1 and 5e9, and rate between 1e-9 and 0.5")
    halvings = max(h for h in range(64) if rate * 2.0**h <= 1)
    probes = halvings - halvings * halvings // 100
    bits = 40 if rate >= 4 * capacity / 2.0**40 else 64

    def suffices(blocks: int) -> bool:
        load = capacity / blocks
        if load > 512:
            return False
        weight, weights, clear, total = 1.0, 1.0, 1.0, 0.0
        for values in range(1, int(2 * load + 64) + 1):
            weight = weight * load / values
            weights += weight
            clear *= power(511 / 512, probes)
            total += weight * power(1 - clear, probes)
        return total / weights * (1.03 + probes * probes / 1000) <= rate - capacity / 2.0**bits

    most = 16776128
    blocks = bisect.bisect_left(range(most), True, lo=1, key=suffices)
    if blocks > 8388032:
        raise ValueError("the filter would be over 512 MB")
    return BloomSize(bits, probes, blocks)


def sparse_bloom(hashes: set[int], bits: int) -> bytes:
    fingerprints = sorted({h >> (64 - bits) for h in hashes})
    count = len(fingerprints)
    bucket_bits = (max(count, 2) - 1).bit_length()
    low_bits = bits - bucket_bits
    buckets = [fingerprint >> low_bits for fingerprint in fingerprints]
    index = [bisect.bisect_left(buckets, first) for first in range(0, (1 << bucket_bits) + 64, 64)]
    return (
        struct.pack(f"<{1 + len(index)}I", count, *index)
        + bit_string(count + (1 << bucket_bits), (bucket + i for i, bucket in enumerate(buckets)))
        + bit_string(count * low_bits, low_ones(fingerprints, low_bits))
    )


def growing_bloom(values: Iterable[Value]) -> bytes:
    kind, hashes = hashed(values)
    return envelope(3, kind, bytes([0, 40, 0]) + sparse_bloom(hashes, 40))


def fixed_bloom(values: Iterable[Value], capacity: int, rate: float = 0.01) -> bytes:
    size = bloom_size(capacity, rate)
    kind, hashes = hashed(values)
    unused_bits = 64 - size.fingerprint_bits
    tops = {h >> unused_bits << unused_bits for h in hashes}
    dense = len(tops) > 8 * size.blocks
    head = struct.pack("<BBBQdI", dense, size.fingerprint_bits, size.probes, capacity, rate, size.blocks)
    if not dense:
        return envelope(3, kind, head + sparse_bloom(tops, size.fingerprint_bits))
    ones = (
        512 * (x * size.blocks >> 64) + (mix(x, j // 7) >> 9 * (j % 7)) % 512
        for x in tops
        for j in range(size.probes)
    )
    return envelope(3, kind, head + bit_string(512 * size.blocks, ones))


if __name__ == "__main__":
    print("\\x" + hll(line.removesuffix("\n") for line in sys.stdin).hex())
