"""A deal that is played again shows the earlier result beside the new one."""

import re
import unittest

from terminal import TerminalTest

DECK = [suit + rank for suit in "SHDC" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
LOW, HIGH, MIXED = DECK, DECK[::-1], DECK[1::2] + DECK[::2]


def margin(game):
    south, east, north, west = game["scores"]
    return south + north - east - west


def told(text):
    lines = re.findall(r"Margin with these cards: .*", text)
    return [list(map(int, re.findall(r"[-+]?\d+", line))) for line in lines]


class RepeatsTest(TerminalTest):
    def play(self, deck, *more, games=1):
        start = ("play", "--plain", "--deals", games, "--seed", 5)
        return self.gongzhu(*start, *more, stdin="\n".join(deck * 14 * games)).stdout

    def test_the_first_and_the_latest_try_are_told(self):
        outputs = [self.play(deck) for deck in (LOW, HIGH, MIXED, LOW)]
        a, b, c, d = (margin(self.games(path)[0]) for path in self.records())
        self.assertEqual(len({a, b, c}), 3)
        self.assertEqual(list(map(told, outputs)), [[], [[a, b]], [[a, b, c]], [[a, c, d]]])

    def test_other_cards_are_no_repeat_and_other_rules_are_named(self):
        self.play(LOW)
        self.assertEqual(told(self.play(LOW, "--seat", "0=MrIf", "--seat", "1=human")), [])
        self.assertNotIn("other rules", self.play(LOW, "--rules", "target=500"))
        output = self.play(LOW, "--rules", "teams=false", games=2)
        self.assertEqual(len(told(output)), 1)
        self.assertIn("(other rules); now", output)

    def test_a_deal_that_comes_twice_in_one_match(self):
        self.write("hands", 2 * self.gongzhu("deal", "--seed", 5).stdout.splitlines(True)[0])
        output = self.play(LOW, "--hands", "hands", games=2)
        self.assertEqual(told(output), [list(map(margin, self.games()))])

    def test_same_deal_on_the_screen(self):
        terminal = self.start("play", "--seed", 5, "--record", "outside")
        self.assertEqual(told(terminal.enter_until("Scores of game 1")), [])
        for _ in ("as a side game", "and again within that"):
            terminal.press("g")
            terminal.wait_for("trick 1 ", absent="Scores of game")
            screen = terminal.enter_until("Scores of game 1")
            first, now = margin(self.games("outside")[0]), margin(self.games()[0])
            self.assertEqual([(line[0], line[-1]) for line in told(screen)], [(first, now)])


if __name__ == "__main__":
    unittest.main()
