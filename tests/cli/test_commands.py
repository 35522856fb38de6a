"""The shared options, and `score`, `deal` and `config`."""

import ast
import unittest

from program import SOURCE, ProgramTest


class UsageTest(ProgramTest):
    def test_version(self):
        self.assertRegex(self.gongzhu("--version").stdout, r"^gongzhu \d+\.\d+")

    def test_wrong_usage_names_the_cause(self):
        cases = {
            ("scroe",): 'did you mean "score"',
            ("score", "--expian"): "did you mean --explain",
            ("score", "--exposed"): "needs a value",
            ("score", "--explain=1"): "takes no value",
            ("score", "-x"): "unknown option -x",
            ("score", "--rules", "tiawan"): 'did you mean "taiwan"',
            ("score", "S1"): '"S1"',
            ("score", "SQ", "qs"): "SQ is there twice",
            ("score", "--exposed", "S2"): "cannot be exposed",
            ("deal", "--deals", "0"): "from 1 to",
            ("deal", "--seed", "-1"): "--seed must be",
            ("deal", "--threads", "0"): "--threads must be",
            ("deal", "extra"): "unexpected argument",
        }
        for arguments, cause in cases.items():
            with self.subTest(arguments):
                result = self.gongzhu(*arguments, status=2)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_options_may_come_first(self):
        self.assertEqual(self.gongzhu("--rules", "taiwan", "score", "H2").stdout, "-2\n")


class ScoreTest(ProgramTest):
    def score(self, *arguments):
        return self.gongzhu("score", *arguments).stdout

    def test_a_bare_integer(self):
        self.assertEqual(self.score(), "0\n")
        self.assertEqual(self.score("Tc"), "50\n")
        self.assertEqual(self.score("a♥，KH", "♠q", "10c", "S2"), "-380\n")
        self.assertEqual(self.score("--exposed", "SQ,C10", "--exposed=ha", "SQ C10 HA"), "-1200\n")

    def test_flags_change_the_rules_of_the_file(self):
        self.write(".gongzhurc", 'rules = { hearts = "pips"; };')
        self.assertEqual(self.score("H9"), "-9\n")
        self.assertEqual(self.score("H9", "--rules", "teams=false"), "-9\n")
        self.assertEqual(self.score("H9", "--rules", "standard"), "-10\n")
        self.assertEqual(self.score("H9", "--config", "/dev/null"), "-10\n")

    def test_explain_shows_the_sum(self):
        text = self.score("--explain", "--exposed", "SQ", "SQ", "HA", "H5", "C10")
        self.assertIn("-60  hearts: H5 -10, HA -50\n", text)
        self.assertIn("-200  the pig: SQ (exposed)\n", text)
        self.assertIn("(-60 - 200) x 2 = -520\n", text)
        self.assertEqual(self.json_lines("score", "SQ", "C10")[0]["score"], -200)


class DealTest(ProgramTest):
    def test_each_line_is_a_numbered_python_list(self):
        lines = self.gongzhu("deal", "--deals", 3, "--seed", 1).stdout.splitlines()
        self.assertEqual([line[:9] for line in lines], ["No.0000: ", "No.0001: ", "No.0002: "])
        for line in lines:
            self.assertEqual(len(set(ast.literal_eval(line[9:]))), 52)

    def test_the_deals_are_those_of_a_match_with_that_seed(self):
        self.gongzhu("match", "MrIf", "MrIf", "--deals=3", "--rotations=1", "--seed=5", "--record=r")
        self.assertEqual(
            [deal["hands"] for deal in self.json_lines("deal", "--deals=3", "--seed=5")],
            [game["hands"] for game in self.json_lines("replay", "r")],
        )


class ConfigTest(ProgramTest):
    def test_init_never_replaces_a_file(self):
        path = self.home / ".gongzhurc"
        self.gongzhu("config", "--init")
        self.assertEqual(path.read_text(), (SOURCE / "data/gongzhurc").read_text())
        path.write_text("broken")
        self.assertIn("left as it is", self.gongzhu("config", "--init").stderr)
        self.assertEqual(path.read_text(), "broken")

    def test_a_mistake_starts_with_its_place(self):
        path = self.write(".gongzhurc", '\nopponents = "MrGred";\n')
        self.assertEqual(
            self.gongzhu("config", status=1).stderr,
            f'{path}:2: unknown player "MrGred"; did you mean "MrGreed"? '
            '(the line reads: opponents = "MrGred";)\n',
        )
        self.assertIn("none: cannot read", self.gongzhu("config", "--config=none", status=1).stderr)

    def test_the_first_release_s_file_always_opens(self):
        text = (SOURCE / "tests/fixtures/gongzhurc-1").read_text()
        (settings,) = self.json_lines("config", "--config", self.write("rc", text.encode("utf-16")))
        self.assertEqual((settings["name"], settings["strength"]), ("Ada", 7))
        self.assertEqual((settings["opponents"], settings["partner"]), (["3", "shark"], "bot"))
        self.assertEqual(settings["profiles"]["shark"], "MrRandTree:scenarios=40,iterations=1000")
        self.assertEqual(settings["rules"]["target"], 500)
        self.assertEqual(settings["display"]["theme"], "four-colour")

    def test_no_home_is_no_file(self):
        del self.env["HOME"]
        self.assertEqual(self.json_lines("config")[0]["file"], "")
        self.assertIn("HOME", self.gongzhu("config", "--init", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
