#!/usr/bin/env python3
"""Times a hint, a review, the statistics and strength 10 on one thread, for docs/coach.md.

All but strength 10, which goes by the clock, are CPU time, so other work on the machine tells little.
"""

import argparse
import os
import re
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import IO

MATCHES = 1000
GAMES_A_MATCH = 10


def seconds_used_by_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds_used_by(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def seconds_of(command: list[str]) -> float:
    started = seconds_used_by_children()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return seconds_used_by_children() - started


def answer(keys: IO[bytes], screen: IO[bytes], line: str) -> str:
    """Types a line, and returns what is said up to the next question or the end."""
    keys.write(line.encode())
    said = b""
    while not re.search(rb"(card\?|none\.|review\.) $", said) and (more := screen.read(4096)):
        said += more
    return said.decode()


def time_hints(gongzhu: list[str], rules: str, games: int) -> list[float]:
    """Follows the hint at every turn of the line-by-line game."""
    command = [*gongzhu, "play", "--plain", "--seed", "1", "--deals", str(games), "--rules", rules]
    times = []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        assert game.stdin is not None and game.stdout is not None
        said = answer(game.stdin, game.stdout, "")
        while "match is saved" not in said:
            choice = ""
            if not said.endswith("review. "):
                started = seconds_used_by(game.pid)
                hint = answer(game.stdin, game.stdout, "hint\n")
                times.append(seconds_used_by(game.pid) - started)
                choice = re.findall(r"([^,:(\n]*).*: best\.", hint)[0]
            said = answer(game.stdin, game.stdout, choice + "\n")
    return times


def time_strongest(gongzhu: list[str]) -> list[float]:
    """The time from each card to the next, in a game at the table with strength 10 in every seat."""
    seats = ["--seat", "0=10", "--strength", "10", "--record", os.devnull]
    command = [*gongzhu, "play", "--plain", "--seed", "1", "--deals", "1", *seats]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout is not None
        step = re.compile(r"trick 1\.|(lead|play)s the")
        moments = [time.monotonic() for line in game.stdout if step.search(line)]
    return [later - earlier for earlier, later in zip(moments, moments[1:])]


def record_games(gongzhu: list[str], record: Path, games: int) -> None:
    schedule = ["--deals", str(games), "--rotations", "1", "--seed", "1"]
    seconds_of([*gongzhu, "match", "MrGreed", "MrIf", *schedule, "--record", str(record)])


def fill_library(gongzhu: list[str], home: Path) -> None:
    record_games(gongzhu, home / "many", MATCHES * GAMES_A_MATCH)
    head, *games = re.split(r"\ngame \d+\n", (home / "many").read_text())
    library = home / ".local/share/gongzhu"
    for match in range(MATCHES):
        text = "".join(f"\ngame {n}\n{game}" for n, game in enumerate(games[match::MATCHES], 1))
        (library / f"{match}.gongzhu").write_text(head.replace("MrGreed", "human", 1) + text)


def report(what: str, times: list[float]) -> None:
    print(f"{what}: mean {statistics.fmean(times):.2f} s, longest of {len(times)} {max(times):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gongzhu", default="build/gongzhu")
    parser.add_argument("--games", type=int, default=5)
    options = parser.parse_args()
    gongzhu = [options.gongzhu, "--threads", "1"]
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ.update(HOME=folder, XDG_DATA_HOME="", XDG_STATE_HOME="", LC_ALL="C")
        for rules in "standard", "mainland":
            report(f"hint, {rules}", time_hints(gongzhu, rules, options.games))
        report("a card of strength 10", time_strongest(gongzhu))
        record_games(gongzhu, home / "few", options.games)
        review = [*gongzhu, "analyze", str(home / "few"), "--json", "--game"]
        report("review", [seconds_of([*review, str(n + 1)]) for n in range(options.games)])
        fill_library(gongzhu, home)
        report(f"stats of {MATCHES} matches", [seconds_of([*gongzhu, "stats"]) for _ in range(3)])


if __name__ == "__main__":
    main()
