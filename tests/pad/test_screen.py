"""The score pad on screen."""

import re
import shutil
import sys
import unittest

from program import SOURCE
from terminal import QUICK, TerminalTest

sys.path.insert(0, str(SOURCE / "scripts"))
keys_for = __import__("count_pad_keys").keys_for

NAMES = ("--names", "Ann,Bo,Cy,Di")


class PadScreenTest(TerminalTest):
    def pad(self, *arguments):
        return self.json_lines("pad", *arguments)[0]

    def enter(self, terminal, keys, then):
        """The first key opens the form."""
        terminal.type(keys[0])
        terminal.wait_for("Esc cancel")
        terminal.type(keys[1:])
        return terminal.wait_for(then, absent="Esc cancel")

    def test_the_keys_that_are_counted_enter_real_games(self):
        for rules in "standard,target=99999", "mainland,selling=true,target=99999":
            record = f"record-{rules[:8]}"
            options = ("--deals", 6, "--rotations", 1, "--seed", 1, "--record", record)
            self.gongzhu("match", "MrGreed", "MrGreed", "--rules", rules, *options)
            games = self.games(record)
            terminal = self.start("pad", *NAMES, "--rules", rules)
            terminal.wait_for("press Enter")
            for number, game in enumerate(games, 1):
                self.enter(terminal, keys_for(game, "mainland" in rules), f"Game {number} ─")
            self.assertEqual([g["scores"] for g in self.pad()["games"]], [g["scores"] for g in games])

    def test_from_the_menu_to_the_sheet_and_back_another_day(self):
        terminal = self.start()
        terminal.click_on("Score pad")
        terminal.wait_for("Who plays")
        terminal.type("小明\rq?\r\r小明\r")
        terminal.wait_for("› Rules")
        terminal.click_on("Keep score")
        terminal.wait_for("two players are called 小明")
        terminal.press("Escape")
        terminal.wait_for("Who plays", absent="two players")
        terminal.press("Up", "Up")
        terminal.type("Di\r")
        terminal.wait_for("› Rules")
        terminal.press("Down", "Enter")
        terminal.wait_for("小明 leads next")
        screen = self.enter(terminal, "\r猪 羊 AK5\rx\r\r", "Game 1 ─")
        self.assertRegex(screen, r"小明 +Q♠ J♦ ♥ A K 5 +-100 - 100 \+ 100 = -100")
        self.assertIn("q? leads next. The pig so far: 小明 & Player 3.", screen)
        terminal.press("s")
        terminal.wait_for(r"(?m)^Game 1: 小明 & Player 3 -100, q\? & Di -50$")
        self.assertFalse(terminal.flag("mouse_any_flag"))
        terminal.close()
        self.start("pad").wait_for(r"Total +-100 +-50")

    def test_a_game_is_corrected_by_clicks_and_another_deleted(self):
        self.gongzhu("pad", *NAMES, "--rules", "mainland", stdin="\np\ny\nx\n\n\n\np\n")
        terminal = self.start("pad", size=(60, 20))
        terminal.wait_for("Game 2 ─")
        terminal.press("Up", "e")
        terminal.wait_for("Correcting game 1")
        terminal.type("p\r")
        lines = terminal.wait_for("What did Ann take").splitlines()
        row = next(row for row, line in enumerate(lines) if re.match(" +p +y +x +A", line))
        terminal.click(lines[row].index("y"), row - 2)
        terminal.wait_for(r"Ann +Q♠ J♦ +-200 \+ 100 = -100")
        terminal.type("\ry\r")
        terminal.wait_for("Sorry: Ann has DJ already")
        terminal.press("BSpace", "Enter", "Enter")
        terminal.wait_for("Game 1 ─")
        terminal.press("Down", "d")
        terminal.click_on("Delete it")
        terminal.wait_for("Ann leads next", absent="Delete it")
        self.assertEqual([game["scores"] for game in self.pad()["games"]], [[-100, 0, 50, 200]])

    def test_after_the_match_a_new_pad_starts_and_the_old_one_is_kept(self):
        self.gongzhu("pad", *NAMES, "--rules", "target=100", stdin="p\n\n\n")
        terminal = self.start("pad")
        terminal.wait_for("The match goes to Bo & Di. Crowned as the pig: Ann & Cy.")
        terminal.press("Enter")
        terminal.click_on("New match")
        terminal.click_on("Keep score")
        terminal.wait_for("press Enter")
        terminal.press("c")
        terminal.click_on("Ann & Cy -100")
        terminal.wait_for("Game 1 ─")

    def test_a_damaged_pad_is_named_and_left_alone(self):
        path = self.write(self.library / "pads/old.pad", "gongzhu pad 1\nrulez: standard\n")
        terminal = self.start()
        terminal.click_on("Score pad")
        terminal.wait_for("The pad cannot be opened[\\s\\S]*rulez")
        terminal.press("Escape")
        terminal.click_on("Keep score")
        terminal.wait_for("press Enter")
        self.assertIn("rulez", path.read_text())

    def test_a_pad_is_open_in_one_place_at_a_time(self):
        self.start("pad", *NAMES).wait_for("press Enter")
        self.assertIn("pad --new", self.gongzhu("pad", status=1).stderr)
        self.assertIn("Totals", self.gongzhu("pad", "--sheet").stdout)

    def test_in_chinese_at_the_smallest_size(self):
        self.write(".gongzhurc", QUICK.replace("delay = 0;", 'language = "zh_CN";'))
        shutil.copyfile(SOURCE / "tests/fixtures/pad-1.pad", self.home / "pad")
        terminal = self.start("pad", "pad", size=(60, 20))
        terminal.wait_for("第 2 局 ─")
        terminal.press("Up")
        screens = terminal.wait_for(r"Q♠ \(明卖\) \(自己的猪\)[\s\S]*当猪")
        terminal.press("e")
        screens += terminal.wait_for("第一局是谁先出的")
        terminal.type("３\r")
        screens += terminal.wait_for("Ann收了哪些牌")
        self.assertNotRegex(re.sub("Enter|Esc|Ann", "", screens), "[a-z]{3}|[一-鿿]…")


if __name__ == "__main__":
    unittest.main()
