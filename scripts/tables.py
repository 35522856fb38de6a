"""Matches and their tables, for figures.py and gauntlet.py."""

import json
import re
import subprocess
import sys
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
