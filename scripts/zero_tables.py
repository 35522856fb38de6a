#!/usr/bin/env python3
"""Regenerates the tables of docs/mrzerotree.md, in about an hour of processor time.

    scripts/zero_tables.py build/gongzhu docs/mrzerotree.md

Each table replaces what stands between its two markers. Tune on other seeds than this script's.
"""

import sys
from typing import Any

from tables import Arena, Rows, gap_of, regenerate

SEED = 20261225
ZERO = "MrZeroTree"
BARE = "MrZeroTree:scenarios=0"
GREED = "MrGreed"

STRENGTH = [
    ("defaults against MrGreed", [ZERO, GREED], 1700),
    ("defaults against its own bare policy", [ZERO, BARE], 1250),
    ("defaults beside MrGreed, against two MrGreed", [ZERO, GREED, GREED, GREED], 1500),
    ("defaults against MrRandTree", [ZERO, "MrRandTree"], 400),
    ("bare policy against MrGreed", [BARE, GREED], 20_000),
    ("bare policy against MrRandTree", [BARE, "MrRandTree"], 2000),
]

OTHER_RULES = [("traditional", 150), ("mainland", 150), ("taiwan", 150), ("exposing=true", 100)]

# A small search, so that many games can be afforded.
SMALL = "MrZeroTree:scenarios=16"
PARTS = ["stratify=0", "belief=0", "weigh=0", "belief=0,weigh=0", "styles=0", "depth=0"]
PART_DEALS = 600


def decision_time(result: Any) -> str:
    return f"{result['timing'][0]['decision_seconds'] * 1000:.2g} ms"


def strength_table(arena: Arena) -> Rows:
    rows = [["match", "gap", "games"]]
    for title, players, deals in STRENGTH:
        result = arena.match(players, deals, "standard")
        rows.append([title, str(gap_of(result)), f"{result['games']:,}"])
    return rows


def rules_table(arena: Arena) -> Rows:
    rows = [["rules", "MrZeroTree", "`MrRandTree:scenarios=40`", "games each"]]
    for rules, deals in OTHER_RULES:
        results = [
            arena.match([player, GREED, GREED, GREED], deals, rules, "--rotations", "4")
            for player in (ZERO, "MrRandTree:scenarios=40")
        ]
        rows.append([f"`{rules}`", *(str(gap_of(each)) for each in results)])
        rows[-1].append(f"{results[0]['games']:,}")
    return rows


def parts_table(arena: Arena) -> Rows:
    rows = [[f"`{SMALL}` with", "against MrGreed", "games", "a decision"]]
    for change in ["", *PARTS]:
        result = arena.match([f"{SMALL},{change}".rstrip(","), GREED], PART_DEALS, "standard")
        rows.append([f"`{change}`" if change else "no change", str(gap_of(result))])
        rows[-1] += [f"{result['games']:,}", decision_time(result)]
    return rows


TABLES = {"strength": strength_table, "rules": rules_table, "parts": parts_table}

if __name__ == "__main__":
    sys.exit(regenerate(TABLES, SEED))
