#!/usr/bin/python3
"""Writes the install script from sql/install/, and the upgrade to it from the last release."""

import argparse
import hashlib
import re
import sys
from pathlib import Path
from typing import Any

import jinja2

from schemas import with_internal_schema
from statements import input_types, tokenize
from upgrade import upgrade_steps

SQL = Path(__file__).resolve().parents[2] / "sql"
RELEASED = SQL / "released.sha256"


class Missing(jinja2.StrictUndefined):
    """Fails at once. StrictUndefined alone lets a macro lack an argument until it is used."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._fail_with_undefined_error()


def environment() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(SQL / "install"),
        undefined=Missing,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["literal"] = lambda text: "'" + text.replace("'", "''") + "'"
    templates.filters["input_types"] = lambda args: input_types([tokenize(arg) for arg in args])
    templates.filters["without_default"] = lambda arg: arg.partition(" DEFAULT ")[0]
    return templates


def script(command: str, body: str) -> str:
    text = (
        '-- Written by "make sql" from sql/install/. Do not edit.\n'
        f'\\echo Use "{command}" to load this file. \\quit\n\n{body}'
    )
    # One empty line before each statement, but none between an object and its comment.
    text = re.sub(r";\n+(?=(CREATE|ALTER|--) )", ";\n\n", text)
    text = re.sub(r";\n+(?=COMMENT )", ";\n", text)
    return re.sub(r"\n{3,}", "\n\n", text).rstrip() + "\n"


def generated_scripts(version: str, released: list[str]) -> dict[str, str]:
    templates = environment()
    name = f"sketches--{version}.sql"
    install = script("CREATE EXTENSION sketches", with_internal_schema(templates.get_template("sketches.sql.j2").render()))

    previous = [other for other in released if other.count("--") == 1 and other != name][-1]
    versions = f"{previous.removeprefix('sketches--').removesuffix('.sql')}--{version}"
    manual = templates.get_template("manual_upgrade.sql.j2").render()
    # Where a release has no such schema yet, a manual step moves its routines there.
    steps = upgrade_steps(with_internal_schema((SQL / previous).read_text()), install, manual)
    upgrade = script(f"ALTER EXTENSION sketches UPDATE TO '{version}'", "\n".join(steps))
    return {name: install, f"sketches--{versions}.sql": upgrade}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version")
    parser.add_argument("--check", action="store_true", help="fail if a script is out of date")
    args = parser.parse_args()

    released = {name: digest for digest, name in map(str.split, RELEASED.read_text().splitlines())}
    for name, digest in released.items():
        if hashlib.sha256((SQL / name).read_bytes()).hexdigest() != digest:
            sys.exit(f"sql/{name} is released, and must not change")

    try:
        scripts = generated_scripts(args.version, list(released))
    except ValueError as fault:
        sys.exit(f'{fault}\nSee "Changing the SQL objects" in sql/README.md.')
    for name, text in scripts.items():
        path = SQL / name
        if path.exists() and path.read_text() == text:
            continue
        if name in released:
            sys.exit(f"sql/{name} is released: raise the version in sketches.control")
        if args.check:
            sys.exit(f'sql/{name} is out of date: run "make sql"')
        path.write_text(text)


if __name__ == "__main__":
    main()
