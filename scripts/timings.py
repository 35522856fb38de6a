"""Times commands, screens and the ways to a table, for figures.py. Linux only."""

import asyncio
import fcntl
import os
import pty
import re
import resource
import select
import struct
import subprocess
import tempfile
import termios
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from serve_load import WebGuest, ssh_command, start_server
from tables import Rows

GAMES_A_MATCH = 10
MOST_PAD_GAMES = 300
LONGEST_MATCH = 200
RUNS = 5
QUIET_SECONDS = 0.05
PATIENCE_SECONDS = 20
STYLES = re.compile(rb"\033(\[[\d;]*m|\(B)")
SETTINGS = 'name = "Ada"; opponents = "MrIf"; partner = "MrIf"; display = { delay = 0; };'
ENDLESS_THINKER = "MrRandTree:scenarios=100000,iterations=100000"


@dataclass
class History:
    """A HOME with so many saved games, all of them again in the file `record`, as many of the
    person's own puzzles, and a pad of as many games as it holds."""

    program: Path
    home: Path
    decks: int
    games: int
    seed: int

    @property
    def rules(self) -> str:
        return f"decks={self.decks}"

    def environment(self) -> dict[str, str]:
        own = {"HOME": str(self.home), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        return own | {"PATH": os.environ["PATH"], "GONGZHU_LISTEN": "127.0.0.1"}

    def gongzhu(self, *arguments: object) -> str:
        line = [str(word) for word in (self.program, *arguments)]
        return subprocess.check_output(line, text=True, cwd=self.home, env=self.environment())

    def __post_init__(self) -> None:
        library = self.home / ".local/share/gongzhu"
        library.mkdir(parents=True)
        (self.home / ".gongzhurc").write_text(f"{SETTINGS} rules = {{ {self.rules}; }};\n")
        schedule = "--deals", self.games, "--rotations", 1, "--seed", self.seed
        self.gongzhu("match", "MrIf", "MrIf", *schedule, "--rules", self.rules, "--record", "record")
        head, *games = re.split(r"\ngame \d+\n", (self.home / "record").read_text())
        for first in range(0, self.games, GAMES_A_MATCH):
            numbered = enumerate(games[first : first + GAMES_A_MATCH], 1)
            text = "".join(f"\ngame {number}\n{game}" for number, game in numbered)
            (library / f"{first}.gongzhu").write_text(head.replace("MrIf", "human", 1) + text)
        hands = [re.findall(r"hand 0: (.*)", game)[0].split() for game in games]
        (library / "puzzles").write_text("gongzhu puzzles 1\n" + "".join(map(self.puzzle, hands)))
        (self.home / "pad").write_text(self.pad(min(self.games, MOST_PAD_GAMES)))

    def puzzle(self, hand: list[str]) -> str:
        return f"own exit 0 {hand[0]} play first=0 hand={','.join(hand)} played= rules={self.rules}\n"

    def pad(self, games: int) -> str:
        piles = "SQ H2 H3 H4", "DJ HA HK", "C10 HQ HJ", "H5 H6 H7 H8 H9 H10"
        lines = ["gongzhu pad 2", f"rules: {self.rules},target=1000000"]
        lines += [f"player {seat}: {name}" for seat, name in enumerate(["Ann", "Bo", "Cy", "Di"], 1)]
        for game in range(games):
            lines += [f"game {game + 1}"]
            lines += [f"took {seat + 1}:" + f" {piles[(seat + game) % 4]}" * self.decks for seat in range(4)]
        return "\n".join(lines) + "\n"


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.{2 if seconds < 0.001 else 1 if seconds < 0.01 else 0}f}"


Timing = Callable[[History], float]


def table_of(timings: dict[str, Timing], histories: Sequence[History]) -> Rows:
    rows = [["", *(f"{each.games:,} games" + ", two decks" * (each.decks == 2) for each in histories)]]
    for title, timing in timings.items():
        rows.append([title, *(milliseconds(timing(history)) for history in histories)])
    return rows


# Commands


def seconds_used_by_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cost_of(history: History, line: str) -> float:
    before = seconds_used_by_children()
    history.gongzhu(*line.split())
    return seconds_used_by_children() - before


def command(*lines: str) -> Timing:
    """The slowest of them."""
    return lambda history: max(median(cost_of(history, line) for _ in range(3)) for line in lines)


def saved_play(history: History) -> float:
    """To a file in memory, since a flush is the disk's time."""
    games = min(history.games, LONGEST_MATCH)
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        line = f"play --plain --seat 0=MrIf --seed {history.seed} --deals {games} --record {folder}/record"
        return cost_of(history, line) / (games * 52 * history.decks)


COMMANDS = {
    "`--help`, `config`, `rules`, `score`, `daily --json`": command(
        "--help", "config", "rules", "score SQ HA", "daily --json"
    ),
    "`replay --json`": command("replay --json"),
    "`stats`, `ladder --json`": command("stats", "ladder --json"),
    "`replay FILE --json`": command("replay record --json"),
    "`replay FILE --print`": command("replay record --print"),
    "`analyze FILE`, one lead": command("analyze record --game 1 --ply 1 --threads 1"),
    "`puzzles --mine --json`": command("puzzles --mine --json"),
    "`pad --sheet`": command("pad pad --sheet"),
    "a card of `play --plain`, saved": saved_play,
}


# Screens


class Terminal:
    """A program on a pseudo-terminal of 80 by 24."""

    def __init__(self, master: int) -> None:
        self.master, self.since, self.drawn = master, time.perf_counter(), b""

    def wait(self, words: bytes = b"", may_settle: bool = False) -> float:
        """The seconds from the last key until `words` are drawn, or else until the drawing ends."""
        self.drawn, seconds = b"", 0.0
        while not (words and words in self.drawn):
            has_begun = self.drawn != b"" and (may_settle or not words)
            if not select.select([self.master], [], [], QUIET_SECONDS if has_begun else PATIENCE_SECONDS)[0]:
                if has_begun:
                    break
                raise TimeoutError(f"no {words!r} after {self.drawn[-400:]!r}")
            self.drawn = STYLES.sub(b"", self.drawn + os.read(self.master, 1 << 16))
            seconds = time.perf_counter() - self.since
        return seconds

    def press(self, keys: bytes, words: bytes = b"", may_settle: bool = False) -> float:
        while select.select([self.master], [], [], QUIET_SECONDS)[0]:
            os.read(self.master, 1 << 16)
        self.since = time.perf_counter()
        os.write(self.master, keys)
        return self.wait(words, may_settle)


@contextmanager
def terminal_of(history: History, *words: object) -> Iterator[Terminal]:
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    terminal, line = Terminal(master), [str(word) for word in words]
    with subprocess.Popen(
        line, stdin=slave, stdout=slave, stderr=slave, cwd=history.home, env=history.environment()
    ) as process:
        os.close(slave)
        try:
            yield terminal
        finally:
            process.kill()
            os.close(master)


def screen(line: str, words: bytes = b"quit", *steps: tuple[bytes, bytes]) -> Timing:
    """Until the first screen has `words`, or of the last step, which is keys and their words."""

    def once(history: History) -> float:
        with terminal_of(history, history.program, *line.split()) as terminal:
            return [terminal.wait(words), *(terminal.press(*step) for step in steps)][-1]

    return lambda history: median(once(history) for _ in range(RUNS))


def slowest_card(history: History) -> float:
    sheet, waits = b"Scores of game", []
    with terminal_of(history, history.program, "play", "--seed", history.seed) as terminal:
        terminal.wait(b"quit")
        while sheet not in terminal.drawn:
            waits.append(terminal.press(b"\r", sheet, may_settle=True))
    return max(waits)


SCREENS = {
    "the menu": screen("menu"),
    "the table": screen("play --seed 1"),
    "a game's slowest card, or its score sheet": slowest_card,
    "a key, while every core thinks": screen(
        f"play --seed 1 --opponents {ENDLESS_THINKER}", b"quit", (b"\r", b"thinking"), (b"s", b"Scores")
    ),
    "the saved matches": screen("replay"),
    "the viewer of one file": screen("replay record"),
    "the statistics": screen("menu", b"quit", (b"kkkk\r", b"analysed")),
    "the ladder": screen("ladder"),
    "a puzzle": screen("puzzles --theme guards", b"best card"),
    "the score pad": screen("pad pad"),
    "the host's lobby": screen("host --port 0 --web-port 0", b"ssh "),
}


# The ways to a table: each gives the seconds to its first screen, and of a card


def time_screen(terminal: Terminal, words: bytes, *steps: tuple[bytes, bytes]) -> list[float]:
    first = terminal.wait(words)
    for step in steps:
        terminal.press(*step)
    return [first, terminal.press(b"\r")]


def time_lines(terminal: Terminal, words: bytes, *steps: tuple[bytes, bytes]) -> list[float]:
    first, question = terminal.wait(words), b"card?"
    for step in steps:
        terminal.press(*step)
    terminal.press(b"\r", question)
    return [first, terminal.press(b"\r", question)]


async def time_page(port: int) -> list[float]:
    """As the page does it, less the browser's own work."""
    start = time.perf_counter()
    urlopen(f"http://127.0.0.1:{port}/").read()
    guest = await WebGuest().dial(port, "new?narrate=en")
    guest.send("open")
    await guest.expect("state")
    first = time.perf_counter() - start
    guest.send("sit", name="Ada", seat=0)
    guest.send("start")
    await guest.hear_of(1, 1)
    start = time.perf_counter()
    guest.send("play", cards=guest.state["legal"][:1], ply=1)
    while guest.state["ply"] == 1 or guest.state["turn"] != 0:
        await guest.expect("state")
    played = time.perf_counter()
    await guest.close()
    return [first, played - start]


def ways_table(history: History) -> Rows:
    server, listening = start_server(str(history.home), 0, program=history.program)
    play = history.program, "play", "--seed", history.seed
    ssh = ssh_command(listening["port"], "new", "-tt")

    def typed(words: Sequence[object], talk: Callable[..., list[float]], *steps: object) -> list[float]:
        with terminal_of(history, *words) as terminal:
            return talk(terminal, *steps)

    ways: dict[str, Callable[[], list[float]]] = {
        "the screen": lambda: typed(play, time_screen, b"quit"),
        "`--plain`": lambda: typed([*play, "--plain"], time_lines, b"card?"),
        "`ssh`": lambda: typed(ssh, time_screen, b"call you", (b"Ada\r", b"Start"), (b"\r", b"lead")),
        "`ssh … plain`": lambda: typed(
            [*ssh, "plain"], time_lines, b"name?", (b"Ada\r", b"start"), (b"start\r", b"card?")
        ),
        "the page": lambda: asyncio.run(time_page(listening["web_port"])),
    }
    try:
        laps = {way: [once() for _ in range(RUNS)] for way, once in ways.items()}
    finally:
        server.terminate()
        server.communicate()
    rows = [[way, *(milliseconds(median(each)) for each in zip(*times))] for way, times in laps.items()]
    return [["", "first screen", "a card, until the next turn"], *rows]
