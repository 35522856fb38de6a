#!/usr/bin/env python3
"""Regenerates the tables of docs/mrzerotree.md, in about twenty minutes of processor time.

    scripts/zero_tables.py build/gongzhu docs/mrzerotree.md

Each table replaces what stands between its two markers. Tune on other seeds than this script's.
"""

import sys
from dataclasses import replace
from typing import Any

from tables import Arena, Estimate, Rows, gap_of, regenerate

SEED = 20261227
TOTALS_SEED = 20261231
ZERO = "MrZeroTree"
BARE = "MrZeroTree:scenarios=0"
GREED = "MrGreed"

STRENGTH = [
    ("defaults against MrGreed", [ZERO, GREED], 300),
    ("defaults against its own bare policy", [ZERO, BARE], 300),
    ("defaults beside MrGreed, against two MrGreed", [ZERO, GREED, GREED, GREED], 300),
    ("bare policy against MrGreed", [BARE, GREED], 10_000),
]

# Smaller searches, so that more games can be afforded.
MIDDLING = "MrZeroTree:scenarios=48,draws=1"
SMALL = "MrZeroTree:scenarios=16"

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
MATCH_RULES = [f"{ALONE},ends=low,target=300", f"{ALONE},tie=share,target=300"]
RULES_MATCHES = 30

# Each match is played from every seat.
TOTALS = [("standard", 500), ("target=300", 1200), (ALONE, 150), (f"{ALONE},target=300", 400)]

PARTS = ["heed=1", "belief=0", "weigh=0", "styles=0", "depth=0"]
PART_DEALS = 400


def decision_time(result: Any) -> str:
    return f"{result['timing'][0]['decision_seconds'] * 1000:.2g} ms"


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
    rows = [["rules", "gap", "games"]]
    for rules in OTHER_RULES:
        has_teams = rules.startswith(("pooling", "exposing"))
        players = [MIDDLING, GREED, MIDDLING if has_teams else GREED, GREED]
        result = arena.match(players, RULES_GAMES // 4, rules, "--rotations", "4")
        rows.append([f"`{rules}`", str(gap_of(result)), f"{result['games']:,}"])
    for rules in MATCH_RULES:
        result = arena.whole_matches([MIDDLING, GREED, GREED, GREED], RULES_MATCHES, rules)
        rows.append([f"`{rules}`", f"wins {share_of(result)}", f"{match_count(result)} matches"])
    return rows


def match_table(arena: Arena) -> Rows:
    rows = [["rules", "matches won", "an even share", "matches"]]
    arena = replace(arena, seed=TOTALS_SEED)
    for rules, count in TOTALS:
        result = arena.whole_matches([MIDDLING, f"{MIDDLING},match=0"], count, rules)
        even = f"{result['even_share']:.0%}"
        rows.append([f"`{rules}`", share_of(result), even, match_count(result)])
    return rows


def parts_table(arena: Arena) -> Rows:
    rows = [[f"`{SMALL}` with", "against MrGreed", "games", "a decision"]]
    for change in ["", *PARTS]:
        result = arena.match([f"{SMALL},{change}".rstrip(","), GREED], PART_DEALS, "standard")
        rows.append([f"`{change}`" if change else "no change", str(gap_of(result))])
        rows[-1] += [f"{result['games']:,}", decision_time(result)]
    return rows


TABLES = {
    "strength": strength_table,
    "rules": rules_table,
    "match": match_table,
    "parts": parts_table,
}

if __name__ == "__main__":
    sys.exit(regenerate(TABLES, SEED))
