"""Measures the screens' speed and memory on a pseudo-terminal, for docs/figures.md. Linux only.

    PYTHONPATH=tests/support python3 tests/tui/measure.py
"""

import fcntl
import os
import pty
import re
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

from program import GONGZHU

RUNS = 21
IDLE_SECONDS = 5
ENDLESS_THINKER = "MrRandTree:scenarios=100000,iterations=100000"


class Run:
    def __init__(self, home, *arguments):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        environment = {"HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        start = time.perf_counter()
        self.process = subprocess.Popen(
            [GONGZHU, *arguments], stdin=slave, stdout=slave, stderr=slave, env=environment
        )
        self.read_until(b"quit")
        self.first_screen = time.perf_counter() - start
        os.close(slave)

    def read_until(self, words):
        output = b""
        while words not in output:
            output += os.read(self.master, 1 << 16)

    def press(self, key, words):
        """Returns the seconds until `words` are drawn."""
        start = time.perf_counter()
        os.write(self.master, key)
        self.read_until(words)
        return time.perf_counter() - start

    def proc(self, name):
        return Path(f"/proc/{self.process.pid}/{name}").read_text()

    def quit(self):
        """Returns the seconds until the process has ended."""
        start = time.perf_counter()
        os.write(self.master, b"q")
        self.process.wait()
        os.close(self.master)
        return time.perf_counter() - start


def report(title, seconds):
    print(f"{title}: median {1000 * statistics.median(seconds):.1f} ms,", end=" ")
    print(f"worst {1000 * max(seconds):.1f} ms of {len(seconds)}")


def first_screens(home, *arguments):
    seconds = []
    for _ in range(RUNS):
        run = Run(home, *arguments)
        seconds.append(run.first_screen)
        run.quit()
    report(" ".join(["first screen of gongzhu", *arguments]), seconds)


def while_thinking(home):
    keys, quits = [], []
    for _ in range(RUNS // 3):
        run = Run(home, "play", "--seed", "1", "--opponents", ENDLESS_THINKER)
        run.press(b"\r", b"thinking")
        keys += [run.press(b"s", b"Scores"), run.press(b"\r", b"skip")]
        quits.append(run.quit())
    report("a key while a computer thinks", keys)
    report("quitting while a computer thinks", quits)


def idle_and_memory(home, *arguments):
    Path(home, ".gongzhurc").write_text("display = { delay = 0; };\n")
    run = Run(home, "play", "--seed", "1", *arguments)
    run.press(b"\r", b"undo")
    time.sleep(1)
    before = int(run.proc("schedstat").split()[0])
    time.sleep(IDLE_SECONDS)
    used = int(run.proc("schedstat").split()[0]) - before
    peak = int(re.search(r"VmHWM:\s*(\d+)", run.proc("status"))[1])
    run.quit()
    print(" ".join(["gongzhu play", *arguments]), end=": ")
    print(f"{used} ns of CPU in {IDLE_SECONDS} s of waiting, {peak / 1024:.1f} MB resident at most")


def main():
    with tempfile.TemporaryDirectory() as home:
        first_screens(home)
        first_screens(home, "play")
        first_screens(home, "play", "--strength", "8")
        while_thinking(home)
        idle_and_memory(home)
        idle_and_memory(home, "--strength", "8")


if __name__ == "__main__":
    main()
