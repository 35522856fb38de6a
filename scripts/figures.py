#!/usr/bin/env python3
"""Measures the tables of docs/figures.md, and rewrites them there.

A table stands between the comment <!--NAME--> and its label, which starts with *`NAME`. The exit
status is 1 if a figure is not what it has to be, as when a house option upsets the players' order.

examples:
  scripts/figures.py zero arena             measure these two here
  scripts/figures.py arena --print >result  leave the page alone, as on another machine
  scripts/figures.py --take result          put such results on the page
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import hypot
from pathlib import Path
from statistics import fmean, median
from typing import IO, Any, NamedTuple

from count_pad_keys import keys_for
from gauntlet import PRESET_TRIALS, SHAPE_TRIALS, STANDARD_TRIALS, Trial
from tables import Arena, Estimate, Rows, gap_of, markdown
from timings import COMMANDS, SCREENS, History, seconds_used_by_children, table_of, ways_table

SOURCE = Path(__file__).resolve().parents[1]
SECTION = re.compile(r"(?ms)^<!--([a-z-]+)-->\n.*?^\*`\1`[^\n]*\n")
TOLERANCE = 3  # standard errors


@dataclass
class Run(Arena):
    """One table's measurement, in a HOME of its own."""

    scale: float = 1
    home: Path = Path()
    gauntlet_options: Sequence[str] = ()

    def scaled(self, count: int) -> int:
        return max(round(count * self.scale), 2)

    def match(self, players: list[str], deals: int, rules: str, *options: str) -> Any:
        return super().match(players, self.scaled(deals), rules, *options)

    def whole_matches(self, players: list[str], count: int, rules: str) -> Any:
        return super().whole_matches(players, self.scaled(count), rules)

    def output(self, *command: object, **variables: str) -> str:
        words = [str(word) for word in command]
        print(shlex.join(words), file=sys.stderr)
        return subprocess.check_output(words, text=True, cwd=SOURCE, env=os.environ | variables)

    def gongzhu(self, *arguments: object, **variables: str) -> str:
        return self.output(self.program, *arguments, **variables)

    def require_lead(self, what: str, gap: Estimate) -> None:
        if gap.mean < TOLERANCE * gap.error:
            self.faults.append(f"{what} by only {gap}")


def with_games(result: Any) -> str:
    return f"{gap_of(result)} ({result['games']:,})"


def verbatim(text: str) -> str:
    return f"```\n{text}```\n"


# MrZeroTree and the strengths

ZERO = "MrZeroTree"
BARE = "MrZeroTree:scenarios=0"
GREED = "MrGreed"

STRENGTH = [
    ("defaults against MrGreed", [ZERO, GREED], 300),
    ("defaults against its own bare policy", [ZERO, BARE], 300),
    ("defaults beside MrGreed, against two MrGreed", [ZERO, GREED, GREED, GREED], 300),
    ("bare policy against MrGreed", [BARE, GREED], 10_000),
]

# A smaller search, so that more games can be afforded.
MIDDLING = "MrZeroTree:scenarios=48,draws=1"

ALONE = "teams=false"
SELLING = "exposing=true,selling=true"
OTHER_RULES = [
    "traditional",
    "mainland",
    "taiwan",
    f"{ALONE},hearts=face",
    "pooling=true",
    f"{ALONE},opening=S3",
    f"{ALONE},opening=S2,opening_card=led",
    f"{ALONE},opening=C2,opening_card=free",
    f"{ALONE},exposing=true,expose_order=turns",
    f"{ALONE},{SELLING}",
    SELLING,
    f"{ALONE},exposing=true,own_pig=true",
    f"{ALONE},exposing=true,fourth_follows=true",
]
RULES_GAMES = 400
LADDER_SHAPES = [  # with rotations and games
    ("seats=3", 3, 1500),
    ("seats=5", 5, 4000),
    ("decks=2", 2, 400),
    ("decks=2,teams=false", 4, 600),
]
MATCH_RULES = [f"{ALONE},ends=low,target=300", f"{ALONE},tie=share,target=300"]
RULES_MATCHES = 30

# Each match is played from every seat.
TOTALS = [("standard", 500), ("target=300", 1200), (ALONE, 150), (f"{ALONE},target=300", 400)]


def gauntlet(run: Run, trials: list[Trial]) -> str:
    """Less its last two columns, which are goals and not figures."""
    chosen = dict.fromkeys(f"--rules={trial.rules}" for trial in trials)
    options = "--seed", run.seed, "--scale", run.scale, *chosen, *run.options, *run.gauntlet_options
    table = run.output("scripts/gauntlet.py", run.program, *options).partition("\n\n")[2]
    return "".join(line.rsplit("|", 3)[0] + "|\n" for line in table.splitlines())


def strength_table(arena: Arena) -> Rows:
    rows = [["match", "gap", "games"]]
    for title, players, deals in STRENGTH:
        result = arena.match(players, deals, "standard")
        rows.append([title, str(gap_of(result)), f"{result['games']:,}"])
    return rows


def share_of(result: Any) -> str:
    share = result["share"]
    return f"{Estimate(100 * share['mean'], 100 * share['se'])}%"


def match_count(result: Any) -> str:
    return f"{result['matches'] * result['rotations']:,}"


def rules_table(arena: Arena) -> Rows:
    rows = [["rules", "gap"]]
    for rules in OTHER_RULES:
        has_teams = rules.startswith(("pooling", "exposing"))
        players = [MIDDLING, GREED, MIDDLING if has_teams else GREED, GREED]
        result = arena.match(players, RULES_GAMES // 4, rules, "--rotations", "4")
        rows.append([f"`{rules}`", str(gap_of(result))])
    for rules in MATCH_RULES:
        result = arena.whole_matches([MIDDLING, GREED, GREED, GREED], RULES_MATCHES, rules)
        rows.append([f"`{rules}`", f"wins {share_of(result)}"])
    return rows


def match_table(arena: Arena) -> Rows:
    rows = [["rules", "matches won", "an even share", "matches"]]
    for rules, count in TOTALS:
        result = arena.whole_matches([MIDDLING, f"{MIDDLING},match=0"], count, rules)
        even = f"{result['even_share']:.0%}"
        rows.append([f"`{rules}`", share_of(result), even, match_count(result)])
    return rows


def ladder_table(run: Run) -> Rows:
    players = *range(1, 9), "MrIf", GREED
    schedule = "--deals", run.scaled(200), "--seed", run.seed, *run.options
    rows = [["player", "rating", "gap over the strength below"]]
    for each in json.loads(run.gongzhu("rate", *players, *schedule, "--json"))["ratings"]:
        name = each["player"]
        below = str(int(name) - 1) if name.isdigit() else None
        gaps = [Estimate(gap["mean"], gap["se"]) for gap in each["gaps"] if gap["against"] == below]
        if name != "MrRandom":
            rating = Estimate(each["rating"], each["se"])
            rows.append([name, str(rating), "".join(map(str, gaps))])
    return rows


def shape_ladder_table(run: Run) -> Rows:
    rows = [["strength"]]
    for rules, rotations, games in LADDER_SHAPES:
        rows[0].append(f"`{rules}` ({run.scaled(games // rotations) * rotations:,} games)")
    for strength in range(8, 1, -1):
        rows.append([str(strength)])
        for rules, rotations, games in LADDER_SHAPES:
            gap = gap_of(run.match([str(strength), str(strength - 1)], games // rotations, rules))
            run.require_lead(f"strength {strength} leads under {rules}", gap)
            rows[-1].append(str(gap))
    return rows


def calibration(run: Run, deals: int, *arguments: str) -> str:
    options = "--gongzhu", run.program, "--deals", run.scaled(deals), "--seed", run.seed
    threads = run.options or ["--threads", str(os.cpu_count())]
    return run.output("scripts/calibrate_coach.py", *options, *threads, *arguments)


def marks(run: Run) -> str:
    return calibration(run, 40).partition("\n\n")[0] + "\n"


def marks_by_rules(run: Run) -> Rows:
    rows = [["rules", "decisions", "loss a decision", "`?!`", "`?`", "`??`", "loses 150+"]]
    rows[0] += ["the worst 20%, 8% and 2% lose"]
    presets = [("standard", 40), ("traditional", 10), ("mainland", 10), ("taiwan", 10)]
    for rules, deals in *presets, ("seats=3", 10), ("seats=5", 10), ("decks=2", 4):
        said = calibration(run, deals, "--rules", rules, "3", "4", "5", "6", "MrIf", GREED)
        rows.append(re.findall(r"(?m)^\| (`.*) \|$", said)[0].split(" | "))
    return rows


def reasons(run: Run) -> Rows:
    rows = [["rules", "mistakes and blunders with an idea", "best cards with one, or slight", "slight"]]
    for rules in "standard", "traditional", "mainland", "taiwan", "seats=3", "seats=5", "decks=2":
        said = calibration(run, 2 if rules == "decks=2" else 8, "--rules", rules, "2", "MrIf")
        counts = re.findall(r"(\d+ of \d+) (?:mistakes|best)", said)
        rows.append([f"`{rules}`", *counts, *re.findall(r"matter \((\d+)", said)])
    return rows


# The classic players


class Gap(NamedTuple):
    players: list[str]
    deals: int
    published: str
    python: Estimate | None = None


GAPS = [
    Gap(["MrIf", "MrRandom"], 500_000, "194 ± 4", Estimate(184.5, 1.2)),
    Gap(["MrGreed", "MrRandom"], 10_000, "275 ± 5"),
    Gap(["MrGreed:samples=5", "MrIf"], 15_000, "72 ± 6"),
    Gap(["MrGreed:samples=10", "MrIf"], 15_000, "75 ± 6"),
    Gap(["MrGreed", "MrIf"], 15_000, "84 ± 6, 80 ± 6"),
    Gap(["MrGreed:samples=40", "MrIf"], 15_000, "86 ± 6"),
    Gap(["MrRandTree", "MrRandom"], 2000, "244 ± 8"),
    Gap(["MrRandTree", "MrIf"], 2000, "41 ± 8"),
    Gap(["MrRandTree", "MrGreed"], 2000, "about 0 ± 9"),
    Gap(["MrRandTree:scenarios=40", "MrGreed"], 600, ""),
]


class Seats(NamedTuple):
    title: str
    players: list[str]
    seats: slice
    published: str
    python: str


ALL_RANDOM = 4 * ["MrRandom"]
ALL_IF = 4 * ["MrIf"]
ONE_MR_IF = ["MrIf"] + 3 * ["MrRandom"]
SEATS = [
    Seats("four MrRandom", ALL_RANDOM, slice(4), "-63.4 (110.6)", "-63.4 (110.7)"),
    Seats("four MrIf", ALL_IF, slice(4), "-69.1 (121.3)", "-68.4 (117.7)"),
    Seats("one MrIf", ONE_MR_IF, slice(1), "-2.3 (69.4)", "-4.3 (72.2)"),
    Seats("the three MrRandom beside it", ONE_MR_IF, slice(1, 4), "-87.8", "-87.7"),
]
SEAT_DEALS = 250_000

LONE_SEARCHER = [("MrRandom", "23 ± 13", "-88"), ("MrIf", "-29 ± 20", "-56")]
LONE_DEALS = 500

EXPOSING = [("exposing=true", 6000), ("traditional", 2000), ("mainland", 2000), ("taiwan", 2000)]
EXPOSING += [("exposing=true,selling=true", 6000), ("mainland,selling=true", 4000)]
EXPOSING += [("mainland,own_pig=true", 4000)]

OPTIONS = [
    "hearts=face",
    "pooling=true",
    "opening=S3,opening_card=led",
    "exposing=true,selling=true",
    "mainland,selling=true,expose_order=turns",
    "mainland,own_pig=true",
    "mainland,fourth_follows=true",
]
OPTION_PLAYERS = [("MrIf", "MrRandom", 2000), ("MrGreed", "MrIf", 1000), ("MrRandTree", "MrIf", 400)]


def seat_mean(result: Any, seats: slice, key: str) -> float:
    return fmean(seat[key] for seat in result["seats"][seats])


def seat_estimate(result: Any, seats: slice) -> Estimate:
    """For several seats the error is that of one, which is an upper bound."""
    return Estimate(seat_mean(result, seats, "mean"), seat_mean(result, seats, "se"))


def gap_table(arena: Arena) -> Rows:
    rows = [["two against two", "published", "ours", "games"]]
    for gap in GAPS:
        title = " – ".join(f"`{player}`" for player in gap.players)
        result = arena.match(gap.players, gap.deals, "standard")
        ours, theirs = gap_of(result), gap.python
        if theirs and abs(ours.mean - theirs.mean) > TOLERANCE * hypot(ours.error, theirs.error):
            arena.faults.append(f"{title}: {ours}, but the Python program has {theirs}")
        rows.append([title, gap.published, str(ours), f"{result['games']:,}"])
    return rows


def seat_table(arena: Arena) -> Rows:
    rows = [["table", "published", "Python", "ours", "ours, `standard`"]]
    for row in SEATS:
        rows.append([row.title, row.published, row.python])
        for rules in "all_hearts=false", "standard":
            # Where a lone player sits from the first lead is worth a point or two: all four count.
            result = arena.match(row.players, SEAT_DEALS, rules, "--rotations", "4")
            mean, deviation = (seat_mean(result, row.seats, key) for key in ("mean", "sd"))
            rows[-1].append(f"{mean:.1f} ({deviation:.1f})")
    return rows


def lone_table(arena: Arena) -> Rows:
    rows = [["against three", "MrRandTree, published", "ours", "the others, published", "ours"]]
    for rival, own, others in LONE_SEARCHER:
        result = arena.match(["MrRandTree", rival], LONE_DEALS, "teams=false,all_hearts=false")
        rows.append([rival, own, str(seat_estimate(result, slice(1)))])
        rows[-1] += [others, f"{seat_mean(result, slice(1, 4), 'mean'):.1f}"]
    return rows


def exposing_table(run: Run) -> Rows:
    rows = [["rules", "against never", "against always"]]
    for rules, deals in EXPOSING:
        rows.append([f"`{rules}`"])
        for rival, share in ("MrGreed:expose=0", 1), ("MrGreed:expose=2", 4):
            result = run.match([GREED, rival], deals // share, rules)
            run.require_lead(f"{rules}: MrGreed leads {rival}", gap_of(result))
            rows[-1].append(with_games(result))
    return rows


def options_table(run: Run) -> Rows:
    rows = [["rules"] + [f"{player} – {rival}" for player, rival, _ in OPTION_PLAYERS]]
    for rules in OPTIONS:
        rows.append([f"`{rules}`"])
        for player, rival, deals in OPTION_PLAYERS:
            ours = gap_of(run.match([player, rival], deals, rules))
            run.require_lead(f"{rules}: {player} leads {rival}", ours)
            rows[-1].append(str(ours))
    return [*rows, ["deals"] + [f"{run.scaled(deals):,}" for _, _, deals in OPTION_PLAYERS]]


def shapes_table(run: Run) -> Rows:
    pairs = [("MrIf", "MrRandom", 2000), (GREED, "MrIf", 1000), ("MrRandTree", GREED, 100)]
    rows = [["rules"] + [f"{player} – {rival}" for player, rival, _ in pairs]]
    for rules in "seats=3", "seats=5", "decks=2", "decks=2,teams=false":
        rows.append([f"`{rules}`"])
        for player, rival, deals in pairs:
            result = run.match([player, rival], deals, rules)
            if rival != GREED:
                run.require_lead(f"{rules}: {player} leads {rival}", gap_of(result))
            rows[-1].append(with_games(result))
    return rows


# Speed

PACES = [("MrRandom", "MrRandom", 400_000), (GREED, "MrIf", 2200), ("MrRandTree", GREED, 90)]
HISTORIES = [(1, 10), (1, 10_000), (2, 10_000)]  # decks, games
PAD_TARGET = 20  # keys


def medians(laps: list[list[float]]) -> list[float]:
    return [median(column) for column in zip(*laps)]


def arena_table(run: Run) -> Rows:
    def pace(match: list[object], threads: int, cpu: str) -> float:
        result = json.loads(run.gongzhu(*match, "--threads", threads, "--json", GONGZHU_CPU=cpu))
        return float(result["games"] / result["seconds"])

    rows = [["match", "one thread", "two threads", "portable path"]]
    for player, rival, deals in PACES:
        match = ["match", player, rival, "--deals", run.scaled(deals), "--seed", run.seed]
        ways = (1, ""), (2, ""), (1, "portable")
        laps = [[pace(match, *way) for way in ways] for _ in range(run.scaled(5))]
        one, two, portable = medians(laps)
        rows.append([f"{player} – {rival}", f"{one:,.0f}", f"×{two / one:.2f}", f"{portable:,.0f}"])
    return rows


def decisions_table(run: Run) -> Rows:
    shapes = json.loads(run.gongzhu("bench", "--json"))["shapes"]
    usual = shapes[0]["microseconds"]
    rows = [["rules", *usual]]
    for shape in shapes:
        times = shape["microseconds"].items()
        rows.append([f"`{shape['rules']}`"])
        rows[-1] += [f"{micros:.1f} (×{micros / usual[name]:.2f})" for name, micros in times]
    return rows


def inference(run: Run) -> str:
    trainer = run.program.with_name("gongzhu-train")
    return verbatim(run.output(trainer, "--measure", "data/mrzerotree.net"))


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


def coach_table(run: Run) -> Rows:
    """All but strength 10, which goes by the clock, are processor time."""
    gongzhu, games = [str(run.program), "--threads", "1"], run.scaled(2)
    times = {
        f"a hint with its reasons, `{rules}`": time_hints(gongzhu, rules, games)
        for rules in ("standard", "mainland")
    }
    times["a card of strength 10 at the table"] = time_strongest(gongzhu)
    record_games(gongzhu, run.home / "few", games)
    review = [*gongzhu, "analyze", str(run.home / "few"), "--json", "--game"]
    times["a review of all seats of a game"] = [seconds_of([*review, str(n + 1)]) for n in range(games)]
    rows = [[what, f"{fmean(t):.2f}", f"{max(t):.2f}", str(len(t))] for what, t in times.items()]
    return [["", "mean", "longest", "of"], *rows]


def histories(run: Run) -> list[History]:
    return [
        History(run.program, run.home / str(index), decks, run.scaled(games), run.seed)
        for index, (decks, games) in enumerate(HISTORIES)
    ]


def ways(run: Run) -> Rows:
    return ways_table(History(run.program, run.home, *HISTORIES[0], run.seed))


def server(run: Run) -> str:
    lengths = "--seconds", run.scaled(45), "--idle", run.scaled(30)
    loads: list[list[object]] = [
        [run.scaled(250)],
        [run.scaled(25), "--web-tables", run.scaled(1000)],
        [run.scaled(25), "--web-tables", run.scaled(1000), "--pages"],
        [run.scaled(25), "--terminals"],
    ]
    said = [run.output("scripts/serve_load.py", *lengths, "--tables", *load) for load in loads]
    return verbatim(f"{said[0]}\n{said[1]}\nwith pages: {said[2]}\nwith terminals: {said[3]}")


def pad_table(run: Run) -> Rows:
    rows = [["rules", "mean", "most", f"games of {PAD_TARGET} or more", "mean without `*`"]]
    record = run.home / "record"
    for rules in "standard", "mainland", "mainland,selling=true":
        run.match([GREED] * 2, 2000, rules, "--rotations", "1", "--record", str(record))
        games = [json.loads(line) for line in run.gongzhu("replay", record, "--json").splitlines()]
        counts = [len(keys_for(game, rules != "standard")) for game in games]
        without = fmean(len(keys_for(game, rules != "standard", False)) for game in games)
        long_games = sum(count >= PAD_TARGET for count in counts)
        figures = [f"{fmean(counts):.1f}", str(max(counts)), str(long_games), f"{without:.1f}"]
        rows.append([f"`{rules}`", *figures])
    return rows


# The page


class Table(NamedTuple):
    measure: Callable[[Run], Rows | str]
    seed: int = 1  # tune on others
    is_timed: bool = False


TABLES = {
    "gauntlet": Table(lambda run: gauntlet(run, STANDARD_TRIALS), 270110, is_timed=True),
    "gauntlet-presets": Table(lambda run: gauntlet(run, PRESET_TRIALS), 270109, is_timed=True),
    "gauntlet-shapes": Table(lambda run: gauntlet(run, SHAPE_TRIALS), 270109, is_timed=True),
    "zero": Table(strength_table, 20261227),
    "zero-rules": Table(rules_table, 20261227),
    "zero-match": Table(match_table, 20261231),
    "strengths": Table(ladder_table, 141230),
    "strengths-shapes": Table(shape_ladder_table, 270105),
    "marks": Table(marks, 141230),
    "marks-rules": Table(marks_by_rules, 141230),
    "reasons": Table(reasons, 260412),
    "classic": Table(gap_table, 2021),
    "seats": Table(seat_table, 2021),
    "lone": Table(lone_table, 2021),
    "exposing": Table(exposing_table, 2021),
    "options": Table(options_table, 2021),
    "shapes": Table(shapes_table, 20270102),
    "arena": Table(arena_table, is_timed=True),
    "decisions": Table(decisions_table, is_timed=True),
    "inference": Table(inference, is_timed=True),
    "coach": Table(coach_table, is_timed=True),
    "commands": Table(lambda run: table_of(COMMANDS, histories(run)), 270104, is_timed=True),
    "screens": Table(lambda run: table_of(SCREENS, histories(run)), 270104, is_timed=True),
    "ways": Table(ways, 270104, is_timed=True),
    "server": Table(server, is_timed=True),
    "pad": Table(pad_table),
}


def machine() -> str:
    model = re.findall(r"(?m)^Model name:\s*(.*)", subprocess.check_output(["lscpu"], text=True))[0]
    cores = len(os.sched_getaffinity(0))
    return f"{cores} {'cores' if cores > 1 else 'core'} of {model}"


def measure(name: str, options: argparse.Namespace, faults: list[str]) -> str:
    """The table as it stands on the page, from its comment to its label."""
    table, program = TABLES[name], options.program.resolve()
    seed = table.seed if options.seed is None else options.seed
    threads = ["--threads", options.threads] if options.threads else []
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_DATA_HOME="", XDG_STATE_HOME="", LC_ALL="C")
        os.environ.update(GONGZHU_BUILD=str(program.parent))
        run = Run(program, seed, threads, faults, options.scale, Path(home), shlex.split(options.gauntlet))
        body = table.measure(run)
        label = [f"release {options.release or run.gongzhu('--version').split()[-1]}"]
    label += [f"seed {seed}"] * (seed != 1 or not table.is_timed)
    label += [f"`--scale {options.scale:g}`"] * (options.scale != 1)
    label += [machine()] * table.is_timed
    text = body if isinstance(body, str) else markdown(body)
    return f"<!--{name}-->\n{text}\n*`{name}`: {', '.join(label)}.*\n"


def sections_of(text: str) -> dict[str, str]:
    return {found[1]: found[0] for found in SECTION.finditer(text)}


def check_places(page: Path, names: list[str]) -> None:
    if lacking := set(names) - set(sections_of(page.read_text(encoding="utf-8"))):
        sys.exit(f"figures.py: {page} has no place for {', '.join(sorted(lacking))}")


def rewrite(page: Path, results: str) -> None:
    new = sections_of(results)
    if not new:
        sys.exit("figures.py: the results hold no whole table")
    check_places(page, list(new))
    text = SECTION.sub(lambda old: new.get(old[1], old[0]), page.read_text(encoding="utf-8"))
    page.write_text(text, encoding="utf-8")


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help=f"of: {' '.join(TABLES)}")
    add("--program", type=Path, default=SOURCE / "build/gongzhu", help="default: build/gongzhu")
    add("--page", type=Path, default=SOURCE / "docs/figures.md", help="default: docs/figures.md")
    add("--print", action="store_true", help="print the tables, and leave the page alone")
    add("--take", type=Path, metavar="FILE", help="put what --print wrote on the page")
    add("--scale", type=float, default=1, help="do this many times the usual work")
    add("--seed", type=int, help="in place of each table's own")
    add("--release", help="for the label, in place of the program's version")
    add("--gauntlet", default="", metavar="OPTIONS", help="more for gauntlet.py, as one word")
    add("--threads", help="for the games that are not timed")
    options = parser.parse_args()
    if set(options.names) - set(TABLES) or not (options.names or options.take):
        parser.error(f"name some of: {' '.join(TABLES)}")
    return options


def main() -> int:
    options = read_arguments()
    faults: list[str] = []
    try:
        if options.take:
            rewrite(options.page, options.take.read_text(encoding="utf-8"))
        if not options.print:
            check_places(options.page, options.names)  # before the games, not after them
        for name in options.names:
            section = measure(name, options, faults)
            if options.print:
                print(section, flush=True)
            else:
                rewrite(options.page, section)
    except (OSError, subprocess.CalledProcessError) as error:
        faults.append(str(error))
    for fault in faults:
        print(f"figures.py: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
