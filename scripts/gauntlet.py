#!/usr/bin/env python3
"""Measures MrZeroTree against release 1.0, and against players that it never trained with.

It prints a table for each preset. Release 1.0 is built once from the git history, into
build-yardstick/, and seated with exec:.

examples:
  scripts/gauntlet.py build/gongzhu
  scripts/gauntlet.py build/gongzhu --player MrZeroTree:net=new.net --rules standard \\
      --only defaults --sprt 0,10
"""

import argparse
import math
import os
import secrets
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tables import Arena, Estimate, gap_of, markdown

YARDSTICK_COMMIT = "6890f6f"
SOURCE = Path(__file__).resolve().parents[1]
PRESETS = {"standard": True, "traditional": False, "mainland": False, "taiwan": False}  # teams?
FAST = "scenarios=48,depth=0,weigh=0,styles=0,prior=3,floor=0.002"
VERDICTS = {"high": "passed", "low": "failed", None: "undecided"}


class Trial(NamedTuple):
    title: str
    games: int
    seats: str  # N is the new player and O is the old, with the suffixes of Gauntlet.players
    must: int
    aim: int
    time: float = math.inf  # seat 0's most for a decision, as a share of seat 1's


# Where release 1.0 is not at the table, it takes N's seats on the same deals in its own arena, and
# the figure is the difference between the two gaps.
TRIALS = {
    "defaults": Trial("defaults against 1.0's defaults", 4000, "N O", 25, 60, 1),
    "bare": Trial("bare policy against 1.0's bare policy", 20000, "N-bare O-bare", 20, 50),
    "fast": Trial("against 1.0's defaults, in a tenth of their time", 4000, "N-fast O", -25, 0, 0.1),
    "if": Trial("against MrIf, less 1.0's gap", 4000, "N MrIf", 0, 20),
    "tree": Trial("against MrRandTree, less 1.0's gap", 2000, "N MrRandTree", 0, 20),
    "partner": Trial("beside MrIf against two MrIf, less 1.0's gap", 4000, "N MrIf MrIf MrIf", 0, 20),
    "top": Trial("strength 10 against strength 9", 1000, "10 9", 10, 20),
}


def build_yardstick() -> Path:
    prefix = SOURCE / "build-yardstick"
    program = prefix / "bin/gongzhu"
    if (prefix / ".installed").exists():
        return program
    print(f"building release 1.0 in {prefix}", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        for command in [
            ["git", "-C", str(SOURCE), "archive", "-o", f"{scratch}/1.0.tar", YARDSTICK_COMMIT],
            ["tar", "-xf", "1.0.tar"],
            ["autoreconf", "--install"],
            ["./configure", "--quiet", "--without-openblas", f"--prefix={prefix}"],
            ["make", "-s", f"-j{os.cpu_count() or 1}", "install"],
        ]:
            subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
    (prefix / ".installed").touch()
    return program


def with_parameters(player: str, parameters: str) -> str:
    return f"{player}{',' if ':' in player else ':'}{parameters}"


def decision_seconds(result: Any, seat: int) -> float:
    """An engine searches twice for a card: once more for the values that it reports."""
    searches = 2 if result["seats"][seat]["spec"].startswith("exec:") else 1
    return float(result["timing"][seat]["decision_seconds"] or math.nan) / searches


class Gauntlet:
    def __init__(self, arguments: argparse.Namespace) -> None:
        threads = ["--threads", arguments.threads] if arguments.threads else []
        self.arena = Arena(arguments.program.resolve(), arguments.seed, threads)
        self.arguments = arguments
        old = (arguments.yardstick or build_yardstick()).resolve()
        self.old_arena = Arena(old, arguments.seed, threads)
        engine = f"exec:{shlex.quote(str(old))} engine --config /dev/null --threads 1"
        self.players = {
            "N": arguments.player,
            "N-bare": with_parameters(arguments.player, "scenarios=0"),
            "N-fast": with_parameters(arguments.player, arguments.fast),
            "O": f"{engine} MrZeroTree",
            "O-bare": f"{engine} MrZeroTree:scenarios=0",
        }

    def play(self, arena: Arena, seats: str, games: int, rules: str, *options: str) -> Any:
        players = [self.players.get(seat, seat) for seat in seats.split()]
        rotations = 2 if PRESETS[rules] and len(players) == 2 else 4
        deals = max(round(games * self.arguments.scale / rotations), 2)
        return arena.match(players, deals, rules, "--rotations", str(rotations), *options)

    def row(self, trial: Trial, rules: str) -> list[str]:
        is_relative = "N" in trial.seats and "O" not in trial.seats
        test = [f"--sprt={self.arguments.sprt}"] if self.arguments.sprt and not is_relative else []
        result = self.play(self.arena, trial.seats, trial.games, rules, *test)
        gap, other_seconds = gap_of(result), decision_seconds(result, 1)
        if is_relative:
            seats = trial.seats.replace("N", "MrZeroTree")
            before = self.play(self.old_arena, seats, trial.games, rules)
            old, other_seconds = gap_of(before), decision_seconds(before, 0)
            gap = Estimate(gap.mean - old.mean, math.hypot(gap.error, old.error))
        seconds = decision_seconds(result, 0)
        verdict = "aim" if gap.mean >= trial.aim else "must" if gap.mean >= trial.must else "neither"
        if test:
            verdict = VERDICTS[result["sprt"]["verdict"]]
        if seconds > trial.time * other_seconds:
            verdict += ", but too slow"
        times = f"{seconds * 1000:.3g} against {other_seconds * 1000:.3g}"
        goals = f"{trial.must:+} / {trial.aim:+}"
        return [trial.title, str(gap), f"{result['games']:,}", times, goals, verdict]

    def rows(self, rules: str) -> Iterator[list[str]]:
        yield [f"`{rules}`", "gap", "games", "ms a decision", "must / aim", "reached"]
        for name in self.arguments.only or TRIALS:
            if name != "partner" or PRESETS[rules]:
                row = self.row(TRIALS[name], rules)
                print(*row, sep=" | ", file=sys.stderr)
                yield row


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("program", type=Path, help="the built gongzhu")
    add("--player", default="MrZeroTree", help="the new player (default: %(default)s)")
    add("--fast", default=FAST, help="its parameters for `fast` (default: %(default)s)")
    add("--rules", choices=PRESETS, action="append", help="just this preset")
    add("--only", choices=TRIALS, action="append", help="just this row")
    add("--scale", type=float, default=1, help="play this many times the usual games")
    add("--sprt", metavar="LOW,HIGH", help="end each direct match once this test is decided")
    add("--seed", type=int, default=secrets.randbelow(10**9), help="default: a fresh one")
    add("--threads", help="passed to gongzhu; the gaps do not depend on it")
    add("--yardstick", type=Path, help="a gongzhu to play against, in place of building 1.0")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    try:
        gauntlet = Gauntlet(arguments)
        print(f"Seed {arguments.seed}.")
        for rules in arguments.rules or PRESETS:
            print("\n" + markdown(list(gauntlet.rows(rules))), end="", flush=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"gauntlet.py: {error}")


if __name__ == "__main__":
    main()
