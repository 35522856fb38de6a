#!/usr/bin/env python3
"""Regenerates the tables of docs/players.md, in about four minutes of processor time.

    scripts/player_tables.py build/gongzhu docs/players.md

Each table replaces what stands between its two markers. The exit status is 1 if a figure is more
than three joint standard errors from that of the Python program, if exposing does not pay, or
if a house option upsets the order of the players.
"""

import sys
from math import hypot
from statistics import fmean
from typing import Any, NamedTuple

from tables import Arena, Estimate, Rows, gap_of, regenerate

SEED = 2021
TOLERANCE = 3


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
    rows = [["two against two", "published", "Python", "ours", "games"]]
    for gap in GAPS:
        title = " – ".join(f"`{player}`" for player in gap.players)
        result = arena.match(gap.players, gap.deals, "standard")
        ours, theirs = gap_of(result), gap.python
        if theirs and abs(ours.mean - theirs.mean) > TOLERANCE * hypot(ours.error, theirs.error):
            arena.faults.append(f"{title}: {ours}, but the Python program has {theirs}")
        rows.append([title, gap.published, str(theirs or ""), str(ours), f"{result['games']:,}"])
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


def exposing_table(arena: Arena) -> Rows:
    rows = [["rules", "against never", "games", "against always", "games"]]
    for rules, deals in EXPOSING:
        rows.append([f"`{rules}`"])
        for rival, share in ("MrGreed:expose=0", 1), ("MrGreed:expose=2", 4):
            result = arena.match(["MrGreed", rival], deals // share, rules)
            ours = gap_of(result)
            if ours.mean < TOLERANCE * ours.error:
                arena.faults.append(f"{rules}: MrGreed leads {rival} by only {ours}")
            rows[-1] += [str(ours), f"{result['games']:,}"]
    return rows


def options_table(arena: Arena) -> Rows:
    rows = [["rules"] + [f"{player} – {rival}" for player, rival, _ in OPTION_PLAYERS]]
    for rules in OPTIONS:
        rows.append([f"`{rules}`"])
        for player, rival, deals in OPTION_PLAYERS:
            ours = gap_of(arena.match([player, rival], deals, rules))
            if ours.mean < TOLERANCE * ours.error:
                arena.faults.append(f"{rules}: {player} leads {rival} by only {ours}")
            rows[-1].append(str(ours))
    return [*rows, ["deals"] + [f"{deals:,}" for _, _, deals in OPTION_PLAYERS]]


TABLES = {
    "gaps": gap_table,
    "seats": seat_table,
    "lone": lone_table,
    "exposing": exposing_table,
    "options": options_table,
}


if __name__ == "__main__":
    sys.exit(regenerate(TABLES, SEED))
