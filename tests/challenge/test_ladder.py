"""gongzhu ladder, through pipes and on the screen."""

import unittest

from program import SOURCE
from terminal import YOUR_TURN, TerminalTest

DECK = [suit + rank for suit in "SHDC" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
ANY_MATCH = "\n".join(DECK * 14 * 8) + "\n"
SHORT = ("--rules", "target=100")


class LadderTest(TerminalTest):
    def play(self, lines, *more, **options):
        return self.gongzhu("ladder", "--plain", *SHORT, *more, stdin=lines, **options)

    def status(self):
        return self.json_lines("ladder")[0]

    def is_won(self, name):
        games = self.games(self.library / f"{name}.gongzhu")
        return sum(s[0] + s[2] - s[1] - s[3] for s in (game["scores"] for game in games)) > 0

    def test_a_win_and_only_a_win_opens_the_next_rung(self):
        self.assertIn("first win a match", self.play("", "--strength", 2, status=1).stderr)
        results = []
        while len(set(results)) < 2:
            number = len(results) + 1
            output = self.play(ANY_MATCH, "--strength", 1, "--seed", number).stdout
            results.append(self.is_won(f"ladder-1-{number}"))
            self.assertEqual("You beat Goose (1)!" in output, results[-1])
            self.assertEqual("Next comes Hare (2)" in output, results[-1] and sum(results) == 1)
            self.assertEqual(self.status()["reached"], 1 + any(results))
        for record in self.library.glob("*.gongzhu"):
            record.unlink()
        rung = self.status()["rungs"][0]
        self.assertEqual((rung["matches"], rung["wins"]), (len(results), sum(results)))

    def test_a_match_counts_wherever_it_is_finished(self):
        self.play("quit\n", "--seed", 1)
        self.assertIn("seed 1.", self.play("quit\n", "--seed", 2).stdout)
        self.assertTrue(self.status()["rungs"][0]["unfinished"])
        self.gongzhu("play", "--plain", "--resume", stdin=ANY_MATCH)
        rung = self.status()["rungs"][0]
        self.assertEqual((rung["matches"], rung["unfinished"]), (1, False))
        self.assertEqual(rung["wins_without_help"], self.is_won("ladder-1-1"))

    def test_the_first_format_always_opens(self):
        self.write(self.library / "challenges", (SOURCE / "tests/fixtures/challenges-1").read_text())
        output = self.play("quit\n").stdout
        self.assertIn("Goose (1): won 1 of 1\nHare (2): won 1 of 2, with help\nBear (3): won 0", output)
        self.assertRegex(output, r"East is Old Bear \(3\).\nNorth is Ox \(5\), .*\nWest is Big Bear")
        self.assertEqual(self.json_lines("replay")[0]["players"], ["", "3", "5", "3"])

    def test_a_match_on_the_screen(self):
        terminal = self.start(*SHORT, "--seed", 1)
        terminal.click_on("Ladder")
        terminal.click_on("Hare (2)")
        terminal.wait_for("first win a match")
        terminal.press("Enter")
        terminal.click_on("Goose (1)")
        terminal.wait_for(YOUR_TURN)
        screen = terminal.enter_until("beat Goose")
        self.assertEqual("You beat" in screen, self.is_won("ladder-1-1"))
        terminal.press("Enter")
        terminal.wait_for(r"Goose \(1\) +won \d of 1")


if __name__ == "__main__":
    unittest.main()
