#!/usr/bin/env python3
"""Measures MrZeroTree against release 1.1, and at the other shapes against the classic players.

It prints one table. Release 1.1 is built once from the git history, into
build-yardstick/, and seated with exec:. Its engine would search each card
again for the values that it reports, so it is built to report none.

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

YARDSTICK_COMMIT = "6ea77c0"
SOURCE = Path(__file__).resolve().parents[1]
FAST = "scenarios=15,draws=4,heed=0.8,styles=0,depth=0,finish=1,floor=0.04"
VERDICTS = {"high": "passed", "low": "failed", None: "undecided"}


SURE_ERRORS = 3


class Trial(NamedTuple):
    rules: str
    name: str
    games: int
    must: int | None = None  # without one, it must be ahead by SURE_ERRORS standard errors
    aim: int | None = None
    time: float = math.inf  # seat 0's most for a decision, as a share of seat 1's


# N is the new player and O is the old, with the suffixes of Gauntlet.players. As a partner, the old
# one takes N's seat on the same deals in its own arena, and the figure is the difference.
MATCHES = {
    "defaults": ("against 1.1's defaults", "N O"),
    "bare": ("bare policy against 1.1's", "N-bare O-bare"),
    "fast": ("against 1.1's defaults, in a tenth of their time", "N-fast O"),
    "partner": ("beside MrIf against two MrIf, less 1.1's gap", "N MrIf MrIf MrIf"),
    "tree": ("against MrRandTree", "N MrRandTree"),
    "greed": ("against MrGreed", "N MrGreed"),
    "search": ("against its own bare policy", "N N-bare"),
}


def shape_trials(shape: str, games: int, must: int, aim: int) -> list[Trial]:
    return [
        *(Trial(shape, name, games, must, aim) for name in ("tree", "greed")),
        Trial(shape, "search", games),
        *(Trial(f"mainland,{shape}", name, games // 2) for name in ("tree", "greed")),
    ]


STANDARD_TRIALS = [
    Trial("standard", "defaults", 2400, 15, 40, 1.05),
    Trial("standard", "bare", 20000, 15, 40),
    Trial("standard", "fast", 2400, 0, 15, 0.1),
    Trial("standard", "partner", 4800, 10, 25),
]
PRESET_TRIALS = [Trial(preset, "defaults", 800, 0, 30) for preset in ("mainland", "traditional", "taiwan")]
SHAPE_TRIALS = [
    *shape_trials("seats=3", 300, 50, 100),
    *shape_trials("seats=5", 2000, 30, 55),
    *shape_trials("decks=2,teams=false", 160, 100, 200),
    *shape_trials("decks=2,teams=true", 100, 200, 400),
]
TRIALS = STANDARD_TRIALS + PRESET_TRIALS + SHAPE_TRIALS


def rotations_of(rules: str, players: int) -> int:
    if "seats=" in rules:
        return int(rules[-1])
    return 2 if players == 2 and (rules == "standard" or "teams=true" in rules) else 4


def verdict_of(trial: Trial, gap: Estimate) -> str:
    if trial.aim is not None and gap.mean >= trial.aim:
        return "aim"
    must = SURE_ERRORS * gap.error if trial.must is None else trial.must
    return "must" if gap.mean >= must else "neither"


def build_yardstick() -> Path:
    prefix = SOURCE / f"build-yardstick/{YARDSTICK_COMMIT}"
    program = prefix / "bin/gongzhu"
    if (prefix / ".installed").exists():
        return program
    print(f"building release 1.1 in {prefix}", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        for command in [
            ["git", "-C", str(SOURCE), "archive", "-o", f"{scratch}/old.tar", YARDSTICK_COMMIT],
            ["tar", "-xf", "old.tar"],
            ["perl", "-pi", "-e", "s/values = &values/values = NULL/", "src/protocol/engine.c"],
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
    return float(result["timing"][seat]["decision_seconds"] or math.nan)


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
        rotations = rotations_of(rules, len(players))
        deals = max(round(games * self.arguments.scale / rotations), 2)
        return arena.match(players, deals, rules, "--rotations", str(rotations), *options)

    def row(self, trial: Trial) -> list[str]:
        title, seats = MATCHES[trial.name]
        is_relative = trial.name == "partner"
        test = [f"--sprt={self.arguments.sprt}"] if self.arguments.sprt and not is_relative else []
        result = self.play(self.arena, seats, trial.games, trial.rules, *test)
        gap, other_seconds = gap_of(result), decision_seconds(result, 1)
        if is_relative:
            before = self.play(self.old_arena, seats.replace("N", "MrZeroTree"), trial.games, trial.rules)
            old, other_seconds = gap_of(before), decision_seconds(before, 0)
            gap = Estimate(gap.mean - old.mean, math.hypot(gap.error, old.error))
        seconds = decision_seconds(result, 0)
        verdict = VERDICTS[result["sprt"]["verdict"]] if test else verdict_of(trial, gap)
        if seconds > trial.time * other_seconds:
            verdict += ", but too slow"
        times = f"{seconds * 1000:.3g}"
        if is_relative or "O" in seats:
            times += f" against {other_seconds * 1000:.3g}"
        goals = "a sure lead" if trial.must is None else f"{trial.must:+} / {trial.aim:+}"
        return [f"`{trial.rules}`", title, f"{gap} ({result['games']:,})", times, goals, verdict]

    def rows(self) -> Iterator[list[str]]:
        yield ["rules", "match", "gap", "ms a decision", "must / aim", "reached"]
        rules, names = self.arguments.rules, self.arguments.only
        for trial in TRIALS:
            if (not rules or trial.rules in rules) and (not names or trial.name in names):
                row = self.row(trial)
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
    add("--rules", choices=dict.fromkeys(t.rules for t in TRIALS), action="append", help="just these")
    add("--only", choices=MATCHES, action="append", help="just this match")
    add("--scale", type=float, default=1, help="play this many times the usual games")
    add("--sprt", metavar="LOW,HIGH", help="end each direct match once this test is decided")
    add("--seed", type=int, default=secrets.randbelow(10**9), help="default: a fresh one")
    add("--threads", help="passed to gongzhu; the gaps do not depend on it")
    add("--yardstick", type=Path, help="a gongzhu to play against, in place of building 1.1")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    try:
        gauntlet = Gauntlet(arguments)
        print(f"Seed {arguments.seed}.\n\n{markdown(list(gauntlet.rows()))}", end="")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"gauntlet.py: {error}")


if __name__ == "__main__":
    main()
