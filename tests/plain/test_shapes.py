"""gongzhu play --plain at three seats, at five and with two decks."""

import re
import unittest

from program import ProgramTest

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
BY_SUIT = [suit + rank for suit in "SHDC" for rank in 2 * RANKS]  # seat 0 has every spade


class ShapesTest(ProgramTest):
    def play(self, rules, *lines, hands=None, more=()):
        (self.home / "game").unlink(missing_ok=True)
        if hands:
            self.write("hands", f"No.0000: {hands}\n")
            more = ("--hands", "hands", *more)
        players = ("--opponents", "MrIf", *(() if re.search("seats=[35]", rules) else ("--partner", "MrIf")))
        start = ("play", "--plain", *players, "--rules", rules, "--record", "game", "--seed", 1)
        return self.gongzhu(*start, *more, stdin="\n".join(lines) + "\n").stdout

    def games(self):
        return self.json_lines("replay", "game")

    def test_enter_alone_plays_a_whole_match(self):
        for shape, seats in ("seats=3", 3), ("seats=4", 4), ("seats=5", 5), ("decks=2", 4):
            for language in "en", "zh_CN":
                with self.subTest(shape=shape, language=language):
                    self.env["LANGUAGE"] = language
                    said = self.play(f"mainland,{shape},target=300", *[""] * 1000)
                    self.assertRegex(said, "Press Enter to leave|回车.*(离开|退出)")
                    self.assertNotRegex(said, "[♠♥♦♣]")
                    self.assertEqual({len(game["scores"]) for game in self.games()}, {seats})

    def test_the_seats_have_names(self):
        for seats, names in (3, "East West"), (5, "East Northeast Northwest West"):
            said = self.play(f"seats={seats}", "quit")
            self.assertEqual(re.findall(r"^(\w+) is MrIf", said, re.MULTILINE), names.split())

    def test_a_pair_in_any_spelling(self):
        for typed in (
            *("S5-S5", "s5 - s5", "5♠5♠", "对黑桃5", "s5 s5", "5 5", "pair 5", "Pair of 5s"),
            *("5 of spades pair", "5 of spades and 5 of spades", "ｓ５，ｓ５"),
        ):
            with self.subTest(typed):
                self.play("decks=2", typed, hands=BY_SUIT)
                self.assertEqual(self.games()[0]["plays"][0], "S5-S5")

    def test_a_lead_is_one_card_or_a_pair(self):
        said = self.play("decks=2", "s5 s6", "pair h5", "s5", hands=BY_SUIT)
        self.assertIn("Lead one card, or the two copies of one card.", said)
        self.assertIn("5 of hearts is not in your hand.", said)
        self.assertEqual(self.games()[0]["plays"][0], "S5")

    def test_two_cards_are_two_choices_and_the_first_can_be_taken_back(self):
        lines = "c5", "pair c5", "sa", "4", "4", "ha", "undo", "sa", "sk", "ha"
        said = self.gongzhu("learn", 9, "--plain", stdin="\n".join(lines)).stdout
        for words in (
            "You lead the 5 of clubs pair.",
            "You have a pair of spades, so you must follow with a pair.",
            "4 of spades is chosen. Now the second card.",
            "East plays the 2 of spades and 3 of spades.",
            "East takes the trick. Odd cards beat any pair.",
            "Taken back.",
            "You must follow hearts while you have any.",
            "You play the ace of spades and ace of hearts.",
            "End of chapter 9",
        ):
            self.assertIn(words, said)

    def test_one_copy_or_both_are_exposed(self):
        for typed, exposed in ("pig", ["SQ"]), ("sq, pig", ["SQ", "SQ"]), ("对黑桃Q", ["SQ", "SQ"]):
            with self.subTest(typed):
                said = self.play("decks=2,exposing=true", "pig pig pig", typed, hands=BY_SUIT)
                self.assertIn("You do not hold so many copies of the queen of spades.", said)
                self.assertEqual([c for c in self.games()[0]["exposed"] if c == "SQ"], exposed)


if __name__ == "__main__":
    unittest.main()
