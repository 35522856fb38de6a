"""The less common house rules, in the plain game and in its transcript."""

import re
import unittest

from program import ProgramTest
from sellers import HANDS, seat_sellers

ANY_GAME = "\n".join(HANDS[0].split() * 14)
SELLING = "exposing=true,selling=true"


class HouseRulesTest(ProgramTest):
    def play(self, rules, *lines, sales=("DJ", "C10+", "")):
        (self.home / "game").unlink(missing_ok=True)
        start = (*seat_sellers(self, *sales), "--plain", "--record", "game", "--rules", rules)
        return self.gongzhu(*start, stdin="\n".join(lines)).stdout

    def test_a_card_sold_face_down_is_named_when_it_is_played(self):
        output = self.play(SELLING, "pig", ANY_GAME)
        before, after = re.split(r"East \w+ the jack of diamonds\.\n", output)
        self.assertIn("You sell the queen of spades face down.\nEast sells a card face down.\n", before)
        self.assertIn("North sells the 10 of clubs face up.", before)
        self.assertIn("queen (sold face down)", before)
        self.assertNotIn("jack of diamonds", before)
        self.assertTrue(after.startswith("The jack of diamonds was sold face down."))
        told = re.findall(r"^(?:You|East|North|West): ([-+]?\d+),", output, re.MULTILINE)
        self.assertEqual(list(map(int, told)), self.json_lines("replay", "game")[0]["scores"])
        transcript = self.gongzhu("replay", "--print", "game").stdout
        self.assertEqual(re.findall(r"and sells (.*)", transcript), ["SQ", "DJ", "C10+"])
        self.assertEqual(re.findall(r"scores (?:.*= )?([-+]?\d+)", transcript), told)

    def test_a_sale_is_typed_in_any_ordinary_way(self):
        for line in ("SQ+", "pig up", "queen of spades face up", "all up", "猪＋", "q +"):
            self.assertIn("You sell the queen of spades face up.", self.play(SELLING, line), line)
        self.assertIn("queen of spades face down.", self.play(SELLING, "pig face down"))
        for line in ("up", "sheep up", "pig up up"):
            self.assertEqual(self.play(SELLING, line).count("You may sell"), 2, line)
        self.assertEqual(self.play("exposing=true", "pig+", sales=["", "", ""]).count("You may"), 2)

    def test_exposing_goes_round_the_table(self):
        output = self.play(f"{SELLING},expose_order=turns,opening=S3", "", sales=("DJ", "", "HA+"))
        self.assertRegex(output, r"(?s)West sells the ace of hearts face up.\n.*You may sell")
        self.assertNotIn("East sells", output[: output.index("You may sell")])

    def test_the_fourth_card_follows_and_is_barred(self):
        output = self.play("exposing=true,fourth_follows=true", "", "SQ", sales=("DJ", "C10", "HA"))
        self.assertRegex(output, r"(?s)You expose the queen of spades.*fourth is exposed too.*barred")

    def test_the_opening_card_must_be_led(self):
        output = self.play("opening=S2,opening_card=led", "C2")
        self.assertIn("2 of spades must open the match.", output)
        self.assertIn("2 of spades must be the first lead", output)

    def test_a_pooled_score_is_told_once(self):
        output = self.play("pooling=true", ANY_GAME)
        scores = self.json_lines("replay", "game")[0]["scores"]
        told = re.findall(r"^(\w+): ([-+]?\d+),", output, re.MULTILINE)
        teams = [scores[0] + scores[2], scores[1] + scores[3]]
        self.assertEqual([(side, int(score)) for side, score in told], [*zip(("We", "They"), teams)])
        transcript = self.gongzhu("replay", "--print", "game").stdout
        self.assertEqual(re.findall(r"Seats? (\S+) score", transcript), ["0+2", "1+3"])

    def test_one_s_own_pig_doubles_again(self):
        lines = ("pig up", "S2", *2 * HANDS[0].split()[3:], "SQ", ANY_GAME)
        output = self.play(f"{SELLING},own_pig=true", *lines, sales=("", "", ""))
        self.assertRegex(output, r"You: .*the pig, sold face up by its taker \(-800\)")

    def test_the_coach_advises_under_each_option(self):
        for rules in ("hearts=face", "pooling=true", f"{SELLING},own_pig=true,expose_order=turns"):
            exposing = ["pig"] if "selling" in rules else []
            output = self.play(rules, *exposing, "hint")
            ranked = re.findall(r"(?m)^(?:Your card\? )?(\w+ of \w+(?:, \w+ of \w+)*): ", output)
            self.assertEqual(sum(cards.count(" of ") for cards in ranked), 13, rules)

    def test_the_coach_weighs_each_level_of_a_sale(self):
        # With only the two to hide behind, this pig must not be sold.
        output = self.play(SELLING, "hint", "pig up")
        ranked = re.findall(r"(?m)^(none|queen of spades face \w+): ", output)
        self.assertEqual(ranked, ["none", "queen of spades face down", "queen of spades face up"])
        (sale, *_) = self.json_lines("analyze", "game", "--seat", 0, "--scenarios", 256)
        self.assertEqual((sale["kind"], sale["card"], sale["best"]), ("expose", "SQ+", ""))
        self.assertIsNotNone(sale["mark"])

    def test_the_best_of_many_sales_are_told(self):
        start = ("play", "--plain", "--seed", 3, "--rules", "mainland,selling=true")
        output = self.gongzhu(*start, "--opponents=MrIf", "--partner=MrIf", stdin="hint").stdout
        self.assertIn("The other 18 ways to sell are no better.", output)


class QuestionsTest(ProgramTest):
    def ask(self, *lines, **options):
        return self.gongzhu("rules", "--ask", stdin="\n".join(lines), **options).stdout

    def test_the_answers_end_in_a_name_that_other_commands_take(self):
        output = self.ask("1", "9", "2", "undo", "undo", "undo", *"1３3312111", "taiwan", "外婆家")
        self.assertIn("Type a number from 1 to 3.", output)
        self.assertIn("  3) -17 (ace 1, queen 12, four 4)", output)
        self.assertTrue(output.endswith('--rules "外婆家"\n'))
        self.assertEqual(self.gongzhu("score", "--rules", "外婆家", "AQ4").stdout, "-17\n")
        self.assertIn("make all hearts together", self.gongzhu("rules", "--rules", "外婆家").stdout)
        self.assertEqual(self.json_lines("rules", "--list")[-1]["name"], "外婆家")

    def test_a_name_is_not_taken_from_other_rules_unasked(self):
        self.ask(*"1111111111", "ours")
        for answer, rules in ("no", "mainland"), ("yes", "taiwan"):
            self.ask(*"1122211111", "ours", answer)
            self.assertEqual(self.json_lines("rules", "--rules", "ours"), [{"rules": rules}])

    def test_answers_that_break_off_keep_nothing(self):
        self.ask("1", "1", status=1)
        self.assertEqual(len(self.json_lines("rules", "--list")), 4)


if __name__ == "__main__":
    unittest.main()
