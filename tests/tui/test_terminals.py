"""Every kind of terminal, and every way of losing one."""

import os
import resource
import shlex
import shutil
import signal
import subprocess
import time
import unittest
from pathlib import Path

from program import GONGZHU
from terminal import YOUR_TURN, TerminalTest, process_fact, wait_for_state, wait_until

ENDLESS_THINKER = "MrRandTree:scenarios=100000,iterations=100000"
COLOUR = r"\033\[(?:\d+;)*(?:[34][0-8]|9\d|10\d)[;m]"
WHOLE_TABLE = rf"(?s)({YOUR_TURN}).*q quit"


class KindsTest(TerminalTest):
    def play_two_tricks(self, **variables):
        """Returns the screen with its colours, having used the arrow keys."""
        terminal = self.start("play", "--seed", 8, **variables)
        terminal.wait_for("Your lead")
        terminal.press("Home", "Right", "Enter")
        terminal.wait_for(f"(?s)trick 2.*({YOUR_TURN})")
        self.assertEqual(self.games()[0]["plays"][0], "SQ")
        screen = terminal.screen(colours=True)
        terminal.press("q")
        self.assertEqual(terminal.wait_for_exit(), 0)
        return screen

    def test_xterm_has_256_colours(self):
        self.assertIn("48;5;", self.play_two_tricks(TERM="xterm-256color"))

    @unittest.skipUnless(shutil.which("tic"), "needs tic")
    def test_direct_colour_gets_the_same_colours(self):
        rgb = r"8;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"
        source = "direct, RGB, colors#0x1000000, initc@, ccc@, "
        source += rf"setaf=\E[3{rgb}, setab=\E[4{rgb}, use=xterm-256color,"
        entry = self.write("direct.src", source.replace(" ", "\n\t") + "\n")
        subprocess.run(["tic", "-x", "-o", self.home, entry], check=True, capture_output=True)
        screen = self.play_two_tricks(TERM="direct", TERMINFO=self.home)
        for paper in "255;255;255", "0;95;95":
            self.assertIn(f"48;2;{paper}m", screen)

    def test_screen_and_linux_have_eight(self):
        for name in ("screen", "linux"):
            screen = self.play_two_tricks(TERM=name)
            self.assertRegex(screen, COLOUR)
            self.assertNotIn("48;5;", screen)
            self.assertEqual("╭" in screen, name == "screen")

    def test_vt100_has_none(self):
        self.assertNotRegex(self.play_two_tricks(TERM="vt100"), COLOUR)

    def test_no_color_is_respected(self):
        self.assertNotRegex(self.play_two_tricks(NO_COLOR=1), COLOUR)

    def test_the_c_locale_gets_letters_and_line_drawing(self):
        screen = self.play_two_tricks(LANG="C")
        self.assertTrue(screen.isascii(), screen)
        self.assertIn("SQ", screen)
        self.assertIn("lqqq", screen)
        self.assertEqual(screen.count("?"), 1, screen)

    def test_an_older_terminals_mouse(self):
        terminal = self.start(TERM="screen")
        lines = terminal.wait_for("Settings").splitlines()
        row = next(number for number, line in enumerate(lines) if "Settings" in line)
        terminal.type(f"\033[M {chr(33 + lines[row].index('Settings'))}{chr(33 + row)}\033[M#!!")
        terminal.wait_for("Hand order")

    def test_a_mouse_report_that_is_cut_short_hangs_nothing(self):
        for name, report in (("xterm-256color", "\033[<0;"), ("screen", "\033[M ")):
            terminal = self.start("play", TERM=name)
            terminal.wait_for(WHOLE_TABLE)
            terminal.type(report)
            terminal.resize(40, 10)
            terminal.wait_for("enlarge")

    def test_terminals_that_cannot_draw_are_refused(self):
        # When newterm() fails, ncurses loses a block of its own that no caller can free.
        leaks = f"suppressions={self.write('leaks', 'leak:new_prescr')}"
        for name, words in (("no-such-type", "unknown terminal type"), ("dumb", "cannot draw")):
            terminal = self.start("play", TERM=name, LSAN_OPTIONS=leaks)
            self.assertEqual(terminal.wait_for_exit(), 1)
            self.assertIn(words, terminal.screen())

    def test_no_terminal_at_all(self):
        for arguments in ((), ("play",)):
            self.assertIn("need a terminal", self.gongzhu(*arguments, status=1).stderr)
        self.assertEqual(self.records(), [])


class ResizeTest(TerminalTest):
    def survive_resizing(self, screens):
        """`screens` gives words that each terminal shows. tmux resizes slowly, so all go at once."""
        for words, terminal in screens.items():
            terminal.wait_for(words)
        for size, pattern in (
            ((2, 2), r"\AGo\nng\n\Z"),
            ((300, 100), r"(?s)WORDS.*\n[^\n]{290,}q quit"),
            ((59, 20), r"Please\s+enlarge"),
            ((60, 20), r"(?s)WORDS.*q quit"),
        ):
            for terminal in screens.values():
                terminal.resize(*size)
            for words, terminal in screens.items():
                terminal.wait_for(pattern.replace("WORDS", words))

    def open(self, entry, *keys):
        terminal = self.start("--seed", 2)
        terminal.click_on(entry)
        for key in keys:
            terminal.press(key)
        return terminal

    def test_every_screen(self):
        screens = {
            "Next game": self.open("New match", "p"),
            "Your lead": self.open("New match", "p"),
            "Last trick": self.open("New match", "p"),
            "Start the match": self.open("New match"),
            "Choose a player": self.open("New match", "Down", "Down", "Enter"),
            "Hand order": self.open("Settings"),
            "Four players": self.open("Rules"),
            "list the keys": self.open("Settings", "?"),
            "New match": self.start(),
            "The match is over": self.start("play", "--deals", 1, "--seat", "0=MrIf"),
        }
        for words in ("Next game", "The match is over"):
            screens[words].enter_until(words)
        screens["Last trick"].enter_until(f"(?s)trick 2.*({YOUR_TURN})")
        screens["Last trick"].press("t")
        screens["Saved matches"] = self.open("Replays")
        screens["cards are dealt"] = self.open("Replays", "Enter")
        screens["On your own"] = self.open("Statistics")
        screens["A minute each"] = self.open("Learn to play")
        screens["Follow suit"] = self.open("Learn to play", "Enter")
        screens["─ Hint"] = self.open("New match", "p")
        screens["─ Hint"].wait_for("Your lead")
        screens["─ Hint"].press("h")
        screens["Review  "] = self.open("Replays", "Enter", "e")
        self.survive_resizing(screens)

    def test_keys_and_resizing_answer_while_a_computer_thinks(self):
        terminal = self.start("play", "--seed", 1, "--threads", 1, "--opponents", ENDLESS_THINKER)
        terminal.wait_for("Your lead")
        terminal.press("Enter")
        self.survive_resizing({"East is thinking": terminal})
        terminal.press("u")
        terminal.wait_for("Your lead")
        terminal.press("Enter", "?")
        terminal.wait_for("list the keys")
        terminal.press("q")
        self.assertEqual(terminal.wait_for_exit(), 0)

    def test_only_quitting_works_without_room(self):
        terminal = self.start("play", size=(40, 10))
        terminal.wait_for("enlarge")
        terminal.press("Enter", "q")
        self.assertEqual(terminal.wait_for_exit(), 0)
        self.assertEqual(self.games()[0]["plays"], [])


@unittest.skipUnless(Path("/proc/self/status").exists(), "needs Linux's /proc")
class SignalTest(TerminalTest):
    def assert_restored(self, terminal):
        terminal.wait_for(r"exit status|Stopped")
        self.assertFalse(terminal.flag("alternate_on") or terminal.flag("mouse_any_flag"))
        self.assertTrue(terminal.flag("cursor_flag"))

    def test_ctrl_c_and_sigterm_restore_the_terminal(self):
        for end in (lambda t: t.press("C-c"), lambda t: os.kill(t.pid, signal.SIGTERM)):
            terminal = self.start("play")
            terminal.wait_for(WHOLE_TABLE)
            self.assertTrue(terminal.flag("alternate_on"))
            end(terminal)
            self.assert_restored(terminal)
            terminal.type("typing shows")
            terminal.wait_for("typing shows")

    def start_as_job(self):
        terminal = self.shell("TERM=xterm-256color HISTFILE= PS1='ready> ' bash --norc --noprofile")
        terminal.wait_for("ready>")
        script = f"echo $$ > .pid-1; exec {shlex.quote(str(GONGZHU))} play --seed 1"
        terminal.type(f"sh -c {shlex.quote(script)}\r")
        terminal.wait_for(WHOLE_TABLE)
        return terminal

    def test_ctrl_z_is_not_lost_in_the_middle_of_a_frame(self):
        terminal = self.start_as_job()
        wait_for_state(terminal.pid, "S")
        sleeps = lambda: process_fact(terminal.pid, "voluntary_ctxt_switches")
        before = sleeps()
        terminal.press("C-s", "Right")  # Ctrl-S holds the output, so the frame cannot be finished
        wait_until(lambda: sleeps() != before, lambda: "the key never arrived")
        terminal.press("C-z")
        self.assert_restored(terminal)

    def test_ctrl_z_and_kill(self):
        terminal = self.start_as_job()
        terminal.press("C-z")
        self.assert_restored(terminal)
        terminal.type("kill %1\r")
        terminal.wait_for("is saved")
        wait_for_state(terminal.pid, None, "Z")

    def test_ctrl_z_and_fg(self):
        terminal = self.start_as_job()
        terminal.press("C-z")
        self.assert_restored(terminal)
        terminal.resize(100, 30)
        terminal.type("fg\r")
        terminal.wait_for(r"(?s)Your lead.*\n.{85,}q quit")
        terminal.press("Right", "Enter")
        terminal.wait_for("trick 2")
        self.assertTrue(terminal.flag("mouse_any_flag"))
        terminal.press("q")
        terminal.wait_for(r"(?s)is saved.*ready>")

    def test_a_hang_up_ends_the_game_even_if_sighup_is_ignored(self):
        for before in ("", "trap '' HUP"):
            terminal = self.start("play", "--seed", 1, before=before)
            terminal.enter_until(f"(?s)trick 2.*({YOUR_TURN})")
            plays = self.games()[0]["plays"]
            terminal.close()
            wait_for_state(terminal.pid, None, "Z")
            self.assertEqual(self.games()[0]["plays"], plays)

    def test_it_sleeps_while_it_waits_for_a_key(self):
        terminal = self.start("play")
        terminal.wait_for(WHOLE_TABLE)
        wait_for_state(terminal.pid, "S")
        wakings = process_fact(terminal.pid, "voluntary_ctxt_switches")
        time.sleep(1.5)  # long enough for a loop that wakes once a second
        self.assertEqual(process_fact(terminal.pid, "State"), "S")
        self.assertEqual(process_fact(terminal.pid, "voluntary_ctxt_switches"), wakings)


class StorageTest(TerminalTest):
    def test_a_home_that_cannot_be_written_is_told(self):
        # Nobody, not even root, can write under a file.
        for options in ({"HOME": self.write("file", "")}, {"before": "unset HOME"}):
            terminal = self.start("play", **options)
            terminal.wait_for("(?s)Not saved.*Your lead")
            terminal.press("o", "Enter")
            terminal.wait_for("Not remembered")
            terminal.press("q")
            self.assertEqual(terminal.wait_for_exit(), 1)
            self.assertIn("not saved", terminal.screen())

    def test_a_missing_home_is_made(self):
        self.start("play", HOME=self.home / "new").wait_for("Your lead", absent="Not saved")
        self.assertEqual(len(list(self.home.glob("new/.local/share/gongzhu/*"))), 1)

    @unittest.skipUnless(hasattr(resource, "prlimit"), "needs prlimit")
    def test_a_full_disk_is_told_and_recovered_from(self):
        terminal = self.start("play", "--seed", 1)
        terminal.enter_until(f"(?s)trick 2.*({YOUR_TURN})")
        saved = self.games()[0]["plays"]
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(terminal.pid, resource.RLIMIT_FSIZE, (100, limits[1]))
        terminal.press("Enter")
        terminal.wait_for(f"(?s)Not saved: File too large.*│  3 .*({YOUR_TURN})")
        self.assertEqual(self.games()[0]["plays"], saved)
        resource.prlimit(terminal.pid, resource.RLIMIT_FSIZE, limits)
        terminal.press("Enter")
        terminal.wait_for("trick 4", absent="Not saved")
        self.assertGreaterEqual(len(self.games()[0]["plays"]), 12)


if __name__ == "__main__":
    unittest.main()
