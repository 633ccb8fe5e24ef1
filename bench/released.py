"""A database on the same server that runs the library of release 0.2.0."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Iterator

from server import execute

COMMIT = "792b603"


def has_source() -> bool:
    return subprocess.run(["git", "cat-file", "-e", COMMIT], stderr=subprocess.DEVNULL, check=False).returncode == 0


@contextmanager
def released_database() -> Iterator[str]:
    """Yields the command of psql that connects to it."""
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # for the server's user
        source = subprocess.run(["git", "archive", COMMIT], stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
        subprocess.run(["make", "-s", f"-j{os.cpu_count()}", "-C", folder], stdout=subprocess.DEVNULL, check=True)
        connect = "\\connect released\n"
        execute(
            f"""CREATE DATABASE released; {connect} CREATE EXTENSION sketches VERSION '0.2.0';
                UPDATE pg_proc SET probin = '{folder}/sketches' WHERE probin = '$libdir/sketches'"""
        )
        yield connect + "SET client_min_messages = error;"
        execute("DROP DATABASE released WITH (FORCE)")
