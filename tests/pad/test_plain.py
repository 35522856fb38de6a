"""The score pad line by line, and its command's flags."""

import resource
import signal
import unittest

from program import ProgramTest

NAMES = ("--names", "Ann,Bo,Cy,Di")
GAME = "p\n猪 羊 AK5\nx2\n\n"


class PlainPadTest(ProgramTest):
    def talk(self, typed, *arguments, **options):
        return self.gongzhu("pad", *arguments, stdin=typed, **options).stdout

    def scores(self, *arguments):
        return [game["scores"] for game in self.json_lines("pad", *arguments)[0]["games"]]

    def test_it_asks_for_the_names_and_rules_and_says_each_sum(self):
        output = self.talk("Ann Bo\nAnn，Bo，Cy，Di\nmainlnd\nmainland\n" + GAME)
        for expected in [
            "expected three to five names, not 2",
            "The holder of 2 of clubs leads first.",
            "Ann took: spades queen; hearts ace, king, 5; diamonds jack. "
            "Score: -100 - 200 + 100 = -200\n",
            "Bo took: hearts 2; clubs 10. Score: 0 x 2 = 0\n",
            "Totals: Ann -200, Bo 0, Cy 0, Di -100\nAnn leads next. The pig so far: Ann.\n",
        ]:
            self.assertIn(expected, output)
        self.assertIn("Enter for Ann, Bo, Cy, Di", output := self.talk("\n\n", "--new"))
        self.assertIn("play by the rules mainland", output)

    def test_it_resumes_and_any_game_can_be_corrected_or_deleted(self):
        self.talk(GAME * 2, *NAMES, "--rules", "mainland")
        output = self.talk("\ny\n\np\ncorrect 4\ncorrect 1\nnone\n\nx2 Q\nback\n\n\ndelete 2\n")
        self.assertIn("numbered from 1 to 3", output)
        self.assertEqual(self.scores(), [[-100, -60, 0, -70], [100, 0, -100, 400]])

    def test_an_unfinished_game_is_dropped_aloud(self):
        self.assertIn("game 1 were not complete", self.talk("p\n", *NAMES))
        self.assertEqual(self.talk("p\ncancel\n").count("were not complete"), 1)
        self.assertEqual(self.scores(), [])

    def test_a_named_rule_set_is_an_answer(self):
        self.write(".gongzhurc", 'rule_sets = { ours = { preset = "taiwan"; target = 500; }; };')
        self.assertIn("rules taiwan,target=500", self.talk("\nours\n"))

    def test_the_sheet(self):
        self.talk(GAME + "\npAKQ\n*\n\n\n", "ours", *NAMES, "--rules", "mainland,target=400")
        title, rest = self.talk("", "ours", "--sheet").split("\n", 1)
        self.assertRegex(title, r"^Gongzhu \d{4}-\d\d-\d\d \(mainland,target=400\)$")
        self.assertEqual(
            rest,
            "Game 1: Ann -200, Bo 0, Cy 0, Di -100\n"
            "Game 2: Ann -220, Bo +40, Cy 0, Di 0\n"
            "Totals: Ann -420, Bo +40, Cy 0, Di -100\n"
            "The match goes to Bo. Crowned as the pig: Ann.\n",
        )
        self.assertIn("the match ended with game 2", self.talk("more\n" + GAME, "ours"))
        self.assertFalse(self.library.exists())

    def test_house_options(self):
        rules = "pooling=true,exposing=true,own_pig=true,fourth_follows=true,opening=S3,target=2000"
        output = self.talk("Cy\npyx\np\n\nx\nmaybe\ny\n", *NAMES, "--rules", rules)
        for expected in [
            "ace of hearts (as the fourth)",
            "Did Ann expose the pig",
            "expected y or n",
            "Ann & Cy took: spades queen; clubs 10. Score: -400 x 4 = -1600\n",
            "Di leads next.",
        ]:
            self.assertIn(expected, output)

    def test_new_rules_count_every_game_again_if_they_allow_it(self):
        self.talk(GAME, *NAMES, "--rules", "mainland")
        output = self.talk("setup\n\nstandard\nhearts=face\n")
        self.assertIn("game 1: these rules have no exposing", output)
        self.assertEqual(self.scores(), [[-119, -4, 0, -70]])

    def test_in_chinese(self):
        self.env["LANGUAGE"] = "zh_CN"
        output = self.talk("甲、乙、丙、丁\n\n猪\n其余\n羊\n没有\n改１\n猪 A\n\n\n成绩单\n")
        self.assertIn("第 1 局：甲和丙 -50、乙和丁 -300", output)

    def test_wrong_usage_touches_nothing(self):
        self.talk(GAME, "ours", *NAMES, "--rules", "mainland")
        before = (self.home / "ours").read_text()
        for arguments, status, cause in [
            (["--sheet"], 1, "no score pad has been saved yet"),
            (["--names", "a,b,c,A"], 2, "--names: two players are called A"),
            (["ours", "--rules", "taiwan"], 2, "ours exists"),
            (["--sheet", "--new"], 2, "cannot start one"),
            (["no/folder", *NAMES], 1, "no/folder"),
        ]:
            self.assertIn(cause, self.gongzhu("pad", *arguments, status=status).stderr)
        self.assertEqual((self.home / "ours").read_text(), before)
        self.assertFalse(self.library.exists())

    def test_what_cannot_be_saved_is_printed(self):
        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (220, 220))

        options = ("ours", *NAMES, "--rules", "mainland")
        output = self.talk(GAME * 3, *options, status=1, preexec_fn=fill_the_disk)
        self.assertEqual(len(self.scores("ours")), 1)
        self.write("rescued", output[output.index("gongzhu pad 2") :])
        self.assertEqual(len(self.scores("rescued")), 3)


if __name__ == "__main__":
    unittest.main()
