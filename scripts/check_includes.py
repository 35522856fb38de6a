#!/usr/bin/env python3
"""Checks who includes whom under src/, in the current directory.

    scripts/check_includes.py [FILE...]    reports only the faults that these files have a part in
"""

import re
import sys
from collections import deque
from pathlib import Path
from typing import Iterator, NamedTuple, Optional

# A folder includes only itself and those before it.
LAYERS = """base core io ai ai/classic ai/zero config record pad coach/ideas coach protocol arena session
    challenge puzzle net net/web net/ssh net/server text text/game text/coach plain page
    tui/term tui/widget tui/scene tui/sheet tui/coach tui/form tui/match tui/pad tui/screen
    cli/shared cli/play cli/friends cli/study cli/rules cli/arena cli
    train train/program""".split()

# The one folder that may include each library's headers.
LIBRARIES = {
    r"(.*/)?(n?curses|term|termcap|panel)\.h": "tui/term",
    r"libconfig\.h": "config",
    r"libssh/.*": "net/ssh",
    r"libwebsockets\.h|qrencode\.h": "net/web",
    r"openssl/.*": "net",
    r"json-c/.*": "io",
    r"utf8proc\.h": "io",
    r".*blas.*\.h": "train",
}

SOURCE = Path("src")


class Include(NamedTuple):
    file: Path
    line: int
    header: str
    is_quoted: bool

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


def read_includes() -> Iterator[Include]:
    for file in sorted(SOURCE.rglob("*.[ch]")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if found := re.match(r'\s*#\s*include\s*(["<])([^">]+)', line):
                yield Include(file, number, found[2], found[1] == '"')


def folder_of(file: Path) -> str:
    return file.parent.relative_to(SOURCE).as_posix()


def module_of(file: Path) -> str:
    """x.c and x.h are one module."""
    return file.relative_to(SOURCE).with_suffix("").as_posix()


def is_ours(include: Include) -> bool:
    return include.is_quoted or (SOURCE / include.header).is_file()


def direction_fault(include: Include) -> Optional[str]:
    own = folder_of(include.file)
    if own not in LAYERS:
        return f"{own} has no place in the LAYERS of scripts/check_includes.py"
    for pattern, owner in LIBRARIES.items():
        if re.fullmatch(pattern, include.header):
            return None if f"{own}/".startswith(f"{owner}/") else f"only {owner} may include {include.header}"
    if is_ours(include) and folder_of(SOURCE / include.header) not in LAYERS[: LAYERS.index(own) + 1]:
        return f"{own} may not include {include.header}"
    return None


def shortest_way(uses: dict[str, set[str]], start: str, goal: str) -> list[str]:
    """The modules from `start` to `goal`; none if there is no way."""
    ways, seen = deque([[start]]), {start}
    while ways:
        way = ways.popleft()
        if way[-1] == goal:
            return way
        ahead = sorted(uses.get(way[-1], set()) - seen)
        seen.update(ahead)
        ways.extend([*way, module] for module in ahead)
    return []


def faults(includes: list[Include]) -> Iterator[tuple[Include, str]]:
    links = []
    uses: dict[str, set[str]] = {}
    for include in includes:
        if fault := direction_fault(include):
            yield include, fault
        elif is_ours(include):
            user, used = module_of(include.file), module_of(SOURCE / include.header)
            if user != used:
                links.append((include, user, used))
                uses.setdefault(user, set()).add(used)
    for include, user, used in links:
        if way := shortest_way(uses, used, user):
            yield include, "a circle: " + " -> ".join([user, *way])


def main() -> int:
    named = set(map(Path, sys.argv[1:]))
    found = [
        f"{include}: {fault}"
        for include, fault in faults(list(read_includes()))
        if not named or include.file in named
    ]
    print(*found, sep="\n", end="\n" if found else "")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
