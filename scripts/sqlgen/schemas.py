"""Puts the routines that only the server calls into a schema of their own, where \\df doesn't list them."""

import re

from statements import ROUTINES, TOKEN, split

SCHEMA = "sketches_internal"
INTERNAL = re.compile(r"(sketches|classic_hll_hashval)_\w+")
# Users' dumps name these in the extension's schema.
IN_DUMPS = {f"sketches_rollup{role}" for role in ("", "_guard", "_loader", "_storage", "_track")}


def with_internal_schema(script: str) -> str:
    """Qualifies each mention of an internal routine that the script creates."""
    routines = {one.tokens[2] for one in split(script) if one.tokens[0] == "create" and one.tokens[1] in ROUTINES}
    internal = {name for name in routines if INTERNAL.fullmatch(name)} - IN_DUMPS
    return TOKEN.sub(lambda token: f"{SCHEMA}.{token[0]}" if token[0] in internal else token[0], script)
