"""The less common house rules at the table, and the screens that set them."""

import re
import unittest

from sellers import seat_sellers
from terminal import TerminalTest

SELLING = "exposing=true,selling=true"


class HouseRulesTest(TerminalTest):
    def play(self, rules, sales=("DJ", "C10+", "")):
        return self.start(*seat_sellers(self, *sales), "--rules", rules)

    def test_x_goes_through_the_levels_of_a_sale(self):
        terminal = self.play(SELLING)
        terminal.wait_for("Q♠ is not sold")
        for key, shown in (
            ("x", r"(?s)sold face down. It counts ×2.*-200"),
            ("x", r"(?s)sold face up. It counts ×4.*-400"),
            ("x", r"(?s)is not sold.*-100"),
            ("Down", "sold face up"),
            ("Down", "sold face down"),
        ):
            terminal.press(key)
            terminal.wait_for(shown)
        terminal.press("Enter")
        screen = terminal.wait_for("Your lead", absent="barred")
        for fact in ("holds *Q♠", "holds **10♣", "1 face down"):
            self.assertIn(fact, screen)
        self.assertNotRegex(screen, r"\*J")
        screen = terminal.enter_until("Scores of game 1")
        self.assertRegex(screen, r"\*J♦ the sheep \+200")
        self.assertRegex(screen, r"\*\*10♣ the transformer (x8|alone \+200)")

    def test_the_viewer_shows_a_face_down_card_only_with_its_hand(self):
        terminal = self.play(SELLING)
        terminal.enter_until("Scores of game 1")
        viewer = self.start("replay", self.records()[-1])
        viewer.wait_for(r"(?s)♦ \*J 6 5.*Sold:  East 1 face down  North \*\*10♣")
        viewer.press("v")
        viewer.wait_for("(?s)1 face down.*as South saw it", absent=r"\*J")

    def test_earlier_seats_have_exposed_when_one_is_asked(self):
        terminal = self.play(f"{SELLING},expose_order=turns,opening=S3", sales=("DJ", "", "HA+"))
        screen = terminal.wait_for("Q♠ is not sold")
        self.assertIn("holds **A♥", screen)
        self.assertNotIn("1 face down", screen)

    def test_a_pooled_score_is_shown_once(self):
        terminal = self.play("pooling=true,target=1")
        screen = terminal.enter_until("Scores of game 1")
        scores = self.games()[0]["scores"]
        teams = [scores[0] + scores[2], scores[1] + scores[3]]
        self.assertEqual(list(map(int, re.findall(r"(\S+) +took", screen))), teams)
        self.assertEqual(re.findall(r"(\w+) +held", screen), ["You", "North", "East", "West"])
        screen = terminal.enter_until("The match is over")
        self.assertEqual(list(map(int, re.search(r"Total([-+\d ]+)", screen)[1].split())), teams)

    def open_form(self):
        terminal = self.start()
        terminal.click_on("New match")
        return terminal

    def test_the_common_options_come_first(self):
        terminal = self.open_form()
        terminal.wait_for("(?s)Teams.*Heart values.*Exposing", absent="Selling")
        terminal.press("End")
        terminal.click_on("Selling")
        terminal.wait_for('no effect until "Exposing" is changed')
        terminal.click_on("Partners' cards")
        terminal.wait_for("one pile")
        terminal.press("p")
        terminal.wait_for("trick 1")
        self.assertIn("rules: standard,pooling=true", self.records()[-1].read_text())

    def answer(self, terminal, answers):
        for number, answer in enumerate(answers, 1):
            terminal.wait_for(f"Question {number}\n")
            terminal.press(answer)

    def test_questions_end_in_rules(self):
        terminal = self.open_form()
        terminal.click_on("Our table's rules")
        self.answer(terminal, "13")
        terminal.wait_for(r"(?s)A♥, Q♥ and 4♥.*-80.*-90.*-17")
        terminal.press("u", "u")
        self.answer(terminal, "1122211111")
        terminal.wait_for("Name these rules")
        terminal.press("Enter")
        terminal.wait_for(r"Rule set +‹ +taiwan +›")

    def test_a_named_set_is_picked_again_and_deleted(self):
        terminal = self.open_form()
        terminal.click_on("Our table's rules")
        self.answer(terminal, "1332115111")
        terminal.wait_for("Name these rules")
        terminal.type("taiwan\r")
        terminal.wait_for("taiwan is built in")
        terminal.press("Enter")
        terminal.wait_for("Leave it empty")
        terminal.type(6 * "\x7f" + "外婆家\r")
        terminal.wait_for("‹ +外婆家 +›")

        terminal = self.open_form()
        terminal.click_on("Rule set")
        terminal.wait_for("traditional")
        terminal.press("Left", "Left")
        terminal.wait_for("(?s)外婆家.*face value")
        terminal.press("End")
        terminal.click_on('Delete the rule set "外婆家"')
        terminal.click_on("Delete it")
        terminal.wait_for("Name these rules")
        self.assertNotIn("外婆家", self.gongzhu("rules", "--list").stdout)


if __name__ == "__main__":
    unittest.main()
