#!/usr/bin/python3
"""Refuses a link in a Markdown page to a file or a heading that the repository lacks.

Usage: scripts/check-links.py PAGE...
"""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import Iterator

CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
LOCAL_LINK = re.compile(r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)")


def prose_of(page: Path) -> str:
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> Iterator[str]:
    """As GitHub makes them."""
    seen: Counter[str] = Counter()
    for heading in re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE):
        anchor = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def broken_links(page: Path) -> Iterator[str]:
    for name, anchor in LOCAL_LINK.findall(prose_of(page)):
        target = page.parent / name if name else page
        if not target.exists():
            yield f"{page}: there is no {name}"
        elif anchor and anchor not in anchors_of(target):
            yield f"{page}: {target.name} has no heading for #{anchor}"


if __name__ == "__main__":
    sys.exit("\n".join(link for name in sys.argv[1:] for link in broken_links(Path(name))) or None)
