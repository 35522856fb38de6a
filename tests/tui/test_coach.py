"""The coach's screens, on the real binary."""

import re
import unittest

import pig
from terminal import QUICK, TerminalTest, wait_until


class CoachTest(TerminalTest):
    def resume(self, text, **options):
        self.record = self.write(self.library / "pig.gongzhu", text)
        return self.start("play", "--resume", **options)

    def wait_for_record(self, pattern):
        read = self.record.read_text
        wait_until(lambda: re.search(pattern, read()), read)

    def test_a_hint_ranks_explains_and_plays(self):
        terminal = self.resume(pig.BEFORE_THE_PIG, size=(60, 20))
        terminal.wait_for("Follow spades")
        terminal.press("w")
        terminal.wait_for(r"pig +in this trick[^%]*sheep +in your hand[^%]*transformer .*\d%")
        terminal.press("Enter", "h")
        ranking = r"› ♠ [37] .*\n│  ♠ [37] .*\n│  ♠ K +about \d+0 points worse +lesson: Ducking"
        terminal.wait_for(ranking, absent="margin")
        terminal.press("=", "Up")
        terminal.wait_for(r"› ♠ K .*margin [\s\S]*K♠ goes on top of a trick")
        terminal.press("Down")
        terminal.press("Enter")
        self.wait_for_record(r"aids: hint\n.*\n1: S5 S9 SQ S[37]")

    def test_the_tutor_warns_without_the_answer(self):
        self.write(".gongzhurc", QUICK.replace("delay = 0;", "delay = 0; tutor = true;"))
        terminal = self.resume(pig.BEFORE_THE_PIG)
        terminal.wait_for("Follow spades")
        terminal.press("Home", "Enter")
        terminal.wait_for(r"Are you sure about K♠[\s\S]*Rethink.*Hint.*Play on", absent="[37]♠")
        terminal.press("Enter")
        terminal.wait_for("Follow spades", absent="Tutor")
        self.assertNotIn("SQ SK", self.record.read_text())
        terminal.press("Enter")
        self.wait_for_record("aids: hint\n.*\n1: S5 S9 SQ SK")

    def test_par_review_and_trying_again_after_a_game(self):
        terminal = self.resume(pig.BEFORE_THE_LAST_CARD)
        terminal.enter_until("Scores of game 1")
        terminal.wait_for(r"about \d+ points \w+ than par .*\d blunder", absent="±")
        terminal.press("=")
        terminal.wait_for(r"margin \+180  par [-+]?\d+ ± \d+")
        self.assertEqual(self.json_lines("stats")[0]["games_not_analyzed"], 0)
        caches = [self.home / ".local/state/gongzhu" / name for name in ("grades", "pars")]
        terminal.wait_for(r"par [-+]?\d+[^…\n]* blunder")
        terminal.press("s", "Enter", "s")
        terminal.wait_for("Total")
        terminal.press("Enter")
        terminal.wait_for(r"par [-+]?\d+[^…\n]* blunder")
        self.assertEqual([cache.read_text().count("\n") for cache in caches], [1, 1])
        terminal.press("e")
        terminal.wait_for(r"Expected margin[\s\S]*Trick 1 ")
        terminal.press("n")
        terminal.wait_for(r"Trick 2 [\s\S]*West Q♠[\s\S]*K♠  A blunder: about \d+ points worse\. Best: [37]♠")
        terminal.press("g")
        terminal.wait_for(r"trick 2[\s\S]*Follow spades")
        self.assertEqual(len(self.games()[0]["plays"]), 7)
        terminal.press("q")
        terminal.wait_for_exit()
        self.assertEqual(self.json_lines("replay")[0]["file"], str(self.record))

    def test_the_viewer_finds_a_mistake_in_an_arena_record(self):
        self.write("arena", pig.TRICKS + "\n" + pig.TRICKS[: pig.TRICKS.index("0: DA")])
        terminal = self.start("replay", "arena")
        terminal.wait_for("The cards are dealt")
        terminal.press("Down", "n")
        terminal.wait_for("K♠  A blunder")
        terminal.press("]")
        terminal.wait_for("No review: this game is cut off")
        terminal.press("n", "g", "[", "Right", "m")
        terminal.wait_for("South takes the trick.  Q♠")

    def test_statistics_analyse_what_is_missing(self):
        self.write(self.library / "pig.gongzhu", pig.WHOLE)
        terminal = self.start()
        terminal.click_on("Statistics")
        terminal.wait_for(r"Pigs taken +1 \(100%\)[\s\S]*Loss a decision +\d", absent="still being")


if __name__ == "__main__":
    unittest.main()
