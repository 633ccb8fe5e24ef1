#!/usr/bin/env python3
"""Runs the SQL examples of Markdown pages, on the server that PGHOST names.

Usage: scripts/with-server scripts/check-docs.py PAGE...

A page's ```sql blocks run in order, in one psql session on a fresh database, and must succeed.
The extension is created first, unless the page does so itself. A ```text block that directly
follows is the expected output of `psql --quiet`; blank lines, trailing spaces and row counts
are not compared. A page that creates an extension which the server lacks is skipped.
"""

import difflib
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

DATABASE = "sketches_docs"
END_OF_BLOCK = "-- end of example --"
EXAMPLE = re.compile(
    r"^(?P<indent> *)```sql\n(?P<sql>.*?)^ *```\n(?:\s*```text\n(?P<output>.*?)^ *```$)?",
    re.MULTILINE | re.DOTALL,
)
CREATES_EXTENSION = re.compile(r"^CREATE EXTENSION sketches\b", re.MULTILINE | re.IGNORECASE)
CREATED = re.compile(r"^CREATE EXTENSION (?:IF NOT EXISTS )?(\w+)", re.MULTILINE | re.IGNORECASE)
ROW_COUNT = re.compile(r"\(\d+ rows?\)")


@dataclass
class Example:
    line: int
    sql: str
    output: str | None


def find_examples(page: str) -> list[Example]:
    examples = []
    for match in EXAMPLE.finditer(page + "\n"):
        indent = re.compile("^" + match["indent"], re.MULTILINE)
        output = match["output"] and indent.sub("", match["output"])
        line = page.count("\n", 0, match.start()) + 1
        examples.append(Example(line, indent.sub("", match["sql"]), output))
    return examples


def run(examples: list[Example]) -> list[str]:
    """Returns each example's output, and then whatever psql said on stopping early."""
    script = f"""
        SET client_min_messages = warning;
        DROP DATABASE IF EXISTS {DATABASE};
        CREATE DATABASE {DATABASE};
        \\connect {DATABASE}
    """
    if not any(CREATES_EXTENSION.search(example.sql) for example in examples):
        script += "CREATE EXTENSION sketches;\n"
    # The lone semicolon ends a statement that its block left open.
    script += "".join(f"{example.sql};\n\\echo '{END_OF_BLOCK}'\n" for example in examples)
    psql = subprocess.run(
        ["psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"],
        input=script,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    return psql.stdout.split(END_OF_BLOCK + "\n")


def compared_lines(output: str) -> list[str]:
    lines = (line.rstrip() for line in output.splitlines())
    return [line for line in lines if line and not ROW_COUNT.fullmatch(line)]


def count_passing(path: Path, examples: list[Example]) -> int:
    *outputs, last_words = run(examples)
    passed = 0
    for example, output in zip(examples, outputs):
        actual = compared_lines(output)
        expected = actual if example.output is None else compared_lines(example.output)
        if actual == expected:
            passed += 1
        else:
            print(f"{path}:{example.line}: the output differs")
            print(*difflib.unified_diff(expected, actual, "page", "psql", lineterm=""), sep="\n")
    if len(outputs) < len(examples):
        print(f"{path}:{examples[len(outputs)].line}: the example failed\n{last_words}")
    return passed


def available_extensions() -> set[str]:
    query = ["psql", "--no-psqlrc", "-Atc", "SELECT name FROM pg_available_extensions"]
    return set(subprocess.check_output(query, encoding="utf-8").split())


def main(paths: list[Path]) -> int:
    available = available_extensions() | {"sketches"}
    passed = total = 0
    for path in paths:
        examples = find_examples(path.read_text(encoding="utf-8"))
        if lacking := {name for one in examples for name in CREATED.findall(one.sql)} - available:
            print(f"{path}: skipped, since the server lacks {', '.join(sorted(lacking))}")
        elif examples:
            passed += count_passing(path, examples)
            total += len(examples)
    print(f"docs: {passed} passed, {total - passed} failed")
    return 0 if passed == total else 1


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
