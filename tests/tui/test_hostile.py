"""Seeded random input to the real screens, and kill -9 at random moments.

These are the short runs. tests/tui/long_runs.sh makes the long ones, by setting GONGZHU_EVENTS and
GONGZHU_KILLS; GONGZHU_SEED picks another series.
"""

import collections
import fcntl
import os
import pty
import random
import re
import select
import shlex
import signal
import struct
import subprocess
import sys
import termios
import time
import unittest

from program import GONGZHU, PATIENCE, ProgramTest
from terminal import QUICK, TerminalTest, wait_until

EVENTS = int(os.environ.get("GONGZHU_EVENTS", 600))
KILLS = int(os.environ.get("GONGZHU_KILLS", 8))
SEED = int(os.environ.get("GONGZHU_SEED", 1))

ARROWS = [f"\033O{letter}".encode() for letter in "ABCD"]
SPECIAL = [b"\033", b"\t", b"\x7f", b"\033OH", b"\033OF", b"\033[5~", b"\033[6~", b"\033[1;5C"]
LETTERS = [letter.encode() for letter in "abcdefghijklmnoprstuvwxyz/?[] 10"]
# Any byte but those with which the terminal driver stops or ends a program.
BYTES = [bytes([byte]) for byte in range(256) if byte not in b"\x03\x11\x13\x1a\x1cqQ"]
COMMANDS = [
    [],
    ["replay"],
    ["play", "--deals", "2"],
    ["play", "--rules", "taiwan,target=200"],
    ["play", "--rules", "traditional", "--partner", "human", "--deals", "1"],
    ["play", "--seat", "0=MrRandom", "--deals", "1"],
]
VARIABLES = [{}, {}, {}, {"LANG": "C"}, {"NO_COLOR": "1"}, {"TERM": "linux"}, {"TERM": "vt100"}]
# Words by which each screen is known, to report where the input went.
SCREENS = {
    "menu": "dodge the pig",
    "new match": "Start the match",
    "players": "Choose a player",
    "settings": "Hand order",
    "rules": "no trumps",
    "help": "list the keys",
    "table": "winning",
    "exposing": "then counts double",
    "typing": "such as sq or 10c:",
    "score sheet": "Scores of game",
    "result": "The match is over",
    "saved matches": "Saved matches",
    "viewer": "take over",
    "hint": "do it",
    "review": "How you stood",
    "statistics": "Reading your matches",
    "lesson": "A minute each",
    "too small": "enlarge",
}


class Monkey:
    """One run of the program on a pseudo-terminal, whose output is read as it comes."""

    def __init__(self, test, rng):
        self.master, self.slave = pty.openpty()
        self.size = (80, 24)
        self.output = b""
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.errors = test.home / "errors"
        environment = {"TERM": "xterm-256color", "ESCDELAY": "1", **rng.choice(VARIABLES)}
        environment["GONGZHU_LISTEN"] = "127.0.0.1"  # it may wander into Play with friends
        arguments = [*rng.choice(COMMANDS), "--seed", str(rng.randrange(1000)), "--threads", "1"]
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                [GONGZHU, *arguments],
                stdin=self.slave,
                stdout=self.slave,
                stderr=errors,
                env={**test.env, **environment},
                cwd=test.home,
                start_new_session=True,
            )
        self.read_until(lambda: self.output)

    def read_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None:
            while select.select([self.master], [], [], 0.0005)[0]:
                self.output += os.read(self.master, 1 << 16)
            if condition():
                return
            if time.monotonic() > deadline:
                self.process.send_signal(signal.SIGSEGV)  # under ASan, this prints where it is
                self.process.wait()
                raise AssertionError(f"{self.process.args} hangs:\n{self.errors.read_text()}")

    def unread_input(self):
        return struct.unpack("i", fcntl.ioctl(self.slave, termios.FIONREAD, b"    "))[0]

    def send(self, data):
        os.write(self.master, data)
        self.read_until(lambda: self.unread_input() == 0)

    def resize(self, columns, rows):
        self.size = (columns, rows)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.process.send_signal(signal.SIGWINCH)
        self.read_until(lambda: True)

    def act(self, rng):
        """Sends one event, and returns its kind."""
        has_room = self.size[0] >= 60 and self.size[1] >= 20
        chance = rng.random()
        if chance < (0.02 if has_room else 0.5):
            low, high = rng.choice([((2, 2), (300, 100))] + [((55, 18), (110, 34))] * 4)
            self.resize(rng.randint(low[0], high[0]), rng.randint(low[1], high[1]))
            return "resizes"
        if chance > 0.85:
            place = f"{rng.choice([0, 0, 0, 0, 2, 64, 65])};"
            place += f"{rng.randint(1, self.size[0] + 1)};{rng.randint(1, self.size[1] + 1)}"
            self.send(f"\033[<{place}M\033[<{place}m".encode())
            return "clicks"
        kinds = rng.choices([[b"\r"], ARROWS, LETTERS, SPECIAL, BYTES], [45, 25, 20, 5, 5])[0]
        self.send(rng.choice(kinds))
        return "keys"

    def close(self):
        """Returns the exit status, and what was written to standard error."""
        for _ in range(8):  # where text is typed q is only a letter, and Esc is the way out
            if self.process.poll() is None:
                self.send(b"\033q")
        self.read_until(lambda: False)
        os.close(self.master)
        os.close(self.slave)
        return self.process.returncode, self.errors.read_text(errors="replace")


class RandomInputTest(ProgramTest):
    def test_no_input_harms_the_program_or_its_records(self):
        self.write(".gongzhurc", QUICK + 'name = "王小明";')
        rng = random.Random(SEED)
        sent = collections.Counter()
        seen = collections.Counter()
        while (left := EVENTS - sum(sent.values())) > 0:
            monkey = Monkey(self, rng)
            for _ in range(min(left, rng.randrange(100, 600))):
                if monkey.process.poll() is None:
                    sent[monkey.act(rng)] += 1
            status, errors = monkey.close()
            self.assertEqual(status, 0, errors)
            shown = re.sub(rb"(\033[\[(][\d;?]*\w|[\s\x0f])+", b" ", monkey.output)
            seen.update(name for name, words in SCREENS.items() if words.encode() in shown)
            seen["runs"] += 1
            # Slow players and long pauses that were chosen on screen would waste the next run.
            (self.home / ".local/state/gongzhu/choices").unlink(missing_ok=True)
        saved = self.json_lines("replay")
        self.assertNotIn("damaged", [match["state"] for match in saved])
        self.assertGreater(seen["table"], 0)
        print(f"\nsent {dict(sent)}\nruns that showed {dict(seen)}", file=sys.stderr)


def shown_plays(screen):
    """The game's number, and the cards in each row of the history. A score sheet shows them all."""
    sheet = re.search(r"Scores of game (\d+)", screen)
    header = re.search(r"game (\d+)", screen)
    rows = re.findall(r"│ +(\d+)((?: +›?[SHDC](?:10|\w)|›[SHDC]10)+) *$", screen, re.M)
    tricks = {int(number) - 1: set(re.findall(r"[SHDC]\w+", cards)) for number, cards in rows}
    return int((sheet or header)[1]), tricks, sheet is not None


class KillTest(TerminalTest):
    def start_and_kill(self, rng, *arguments):
        """Returns the first screen and the last."""
        program = shlex.join([str(GONGZHU), "play", *arguments])
        script = shlex.quote(f"echo $$ > .pid-{self.terminals + 1}; exec {program}")
        # The kill can cut a frame short, so the shell ends it as the game would have.
        after = r"printf '\033[H'; touch dead; exec cat >/dev/null"
        command = f"exec 2>/dev/null; TERM=screen sh -c {script}; {after}"
        terminal = self.shell(command, size=(80, 40))
        first = terminal.wait_for(r"(?s)game \d+.*q quit")
        for _ in range(rng.randrange(12)):
            before = terminal.screen()
            terminal.press("Enter")
            wait_until(lambda: terminal.screen() != before, lambda: f"stuck on:\n{before}")
        terminal.press("Enter")
        time.sleep(rng.uniform(0, 0.02))
        os.kill(terminal.pid, signal.SIGKILL)
        wait_until((self.home / "dead").exists, lambda: "the program did not die")
        (self.home / "dead").unlink()
        last = terminal.settled(r"game \d+")
        terminal.close()
        return first, last

    def test_every_play_that_was_shown_is_resumed(self):
        self.write(".gongzhurc", QUICK.replace("delay = 0;", 'delay = 2; suits = "letters";'))
        rng = random.Random(SEED)
        arguments = ("--seed", str(SEED), "--rules", "exposing=true,target=1000000")
        kept, shown_count, moments = [], 0, set()
        for _ in range(KILLS):
            first, last = self.start_and_kill(rng, *arguments)
            arguments = ("--resume",)
            self.assertGreaterEqual(shown_plays(first)[0], len(kept) // 52 + 1, first)
            self.assertEqual(len(self.records()), 1)
            games = self.games()
            number, tricks, complete = shown_plays(last)
            game = games[number - 1]
            self.assertTrue(game["complete"] or not complete, last)
            for trick, cards in tricks.items():
                self.assertLessEqual(cards, set(game["plays"][4 * trick : 4 * trick + 4]), last)
                shown_count += len(cards)
            plays = [card for game in games for card in game["plays"]]
            self.assertEqual(plays[: len(kept)], kept)
            kept = plays
            moments.add(len(plays))
        self.assertGreater(shown_count, 0)
        print(
            f"\n{KILLS} kills at {len(moments)} positions in {len(kept)} plays;",
            f"{shown_count} cards on the last screens, all saved",
            file=sys.stderr,
        )


if __name__ == "__main__":
    unittest.main()
