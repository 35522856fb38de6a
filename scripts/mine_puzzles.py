#!/usr/bin/env python3
"""Mines data/puzzles.txt from games of middling players.

`mine` plays games, and keeps each position in which a player's card is clearly worse than a few
others. `verify` searches those far more deeply on two other seeds. `publish` grades the ones that
held, and writes the file. `explain` gives each its theme, and drops those of which the coach cannot
say why the answer works and where the tempting card fails; run it again when the reasons change.
Each step keeps what it finds in --work, and goes on from there if it is run again. When the network
changes, `recheck` searches the published puzzles as `verify` does, and drops those that fail.
"""

import argparse
import hashlib
import itertools
import json
import math
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

MIDDLING = [("4", "MrGreed"), ("5", "MrIf"), ("6", "MrGreed"), ("MrGreed", "MrIf")]
DEALS_A_BATCH = 10
MOST_A_GAME = 2
SEATS = 4
PACK = [suit + rank for suit in "SHDC" for rank in [*map(str, range(2, 11)), *"JQKA"]]
RECORD_HEAD = ["gongzhu record 1", "rules: standard", "", "game 1"]

GLANCE = "MrZeroTree:scenarios=16,weigh=0,depth=0"
SECOND_LOOK = "MrZeroTree:scenarios=256,race=6"
DEEP_SEARCHES = {
    101: "MrZeroTree:scenarios=4096,race=12",
    202: "MrZeroTree:scenarios=4096,race=12,depth=2",
}
AS_GOOD = 8  # a card within this many points of the best is an answer too
LEAD = 36  # of every answer over every other card: 30, and room for the search's error
RECHECKED_LEAD = 33  # less room will do, since these searches did not pick the puzzle

# Reasons that rest on no fact of the table, or that quote only the loss.
VAGUE_REASON = re.compile(
    "you do not want|later tricks to win|choose the next lead|such a slip|One way to stop"
    "|points better than|a difference of"
)

HEAD = [
    "gongzhu shipped-puzzles 1",
    "# Written by scripts/mine_puzzles.py: theme, rating, answers, request",
]

PANEL = ["MrRandom", "MrIf", "MrGreed", "2", "4", "6", "MrZeroTree:scenarios=0"]
TRIES = 8

Values = dict[str, float]


@dataclass
class Candidate:
    request: str  # the seat to move is seat 0
    played: str
    ply: int  # from 1


class Program:
    def __init__(self, path: str) -> None:
        self.command = [path, "--config", "/dev/null", "--threads", "1"]

    def words(self, name: str, *arguments: object) -> list[str]:
        return [self.command[0], name, *self.command[1:], *map(str, arguments)]

    def run(self, name: str, *arguments: object, text: str = "") -> str:
        return subprocess.check_output(self.words(name, *arguments), input=text, text=True)

    def replies(self, player: str, requests: list[str], seed: int = 1) -> list[list[str]]:
        text = "".join(request + "\n" for request in requests)
        output = self.run("engine", player, "--seed", seed, text=text)
        return [line.split() for line in output.splitlines()]

    def values(self, player: str, requests: list[str], seed: int = 1) -> list[Values]:
        """Empty where a card is forced."""
        return [parse_values(reply) for reply in self.replies(player, requests, seed)]


def parse_values(reply: list[str]) -> Values:
    if reply[0] != "card":
        raise RuntimeError(" ".join(reply))
    pairs = reply[2].removeprefix("values=").split(",") if len(reply) > 2 else []
    return {card: float(value) for card, value in (pair.split(":") for pair in pairs)}


def read_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def append_line(path: Path, line: dict[str, Any]) -> None:
    with path.open("a") as out:
        print(json.dumps(line), file=out)


def turns_of(game: str) -> Iterator[Candidate]:
    fields = [line.split(": ") for line in game.splitlines()[1:]]
    hands = [cards.split() for key, cards in fields if key.startswith("hand")]
    tricks = [(int(key), cards.split()) for key, cards in fields if key.isdigit()]
    played: list[str] = []
    for leader, cards in tricks:
        for place, card in enumerate(cards):
            seat = (leader + place) % SEATS
            first = (tricks[0][0] - seat) % SEATS
            request = f"play first={first} hand={','.join(hands[seat])} played={','.join(played)}"
            yield Candidate(request, card, len(played) + 1)
            hands[seat].remove(card)
            played.append(card)


def answers_of(searches: list[Values], lead: float = LEAD) -> list[str]:
    """The best cards, if all searches put them clear of the rest and they are at most half."""
    first = searches[0]
    answers = [card for card in first if first[card] >= max(first.values()) - AS_GOOD]
    if not first or 2 * len(answers) > len(first):
        return []
    for values in searches:
        worst_answer = min(values[card] for card in answers)
        best_other = max(value for card, value in values.items() if card not in answers)
        if worst_answer < max(values.values()) - AS_GOOD or worst_answer - best_other < lead:
            return []
    return answers


def sift(program: Program, turns: list[Candidate], only_spades: bool) -> list[Candidate]:
    glances = program.values(GLANCE, [turn.request for turn in turns])
    suspects = [
        turn
        for turn, values in zip(turns, glances, strict=True)
        if values and max(values.values()) - values[turn.played] >= LEAD
        if not only_spades or "S" in (turn.played[0], max(values, key=values.__getitem__)[0])
        if 3 * sum(value > max(values.values()) - LEAD / 2 for value in values.values())
        <= 2 * len(values)
    ]
    looks = program.values(SECOND_LOOK, [turn.request for turn in suspects])
    return [
        turn
        for turn, values in zip(suspects, looks, strict=True)
        if (answers := answers_of([values], LEAD + 4)) and turn.played not in answers
    ]


def is_about_spades(turn: Candidate) -> bool:
    """Whether the pig is unplayed, and a spade and a card of another suit are both legal."""
    hand, played = (field.partition("=")[2].split(",") for field in turn.request.split()[2:])
    place = (turn.ply - 1) % SEATS
    must_follow = place > 0 and any(card[0] == played[-place][0] for card in hand)
    has_spade = any(card[0] == "S" and card != "SQ" for card in hand)
    return "SQ" not in played and turn.played != "SQ" and has_spade and not must_follow


def mine_batch(program: Program, seed: int, batch: int, only_spades: bool) -> list[Candidate]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "games"
        schedule = ("--deals", DEALS_A_BATCH, "--rotations", 1, "--seed", seed + batch)
        program.run("match", *MIDDLING[batch % len(MIDDLING)] * 2, *schedule, "--record", path)
        _, *games = path.read_text().strip().split("\n\n")
    found = []
    for game in games:
        turns = [turn for turn in turns_of(game) if not only_spades or is_about_spades(turn)]
        found += sift(program, turns, only_spades)[:MOST_A_GAME]
    return found


def candidates_in(work: Path) -> list[Candidate]:
    return [Candidate(**each) for batch in read_lines(work / "mined") for each in batch["found"]]


def mine(program: Program, options: argparse.Namespace) -> None:
    while len(candidates_in(options.work)) < options.candidates:
        batch = len(read_lines(options.work / "mined"))
        found = mine_batch(program, options.seed, batch, only_spades=batch >= options.general)
        append_line(options.work / "mined", {"found": [asdict(each) for each in found]})


def searches_path(options: argparse.Namespace) -> Path:
    work: Path = options.work
    return work / f"searched-{hashlib.sha256(options.net.read_bytes()).hexdigest()[:12]}"


def searches_in(options: argparse.Namespace) -> dict[str, list[Values]]:
    return {line["request"]: line["searches"] for line in read_lines(searches_path(options))}


def verify(program: Program, options: argparse.Namespace) -> None:
    done = searches_in(options)
    for candidate in candidates_in(options.work):
        if candidate.request in done:
            continue
        searches: list[Values] = []
        for seed, player in DEEP_SEARCHES.items():
            if not searches or answers_of(searches):
                searches += program.values(f"{player},net={options.net}", [candidate.request], seed)
        append_line(searches_path(options), {"request": candidate.request, "searches": searches})


def ratings_of(program: Program, answers: dict[str, list[str]]) -> dict[str, int]:
    """By request: 1500 if the panel solves it half the time, and more the less often it does."""
    requests = [request for request in answers for _ in range(TRIES)]
    solved = dict.fromkeys(answers, 1)
    for player in PANEL:
        for request, reply in zip(requests, program.replies(player, requests), strict=True):
            solved[request] += reply[1] in answers[request]
    tries = len(PANEL) * TRIES + 2
    return {
        request: 10 * round(150 - 70 * math.log10(count / (tries - count)))
        for request, count in solved.items()
    }


def write_puzzles(path: Path, puzzles: list[list[str]]) -> None:
    """Each is a theme, a rating, the answers and a request."""
    in_order = sorted(puzzles, key=lambda each: (each[0], int(each[1]), each[2:]))
    path.write_text("\n".join([*HEAD, *map(" ".join, in_order), ""]))


def publish(program: Program, options: argparse.Namespace) -> None:
    searches = searches_in(options)
    held = {
        each.request: answers
        for each in candidates_in(options.work)
        if each.request in searches
        if (answers := answers_of(searches[each.request])) and each.played not in answers
    }
    ratings = ratings_of(program, held)
    write_puzzles(options.output, [["other", str(ratings[r]), ",".join(held[r]), r] for r in held])
    print(f"{len(held)} puzzles of {len(searches)} positions searched")


def record_of(request: str, answer: str) -> str:
    """A game that reaches the turn and answers it. The coach sees none of the hands made up."""
    first, hand, played = (field.partition("=")[2].split(",") for field in request.split()[1:])
    played = [card for card in played if card]
    hands: list[list[str]] = [[card for card in hand if card != answer], [], [], []]
    voids: set[tuple[int, str]] = set()
    leader, tricks = int(first[0]), []
    for start in range(0, len(played) + 1, SEATS):
        trick = [*played, answer][start : start + SEATS]
        tricks.append(f"{leader}: {' '.join(trick)}")
        for place, card in enumerate(trick):
            hands[(leader + place) % SEATS].append(card)
            if card[0] != trick[0][0]:
                voids.add(((leader + place) % SEATS, trick[0][0]))
        best = max((card for card in trick if card[0] == trick[0][0]), key=PACK.index)
        leader = (leader + trick.index(best)) % SEATS
    out = [card for card in PACK if card not in hand + played]
    seats = [seat for seat in range(SEATS) for _ in range(len(PACK) // SEATS - len(hands[seat]))]
    chance = random.Random(0)
    while wrong := [i for i, seat in enumerate(seats) if (seat, out[i][0]) in voids]:
        other = chance.randrange(len(out))
        out[wrong[0]], out[other] = out[other], out[wrong[0]]
    for seat, card in zip(seats, out, strict=True):
        hands[seat].append(card)
    dealt = [f"hand {seat}: {' '.join(cards)}" for seat, cards in enumerate(hands)]
    return "\n".join([*RECORD_HEAD, *dealt, f"first: {first[0]}", *tricks, ""])


def explained(program: Program, puzzle: str) -> list[str] | None:
    """With its theme; or None if the coach prefers another card, or cannot tell the whole story."""
    _, rating, answers, request = puzzle.split(maxsplit=3)
    ply = len(request.rpartition("=")[2].replace(",", " ").split()) + 1

    def judged(card: str) -> Any:
        record = record_of(request, card)
        return json.loads(program.run("analyze", "-", "--ply", ply, "--json", text=record))

    decision = judged(answers.split(",")[0])
    if decision["best"] != decision["card"]:
        decision = judged(decision["best"])
    is_whole = decision["best"] in answers.split(",") and decision["crux"] != ""
    if not is_whole or decision["theme"] == "other" or VAGUE_REASON.search(decision["reason"]):
        return None
    return [decision["theme"], rating, answers, request]


def explain(program: Program, options: argparse.Namespace) -> None:
    puzzles = options.output.read_text().splitlines()[len(HEAD) :]
    with ThreadPoolExecutor(options.jobs) as pool:
        kept = [each for each in pool.map(partial(explained, program), puzzles) if each]
    write_puzzles(options.output, kept)
    print(f"{len(kept)} of {len(puzzles)} puzzles are explained")


def still_holds(program: Program, puzzle: str) -> bool:
    _, _, answers, request = puzzle.split(maxsplit=3)
    return all(
        set(answers_of(program.values(player, [request], seed), RECHECKED_LEAD))
        == set(answers.split(","))
        for seed, player in DEEP_SEARCHES.items()
    )


def recheck(program: Program, options: argparse.Namespace) -> None:
    puzzles = options.output.read_text().splitlines()[len(HEAD) :]
    with ThreadPoolExecutor(options.jobs) as pool:
        kept = list(itertools.compress(puzzles, pool.map(partial(still_holds, program), puzzles)))
    options.output.write_text("\n".join([*HEAD, *kept, ""]))
    print(f"{len(kept)} of {len(puzzles)} puzzles hold")


def main() -> None:
    steps = {step.__name__: step for step in (mine, verify, publish, explain, recheck)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="+", choices=list(steps))
    parser.add_argument("--gongzhu", default="build/gongzhu")
    parser.add_argument("--work", type=Path, default=Path("build/puzzles"))
    parser.add_argument("--net", type=Path, default=Path("data/mrzerotree-teams.net"))
    parser.add_argument("--candidates", type=int, default=660)
    parser.add_argument("--seed", type=int, default=1000, help="of the first batch of games")
    parser.add_argument("--general", type=int, default=85, help="batches; the rest seek rare spades")
    parser.add_argument("--jobs", type=int, default=2, help="programs to run at once")
    parser.add_argument("--output", type=Path, default=Path("data/puzzles.txt"))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    for step in options.steps:
        steps[step](Program(options.gongzhu), options)


if __name__ == "__main__":
    main()
