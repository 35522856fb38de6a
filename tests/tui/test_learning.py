"""The tutorial and playing from memory, on the screen and line by line."""

import re
import unittest

from terminal import QUICK, YOUR_TURN, TerminalTest

# What the learner answers in each chapter before the whole game.
ANSWERS = "d4 ca c2 sa,s3 sa s7,h10 ha,d2 da ca,sj s10 s5,dj d2 sq,dj da dj".split(",")
FROM_MEMORY = QUICK.replace("delay = 0;", "delay = 0; memory = true;")


class TutorialTest(TerminalTest):
    def test_a_wrong_card_is_explained_and_the_next_chapter_is_offered(self):
        terminal = self.start("learn", 3)
        terminal.wait_for("3.1  Duck as high")
        terminal.type("\r/h4\r")
        terminal.wait_for("10♥ is the one")
        terminal.press("Enter")
        terminal.wait_for("3.2  Give them away")
        terminal.type("\r/ha\r")
        terminal.wait_for("End of chapter 3")
        terminal.press("Enter")
        terminal.wait_for(r"3  Hearts +learnt *\n +› 4  The sheep")

    def test_after_the_whole_game_the_menu_rests_on_a_new_match(self):
        terminal = self.start()
        terminal.click_on("Learn to play")
        terminal.click_on("A whole game")
        terminal.enter_until("Scores of game 1")
        terminal.press("Enter")
        terminal.wait_for("› New match")
        self.assertEqual(self.records(), [])

    def test_every_chapter_line_by_line_in_each_language(self):
        self.write(".gongzhurc", "display = { auto_play = true; };")  # which must skip no lesson
        lines = "".join("\n" + "\n".join(cards.split()) + "\n" for cards in ANSWERS)
        for language, ending in ("en", r"End of chapter (\d)"), ("zh_CN", r"第 (\d) 课完"):
            self.env["LANGUAGE"] = language
            said = self.gongzhu("learn", "--plain", stdin=lines + "quit\n").stdout
            self.assertEqual("".join(re.findall(ending, said)), "1234567")
            self.assertNotRegex(said, "[♠♥♦♣]")

    def test_a_chapter_is_chosen_alone(self):
        said = self.gongzhu("learn", "--plain", stdin="10\n6\nquit\n").stdout
        self.assertIn("6.1  Feed your partner", said)
        self.assertIn("1 to 9", self.gongzhu("learn", 10, status=2).stderr)


class MemoryTest(TerminalTest):
    def test_the_table_hides_the_past_until_the_setting_is_off(self):
        self.write(".gongzhurc", FROM_MEMORY)
        terminal = self.start("play", "--seed", 1)
        screen = terminal.enter_until(rf"(?s)trick 10.*({YOUR_TURN})")
        hidden = (r"no [♠♥♦♣]", r"│ [♠♥♦♣] ", r"│  8 ")
        for pattern in hidden:
            self.assertNotRegex(screen, pattern)
        self.assertIn("│  9 ", screen)
        terminal.press("t")
        self.assertNotIn("│  8 ", terminal.wait_for("Last trick"))
        terminal.press("Enter", "o")
        terminal.click_on("Play from memory")
        terminal.press("m")
        screen = terminal.wait_for(rf"(?s)trick 10.*({YOUR_TURN})")
        for pattern in hidden:
            self.assertRegex(screen, pattern)

    def test_a_puzzle_shows_the_tricks_that_its_solver_never_saw(self):
        self.write(".gongzhurc", FROM_MEMORY)
        terminal = self.start()
        terminal.click_on("Puzzles")
        terminal.click_on("Start")
        self.assertNotIn("from memory", terminal.wait_for("(?s)Still out.*Find the best card"))

    def test_so_does_the_plain_game(self):
        self.start("play", "--seed", 1).enter_until(rf"(?s)trick 10.*({YOUR_TURN})")
        text = self.records()[0].read_text()
        for settings, is_told in (QUICK, True), (FROM_MEMORY, False):
            self.write(".gongzhurc", settings)
            arguments = ("--plain", "--resume", "--record", self.write("copy", text))
            said = self.gongzhu("play", *arguments, stdin="out\ntricks\n").stdout
            self.assertIn("Trick 9:", said)
            for words in "Still out:", " has no ", "Trick 8:":
                self.assertEqual(words in said, is_told, words)


if __name__ == "__main__":
    unittest.main()
