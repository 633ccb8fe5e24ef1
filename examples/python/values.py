"""Kinds and canonical bytes of Python values, as docs/hashing.md specifies them."""

import struct
from collections.abc import Iterable
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from uuid import UUID

import xxhash

# A tuple stands for a row.
Value = bool | int | float | Decimal | str | UUID | bytes | date | datetime | tuple["Value", ...]

NO_KIND = b"\x00"


def number_bytes(number: int | float | Decimal) -> bytes:
    exact = Decimal(number)
    if exact.is_nan():
        return b"NaN"
    if exact.is_infinite():
        return b"inf" if exact > 0 else b"-inf"
    if -(2**63) <= exact < 2**63 and exact == int(exact):
        return struct.pack("<q", int(exact))
    sign, digits, exponent = (Decimal(repr(number)) if isinstance(number, float) else exact).as_tuple()
    text = "".join(map(str, digits)).rstrip("0")
    return struct.pack("<q", int(exponent) + len(digits) - len(text)) + ("-" * sign + text).encode()


def canonical(value: Value) -> tuple[bytes, bytes]:
    """The value's kind and its canonical bytes."""
    match value:
        case bool():
            return b"\x03", bytes([value])
        case int() | float() | Decimal():
            return b"\x01", number_bytes(value)
        case str():
            return b"\x02", value.encode()
        case UUID():
            return b"\x04", value.bytes
        case bytes():
            return b"\x05", value
        case datetime():
            zone = None if value.utcoffset() is None else timezone.utc
            ticks = (value - datetime(2000, 1, 1, tzinfo=zone)) // timedelta(microseconds=1)
            return b"\x09" if zone is None else b"\x0a", struct.pack("<q", ticks)
        case date():
            return b"\x06", struct.pack("<q", (value - date(2000, 1, 1)).days)
        case tuple():
            fields = [canonical(field) for field in value]
            return (
                struct.pack("<BH", 16, len(fields)) + b"".join(kind for kind, _ in fields),
                b"".join(struct.pack("<I", len(part)) + part for _, part in fields),
            )
    raise TypeError(f"a sketch cannot hold {value!r}")


def hashed(values: Iterable[Value]) -> tuple[bytes, set[int]]:
    """The one kind of these values, and their hashes."""
    common = NO_KIND
    hashes = set()
    for value in values:
        kind, data = canonical(value)
        if common not in (NO_KIND, kind):
            raise TypeError(f"{value!r} is of another kind than the values before it")
        common = kind
        hashes.add(xxhash.xxh3_64_intdigest(data))
    return common, hashes
