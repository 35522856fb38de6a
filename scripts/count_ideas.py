#!/usr/bin/env python3
"""Counts how many mistakes and blunders of middling players get an idea, for docs/coach.md."""

import argparse
import json
import math
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

PLAYERS = ["4", "5", "MrIf", "MrGreed"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gongzhu", default="build/gongzhu")
    parser.add_argument("--deals", default="50")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--rules", default="standard")
    options = parser.parse_args()

    def run(*arguments: str) -> str:
        command = [options.gongzhu, *arguments, "--config", "/dev/null", "--json"]
        return subprocess.check_output(command, text=True)

    with tempfile.TemporaryDirectory() as folder:
        record = str(Path(folder) / "games")
        schedule = ["--deals", options.deals, "--rotations", "1", "--seed", options.seed]
        run("match", *PLAYERS, *schedule, "--rules", options.rules, "--record", record)
        decisions = [json.loads(line) for line in run("analyze", record).splitlines()]
    themes = Counter(each["theme"] for each in decisions if each["mark"] in ("mistake", "blunder"))
    share = 1 - themes["other"] / themes.total()
    error = math.sqrt(share * (1 - share) / themes.total())
    print(f"{share:.1%} ± {error:.1%} of {themes.total()} mistakes and blunders have an idea")
    print(", ".join(f"{theme} {count}" for theme, count in themes.most_common()))


if __name__ == "__main__":
    main()
