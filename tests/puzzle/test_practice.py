"""`gongzhu puzzles`, on the real binary."""

import os
import subprocess
import unittest
from pathlib import Path

import pig
from program import GONGZHU, PATIENCE, ProgramTest
from terminal import TerminalTest, wait_until

BOOK = ".local/share/gongzhu/puzzles"
VERSION_1 = Path(os.environ["GONGZHU_SOURCE"], "tests/fixtures/puzzles-1")


class ListTest(ProgramTest):
    def test_the_engine_takes_every_request(self):
        puzzles = self.json_lines("puzzles")
        self.assertGreaterEqual(len(puzzles), 300)
        requests = "".join(puzzle["request"] + "\n" for puzzle in puzzles)
        replies = self.gongzhu("engine", "MrIf", stdin=requests).stdout.splitlines()
        self.assertEqual([reply.split()[0] for reply in replies], ["card"] * len(puzzles))
        for puzzle in puzzles:
            hand = puzzle["request"].split()[2].removeprefix("hand=").split(",")
            self.assertLess(set(puzzle["answers"]), set(hand))
        self.assertFalse((self.home / BOOK).exists())

    def test_a_theme_narrows_the_list(self):
        themes = {puzzle["theme"] for puzzle in self.json_lines("puzzles", "--theme", "exit")}
        self.assertEqual(themes, {"exit"})
        self.assertIn("ducking", self.gongzhu("puzzles", "--theme", "duckng", status=2).stderr)


class PlainTest(ProgramTest):
    def solve(self, typed, *flags, **options):
        return self.gongzhu("puzzles", "--plain", *flags, stdin=typed, **options)

    def test_an_own_mistake_is_found_during_a_shipped_puzzle_then_put_and_explained(self):
        self.write(self.library / "pig.gongzhu", pig.WHOLE)
        book = self.home / BOOK
        command = [GONGZHU, "puzzles", "--plain", "--theme", "ducking"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, env=self.env, encoding="utf-8", **pipes) as game:
            wait_until(lambda: book.exists() and "own ducking" in book.read_text(), lambda: "none found")
            output = game.communicate("\n\n\nquit\n", timeout=PATIENCE)[0]
        self.assertRegex(output, r"(?s)Find the best card.*You went wrong here")
        output = self.solve("hint\nundo\nsk\nquit\n", "--mine", "--theme", "ducking").stdout
        self.assertRegex(output, r"West, queen of spades.*\nYou went wrong here")
        self.assertIn("The coach will speak once you have chosen", output)
        self.assertRegex(output, r"Not king of spades: the answer is 7 of spades or 3 of spades")
        self.assertRegex(output, r"comes back in 1 day.*\n.*you take the pig 100% of the time")
        self.assertEqual(self.json_lines("puzzles", "--mine")[0]["answers"], ["S3", "S7"])
        self.assertNotIn("West, queen of spades", self.solve("", "--mine", "--theme", "ducking").stdout)

    def test_a_book_of_version_1_opens_however_it_was_saved(self):
        text = VERSION_1.read_text()
        typed = text.replace("own ducking 0", " OWN\tducking\u00a0 0").replace("SQ\n", "SQ # ouch\n")
        for content in text, typed, b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode():
            self.write(BOOK, content)
            output = self.solve("s3\n", "--mine").stdout
            self.assertIn("Your rating is 1338: 1 of 1 solved, 1 due.", output)
            self.assertIn("Right: 3 of spades. It comes back in 7 days.", output)

    def test_a_damaged_or_later_book_is_refused_and_left_alone(self):
        for text, cause in [
            (VERSION_1.read_text() + "try tomorrow\n", r"puzzles:7: expected \"try DATE"),
            (VERSION_1.read_text().replace("0 S3 ", "0 SA "), "puzzles:2: the answers must be"),
            ("gongzhu puzzles 2\n", "puzzles:1: .*needs a later gongzhu"),
        ]:
            self.write(BOOK, text)
            self.assertRegex(self.solve("s3\n", status=1).stderr, cause)
            self.assertEqual((self.home / BOOK).read_text(), text)


class ScreenTest(TerminalTest):
    def test_from_the_menu_to_the_verdict_and_on(self):
        self.write(BOOK, VERSION_1.read_text())
        terminal = self.start()
        terminal.click_on("Puzzles")
        terminal.wait_for(r"rating is 1338[\s\S]*Your own mistakes +1 of 1 solved, 1 due")
        terminal.press("Enter")
        terminal.wait_for("You went wrong here")
        terminal.type("/sk\r")
        terminal.wait_for(r"Not K♠: the answer is 3♠[\s\S]*3♠ loses to Q♠[\s\S]*K♠ goes on")
        terminal.press("Up")
        terminal.wait_for("› ♠ 3 +best")
        terminal.press("Enter")
        terminal.wait_for("Find the best card", absent="went wrong")
        terminal.press("m")
        terminal.wait_for("Your own mistakes +0 of 1 solved", absent="1 due")


if __name__ == "__main__":
    unittest.main()
