"""What the scripts that regenerate tables in docs/ have in common."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

Rows = list[list[str]]


class Estimate(NamedTuple):
    mean: float
    error: float

    def __str__(self) -> str:
        return f"{self.mean:.1f} ± {self.error:.1f}"


@dataclass
class Arena:
    program: Path
    seed: int
    options: list[str]
    faults: list[str] = field(default_factory=list)

    def match(self, players: list[str], deals: int, rules: str, *options: str) -> Any:
        return self.run([*players, "--rules", rules, "--deals", str(deals), *options])

    def whole_matches(self, players: list[str], count: int, rules: str) -> Any:
        return self.run([*players, "--rules", rules, "--matches", str(count)])

    def run(self, arguments: list[str]) -> Any:
        command = ["match", *arguments, "--seed", str(self.seed)]
        print("gongzhu", *command, file=sys.stderr)
        whole = [str(self.program), *command, "--config", "/dev/null", "--json", *self.options]
        return json.loads(subprocess.run(whole, check=True, stdout=subprocess.PIPE).stdout)


def gap_of(result: Any) -> Estimate:
    return Estimate(result["gap"]["mean"], result["gap"]["se"])


def markdown(rows: Rows) -> str:
    lines = ["| " + re.sub(r"-(?=\d)", "−", " | ".join(row)) + " |\n" for row in rows]
    return "".join([lines[0], "|---" * len(rows[0]) + "|\n", *lines[1:]])


def split_page(page: Path, name: str) -> tuple[str, str]:
    """The text before and after a table, with its markers."""
    start, end = f"<!-- {name} -->\n", f"<!-- /{name} -->\n"
    before, _, rest = page.read_text(encoding="utf-8").partition(start)
    _, found, after = rest.partition(end)
    if not found:
        sys.exit(f"{page} has no markers for the table {name}")
    return before + start, end + after


def regenerate(tables: Mapping[str, Callable[[Arena], Rows]], seed: int) -> int:
    """Reads the command line, rewrites the tables, and returns the exit status."""
    parser = argparse.ArgumentParser(description="Regenerates the tables of a page.")
    parser.add_argument("program", type=Path, help="the built gongzhu")
    parser.add_argument("page", type=Path, help="the page to rewrite")
    parser.add_argument("--only", choices=tables, action="append", help="just this table")
    parser.add_argument("--threads", help="passed to gongzhu; the figures do not depend on it")
    arguments = parser.parse_args()
    options = ["--threads", arguments.threads] if arguments.threads else []
    arena = Arena(arguments.program.resolve(), seed, options)
    for name in arguments.only or tables:
        split_page(arguments.page, name)  # fail before the games, not after them
        table = markdown(tables[name](arena))
        before, after = split_page(arguments.page, name)
        arguments.page.write_text(before + table + after, encoding="utf-8")
    for fault in arena.faults:
        print(fault, file=sys.stderr)
    return 1 if arena.faults else 0
