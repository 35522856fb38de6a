#!/usr/bin/env python3
"""Measures what src/coach/calibration.h and docs/figures.md state.

Each player sits in seats 0 and 2 against MrGreed, on the same deals, and `gongzhu analyze` judges
its decisions. Run it again whenever the network, the search or data/levels.cfg changes.
"""

import argparse
import json
import math
import statistics
import subprocess
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

JUDGED_STRENGTHS = [str(level) for level in range(1, 9)]
MIDDLING = ["3", "4", "5", "6", "MrIf", "MrGreed"]
PLAYERS = [*JUDGED_STRENGTHS, "MrIf", "MrGreed"]
MARKS = ("inaccuracy", "mistake", "blunder")
MARK_LOSSES = (20, 50, 100)  # at the standard stakes
HOWLER_LOSS = 150  # most of what it costs to take a pig that an opponent would have taken
PERCENTILES = {"inaccuracy": 80, "mistake": 92, "blunder": 98}

NO_CHOICE = ("There is no real choice", "No scoring card is left")

Line = dict[str, Any]


@dataclass
class Sample:
    player: str
    decisions: list[Line]

    def games(self) -> list[list[float]]:
        """The losses of each seat in each game."""
        games = defaultdict(list)
        for decision in self.decisions:
            games[decision["game"], decision["seat"]].append(decision["loss"])
        return list(games.values())

    def loss(self) -> float:
        return statistics.fmean(decision["loss"] for decision in self.decisions)

    def spread(self) -> float:
        """The deviation of a game's loss, as a share of the mean."""
        totals = [sum(game) for game in self.games()]
        return statistics.stdev(totals) / statistics.fmean(totals)

    def row(self) -> str:
        error = self.loss() * self.spread() / math.sqrt(len(self.games()))
        counts = [sum(each["mark"] == mark for each in self.decisions) for mark in MARKS]
        counts.append(sum(each["loss"] >= HOWLER_LOSS for each in self.decisions))
        shares = " | ".join(f"{count / len(self.decisions):.1%}" for count in counts)
        return f"| {self.player} | {len(self.decisions)} | {self.loss():.1f} ± {error:.1f} | {shares} |"


def run(options: argparse.Namespace, *arguments: object) -> list[Line]:
    command = [options.gongzhu, *arguments, "--config", "/dev/null", "--threads", options.threads]
    output = subprocess.check_output([*map(str, command), "--json"], text=True)
    return [json.loads(line) for line in output.splitlines()]


def judge(options: argparse.Namespace, player: str, *flags: object) -> Sample:
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder) / "games"
        schedule = ("--deals", options.deals, "--rotations", 1, "--seed", options.seed)
        [deal] = run(options, "deal", "--rules", options.rules, "--deals", 1, "--seed", 1)
        seats = [player if seat in (0, 2) else "MrGreed" for seat in range(len(deal["hands"]))]
        run(options, "match", *seats, *schedule, "--rules", options.rules, "--record", record)
        return Sample(player, run(options, "analyze", record, "--seat", 0, "--seat", 2, *flags))


def print_themes(samples: list[Sample]) -> None:
    themes = Counter(
        decision["theme"]
        for sample in samples
        for decision in sample.decisions
        if decision["mark"] in ("mistake", "blunder")
    )
    ideas = themes.total() - themes["other"]
    print(f"\n{ideas} of {themes.total()} mistakes and blunders have an idea:")
    print(", ".join(f"{theme} {count}" for theme, count in themes.most_common()))


def print_best_cards(samples: list[Sample]) -> None:
    best = [
        each
        for sample in samples
        for each in sample.decisions
        if each["card"] == each["best"] and not each["best_reason"].startswith(NO_CHOICE)
    ]
    ideas = sum(each["theme"] != "other" for each in best)
    slight = sum(each["best_reason"].startswith("It hardly matters") for each in best)
    print(f"\n{ideas + slight} of {len(best)} best cards have an idea or hardly matter ({slight})")


def cuts_of(samples: list[Sample]) -> list[float]:
    """The losses at which each mark would have its share of these decisions."""
    losses = [decision["loss"] for sample in samples for decision in sample.decisions]
    cuts = statistics.quantiles(losses, n=100)
    return [cuts[percentile - 1] for percentile in PERCENTILES.values()]


def print_preset(rules: str, samples: list[Sample]) -> None:
    decisions = [
        {**each, "game": (sample.player, each["game"])}
        for sample in samples
        for each in sample.decisions
    ]
    cuts = ", ".join(f"{cut:.0f}" for cut in cuts_of(samples))
    print(f"\nOf {', '.join(MIDDLING)} together, and then the losses that the marks would need:")
    print(f"{Sample(f'`{rules}`', decisions).row()} {cuts} |")
    ratios = (cut / loss for cut, loss in zip(cuts_of(samples), MARK_LOSSES))
    print(f"stakes_of() should be {statistics.geometric_mean(ratios):.2f}")


def print_constants(rules: str, samples: list[Sample]) -> None:
    by_player = {sample.player: sample for sample in samples}
    if not all(player in by_player for player in MIDDLING):
        return
    middling = [by_player[player] for player in MIDDLING]
    print_preset(rules, middling)
    if not all(player in by_player for player in PLAYERS):
        return
    means = (f"{by_player[level].loss():.1f}" for level in JUDGED_STRENGTHS)
    print(f"STRENGTH_LOSSES {', '.join(means)}")
    print(f"GAME_LOSS_SPREAD {statistics.fmean(sample.spread() for sample in middling):.2f}")


def print_second_opinion(options: argparse.Namespace, first: Sample) -> None:
    second = judge(options, first.player, "--seed", 1, "--scenarios", options.second_opinion)
    again = [b["loss"] for a, b in zip(first.decisions, second.decisions) if a["mark"]]
    print(
        f"{first.player}: of {len(again)} marked decisions, a second search of "
        f"{options.second_opinion} scenarios finds no loss in {again.count(0)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=PLAYERS)
    parser.add_argument("--gongzhu", default="build/gongzhu")
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--scenarios", type=int, help="fewer than the coach's, for a rough look")
    parser.add_argument("--second-opinion", type=int, metavar="SCENARIOS", help="check the marks")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="save the decisions as JSON")
    options = parser.parse_args()

    print(f"| player | decisions | loss a decision | {' | '.join(MARKS)} | loses {HOWLER_LOSS}+ |")
    print("|---" * 7 + "|")
    rough = ("--scenarios", options.scenarios) if options.scenarios else ()
    samples = []
    for player in options.players:
        samples.append(judge(options, player, *rough))
        print(samples[-1].row(), flush=True)
    if options.keep:
        options.keep.write_text(json.dumps({each.player: each.decisions for each in samples}))
    print_themes(samples)
    print_best_cards(samples)
    print_constants(options.rules, samples)
    for sample in samples if options.second_opinion else []:
        print_second_opinion(options, sample)


if __name__ == "__main__":
    main()
