"""Runs the built gongzhu in a private tmux server, presses its keys and reads its screen."""

import contextlib
import os
import re
import shlex
import shutil
import signal
import subprocess
import time
import unicodedata
import unittest
from pathlib import Path

from program import GONGZHU, PATIENCE, ProgramTest, seeded

# Players that answer at once, and no pauses.
QUICK = 'opponents = "MrIf"; partner = "MrIf"; display = { delay = 0; };\n'
YOUR_TURN = r"Your lead[.:]|Follow \w+\.|No \w+: play|Enter (first card|play both)"
POLL_SECONDS = 0.002
SLOWEST_POLL_SECONDS = 0.025


def cells(text):
    """The width of text on the screen."""
    return sum(2 if unicodedata.east_asian_width(c) in ("W", "F") else 1 for c in text)


def moment(screen):
    """What only a key can change. A score sheet fills itself in, so its title stands for it."""
    sheet = re.search(r"Scores of game \d+", screen)
    return sheet[0] if sheet else screen


def wait_until(condition, describe):
    """Returns the first true value of `condition()`; only a hang runs out of patience.

    The longer the wait, the less often it looks, since looking takes time from what is awaited.
    """
    start = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - start
        if waited > PATIENCE:
            raise AssertionError(describe())
        time.sleep(min(POLL_SECONDS + waited / 4, SLOWEST_POLL_SECONDS))
    return value


def process_fact(pid, name):
    """A line of /proc/PID/status, or None if the process has gone."""
    try:
        return re.search(rf"^{name}:\s*(\S+)", Path(f"/proc/{pid}/status").read_text(), re.M)[1]
    except OSError:
        return None


def wait_for_state(pid, *states):
    wait_until(lambda: process_fact(pid, "State") in states, lambda: f"never in {states}")


def wait_for_end_after_hang_up(pid):
    """A program that is traced has left main(): the tracer is LeakSanitizer's last check.

    That check never ends if the SIGCONT of the hang-up cancels its SIGSTOP. It has no terminal
    left to report to, so it is cut short.
    """

    def has_ended():
        if process_fact(pid, "TracerPid") not in (None, "0"):
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        return process_fact(pid, "State") in (None, "Z")

    wait_until(has_ended, lambda: "it outlived its terminal")


class Terminal:
    """A tmux server of its own, which runs one shell command."""

    def __init__(self, test, name, command, size):
        self.pid_file = test.home / f".pid-{name}"
        # One client in control mode takes all the commands, which is far quicker than one each.
        self.client = subprocess.Popen(
            ["tmux", "-u", "-f", "/dev/null", "-S", test.home / f".tmux-{name}", "-C", "new", "cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=dict(test.env, LANG="C.UTF-8", SHELL="/bin/sh"),
            cwd=test.home,
        )
        self.reply()
        self.tmux("refresh-client", "-f", "no-output")
        self.resize(*size)
        self.tmux("respawn-pane", "-k", command)

    def reply(self):
        lines = []
        for line in self.client.stdout:
            if line.startswith(b"%begin"):
                lines.clear()
            elif line.startswith(b"%end"):
                return b"".join(lines).decode(errors="replace")
            elif line.startswith(b"%error"):
                break
            else:
                lines.append(line)
        raise AssertionError(f"tmux failed: {lines}")

    def tmux(self, *arguments):
        self.client.stdin.write(shlex.join(map(str, arguments)).encode() + b"\n")
        self.client.stdin.flush()
        return self.reply()

    def close(self):
        """Hangs up on whatever is running."""
        if self.client.returncode is None:
            self.client.communicate(b"kill-server\n", timeout=PATIENCE)
            # It may be saving a play into the folder that is about to be removed.
            if self.pid_file.exists() and self.pid_file.read_text():
                wait_for_end_after_hang_up(self.pid)

    @property
    def pid(self):
        """The program's own."""
        return int(self.pid_file.read_text())

    def screen(self, colours=False):
        return self.tmux("capture-pane", "-p", *(["-eN"] if colours else []))

    def whole_screen(self):
        """The screen, or "" while it is half drawn.

        The game ends each frame in the top corner, or by showing the cursor at a caret.
        """
        hidden = "#{!=:#{cursor_flag},1}"
        in_curses = "#{?#{alternate_on}," + hidden + ",#{||:#{keypad_cursor_flag}," + hidden + "}}"
        # tmux runs the commands of one line with no output of the program between them.
        line = f"capture-pane -p ; display -p '{in_curses} #{{cursor_x}},#{{cursor_y}}'\n"
        self.client.stdin.write(line.encode())
        self.client.stdin.flush()
        screen = self.reply()
        drawing, cursor = self.reply().split()
        return screen if drawing == "0" or cursor == "0,0" or "exit status" in screen else ""

    def wait_for(self, pattern, absent=None):
        """Returns the screen once it matches `pattern`, and not `absent`."""

        def matching():
            screen = self.whole_screen()
            found = re.search(pattern, screen) and not (absent and re.search(absent, screen))
            return screen if found else None

        return wait_until(matching, lambda: f"no {pattern!r} on:\n{self.screen()}")

    def wait_for_exit(self):
        """Returns the exit status."""
        return int(re.search(r"exit status (\d+)", self.wait_for(r"exit status \d+"))[1])

    def press(self, *keys):
        """By tmux's names: "Enter", "Left", "q"."""
        self.tmux("send-keys", *keys)

    def type(self, text):
        """All at once, so more than ten characters count as pasted where no text is taken."""
        self.tmux("send-keys", "-H", *(f"{byte:x}" for byte in text.encode()))

    def paste(self, text, bracketed=True):
        """As a terminal does: in brackets, if it can and the program has asked for them."""
        source = self.pid_file.with_name(".pasted")
        source.write_text(text)
        self.tmux("load-buffer", source)
        self.tmux("paste-buffer", *(["-p"] if bracketed else []))

    def click(self, column, row):
        """Both count from 0."""
        self.type(f"\033[<0;{column + 1};{row + 1}M\033[<0;{column + 1};{row + 1}m")

    def click_on(self, text):
        """Clicks the last place where `text` is, once it is there."""
        lines = self.wait_for(re.escape(text)).splitlines()
        row = max(number for number, line in enumerate(lines) if text in line)
        self.click(cells(lines[row][: lines[row].rindex(text)]), row)

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def flag(self, name):
        """One of tmux's facts about the pane, such as "alternate_on"."""
        return self.tmux("display", "-p", f"#{{{name}}}").strip() == "1"

    def settled(self, pattern, unlike=None):
        """Returns a screen that matches, stands still, and shows a later moment."""

        def still():
            screen = self.whole_screen()
            if (unlike and moment(screen) == moment(unlike)) or not re.search(pattern, screen):
                return None
            time.sleep(POLL_SECONDS)
            return screen if screen == self.screen() else None

        return wait_until(still, lambda: f"no new {pattern!r} on:\n{self.screen()}")

    def enter_until(self, pattern):
        """Presses Enter whenever the game waits for it, until the screen matches."""
        waiting = rf"{pattern}|{YOUR_TURN}|› .* ‹|Enter (done|show hand|go on)"
        screen = self.settled(waiting)
        while not re.search(pattern, screen):
            self.press("Enter")
            screen = self.settled(waiting, unlike=screen)
        return screen


@unittest.skipUnless(shutil.which("tmux"), "needs tmux")
class TerminalTest(ProgramTest):
    """~/.gongzhurc starts as QUICK."""

    def setUp(self):
        super().setUp()
        self.write(".gongzhurc", QUICK)
        self.terminals = 0

    def shell(self, command, size=(80, 24)):
        """A terminal that runs any shell command."""
        self.terminals += 1
        terminal = Terminal(self, self.terminals, command, size)
        self.addCleanup(terminal.close)
        return terminal

    def start(self, *arguments, size=(80, 24), before="", **variables):
        """Starts gongzhu with more environment variables, after the shell command `before`."""
        variables.setdefault("TERM", "xterm-256color")
        settings = [f"{name}={value}" for name, value in variables.items()]
        program = shlex.join(["env", *settings, os.fspath(GONGZHU), *seeded(arguments)])
        script = f"echo $$ > .pid-{self.terminals + 1}; {before or ':'}; exec {program}"
        command = f"trap : INT; sh -c {shlex.quote(script)}"
        return self.shell(f'{command}; echo "exit status $?"; exec cat', size)

    def records(self):
        """The saved matches, oldest first."""
        files = (path for path in self.library.glob("*") if not path.name.startswith("."))
        return sorted(files, key=lambda path: path.stat().st_mtime_ns)

    def games(self, path=None):
        """What `replay --json` says of a record; by default, of the newest."""
        return self.json_lines("replay", path or self.records()[-1])
