"""Show me and habits, on the real binary: line by line, and on screen."""

import re
import shlex
import unittest

import pig
from program import ProgramTest
from terminal import TerminalTest

LAST_CARD = pig.BEFORE_THE_LAST_CARD.replace("standard", "target=100")


class PlainLessonsTest(ProgramTest):
    def talk(self, record, typed):
        self.record = self.write(self.library / "it's.gongzhu", record)
        return self.gongzhu("play", "--plain", "--resume", stdin=typed).stdout

    def test_show_at_a_turn_is_help_and_knows_no_hidden_card(self):
        output = self.talk(pig.BEFORE_THE_PIG, "show h4\nshow sk\n")
        self.assertIn("name one of the choices", output)
        self.assertIn("An example", output)
        self.assertRegex(
            output,
            r"Trick 2, where the two lines part:\nAfter king of spades: .* You take queen of spades."
            r"\nAfter [37] of spades \(best\): .* West takes queen of spades.",
        )
        self.assertIn("aids: hint", self.record.read_text())
        swapped = pig.BEFORE_THE_PIG.replace("H8", "@").replace("H2", "H8").replace("@", "H2")
        self.assertEqual(self.talk(swapped, "show h4\nshow sk\n"), output)

    def test_show_and_habits_after_a_match(self):
        output = self.talk(LAST_CARD, "\nshow 14\nshow 13\nshow\nhabits\n")
        for expected in "from 1 to 13", "no other choice", "After king of spades", "Type habits":
            self.assertIn(expected, output)
        worst = self.json_lines("stats")[0]["habits"][0]
        self.assertEqual((worst["trend"], worst["examples"][0]["trick"]), ("unknown", 2))
        self.assertIn(f": {worst['cost']:.0f} points a game", self.gongzhu("stats").stdout)
        command = re.search(r"king of spades to trick 2.*\n +gongzhu (.*)", output)[1]
        (turn,) = self.json_lines(*shlex.split(command))
        self.assertEqual((turn["card"], turn["theme"]), ("SK", worst["theme"]))
        puzzles = self.json_lines(*re.search(r"gongzhu (puzzles .*)", output)[1].split())
        self.assertEqual({puzzle["theme"] for puzzle in puzzles}, {worst["theme"]})


class ScreenLessonsTest(TerminalTest):
    def resume(self, text, **options):
        self.write(self.library / "pig.gongzhu", text)
        return self.start("play", "--resume", **options)

    def test_show_me_from_a_hint(self):
        terminal = self.resume(pig.BEFORE_THE_PIG, size=(60, 20))
        terminal.wait_for("Follow spades")
        terminal.press("h")
        terminal.wait_for("› ♠ [37]")
        terminal.press("Up", "s")
        screen = terminal.wait_for(r"After K♠ +After [37]♠ \(best\)")
        self.assertRegex(screen, r"an example[\s\S]*\* 2 +K♠ +›5♠[\s\S]*You take Q♠ +West takes Q♠")
        self.assertNotRegex(screen, r"(?m)^ +3 ")
        terminal.press("Enter")
        terminal.wait_for(r"(?m)^ +3 ")
        terminal.press("End")
        terminal.wait_for(r"the best choice gains \d+")
        terminal.press("Escape")
        terminal.wait_for("› ♠ K")

    def test_from_the_result_to_a_habit_its_example_and_show_me(self):
        terminal = self.resume(LAST_CARD)
        terminal.enter_until("The match is over")
        terminal.wait_for(r"latest game:[\s\S]*: \d+ points a game")
        terminal.click_on("Habits")
        terminal.click_on("Playing K♠ to trick 2")
        terminal.wait_for("Trick 2[\\s\\S]*points worse")
        terminal.press("s")
        terminal.wait_for("After K♠")

    def test_from_the_statistics_to_the_puzzles_of_a_habit(self):
        self.write(self.library / "pig.gongzhu", pig.WHOLE)
        terminal = self.start(size=(80, 40))
        terminal.click_on("Statistics")
        terminal.wait_for(r"\d+ points a game")
        terminal.press("h")
        terminal.wait_for("Your habits[\\s\\S]*Playing K♠")
        terminal.press("Enter")
        terminal.wait_for("Find the best card", absent="Your habits")


if __name__ == "__main__":
    unittest.main()
