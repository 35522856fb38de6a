"""The commands at three seats, five seats and two decks."""

import unittest

from program import ProgramTest

SHAPES = {"seats=3": (3, 51), "seats=5": (5, 50), "decks=2": (4, 104)}
HEARTS = [f"H{rank}" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
KEYS = ["SQ", "DJ", "C10"]


class ScoreTest(ProgramTest):
    def test_two_decks(self):
        cases = [
            ("", ["C10", "C10"], "", 100),
            ("", ["C10", "C10", "H2"], "", 0),
            ("", "C10 C10 SQ H2 H7 HJ".split(), "", -520),
            ("", HEARTS, "", -200),
            ("", 2 * HEARTS, "", 400),
            (",pig_turns=slam", 2 * (HEARTS + KEYS), "", 3200),
            (",exposing=true", ["SQ", "SQ"], "SQ", -400),
            (",exposing=true", ["SQ"], "SQ SQ", -400),
            (",exposing=true", ["C10-C10"], "C10 C10", 400),
            (",exposing=true", "DJ H5 C10 C10".split(), "HA C10", 640),
        ]
        for more, taken, exposed, score in cases:
            with self.subTest(taken):
                arguments = ["score", "--rules", "standard,decks=2" + more, "--exposed", exposed, *taken]
                self.assertEqual(self.gongzhu(*arguments).stdout, f"{score}\n")
                self.assertRegex(self.gongzhu(*arguments, "--explain").stdout, rf"[ +]{score}\n$")
                [result] = self.json_lines(*arguments)
                self.assertEqual(result["exposed"], sorted(exposed.split(), key="SQHAC10".index))
                self.assertEqual(len(result["taken"]), len(" ".join(taken).replace("-", " ").split()))


class UsageTest(ProgramTest):
    def test_what_the_table_lacks_is_refused(self):
        cases = {
            "score --rules decks=2 SQ SQ SQ": "SQ",
            "score --rules seats=5 D2": "5 players play without D2",
            "score --rules decks=2 --exposed SQ --own-pig SQ": "own_pig",
            "play --plain --rules seats=3 --seat 3=MrIf": "seats of this table are 0 to 2",
            "play --plain --seat 4=MrIf": "seats of this table are 0 to 3",
            "play --plain --rules seats=5 --partner MrIf": "nobody sits opposite",
            "ladder --plain --rules decks=2": "four players and one deck",
        }
        for arguments, cause in cases.items():
            with self.subTest(arguments):
                self.assertIn(cause, self.gongzhu(*arguments.split(), status=2).stderr)
        self.assertFalse(self.library.exists())


class MatchTest(ProgramTest):
    def play(self, rules, *arguments):
        """A game that a computer plays in seat 0, and that then passes for the person's."""
        self.gongzhu("play", "--plain", "--rules", rules, "--deals", 1, "--seat", "0=MrGreed", *arguments)
        for path in self.library.glob("*.gongzhu"):
            path.write_text(path.read_text().replace("seat 0: MrGreed", "seat 0: human"))

    def test_a_game_is_played_replayed_and_counted_apart(self):
        for rules in SHAPES:
            self.play(rules, "--opponents", "MrIf", "--seat", "2=MrRandom")
        saved = {match["rules"].split(",")[-1]: match for match in self.json_lines("replay")}
        for rules, (seats, cards) in SHAPES.items():
            with self.subTest(rules):
                self.assertEqual(saved[rules]["players"], ["", "MrIf", "MrRandom", "MrIf", "MrIf"][:seats])
                self.assertEqual(len(saved[rules]["totals"]), seats)
                lines = self.gongzhu("replay", "--print", saved[rules]["file"]).stdout.splitlines()
                held = [line.split(" holds ")[1].split() for line in lines if " holds " in line]
                played = [line.split("leads")[1].split("seat")[0] for line in lines if "leads" in line]
                self.assertEqual((len(held), sum(map(len, held))), (seats, cards))
                self.assertCountEqual("".join(played).replace("-", " ").split(), sum(held, []))
        [stats] = self.json_lines("stats")
        self.assertEqual([part["games"] for part in stats["by_rules"]], [1, 1, 1])
        self.assertEqual(self.gongzhu("stats").stdout.count("Rules: "), 3)

    def test_the_coach_reviews_what_was_played(self):
        for rules in SHAPES:
            with self.subTest(rules):
                self.gongzhu("match", "MrRandom", "MrIf", "--rules", rules, "--deals", 1, "--record", rules)
                game = self.json_lines("replay", rules)[0]
                lines = self.json_lines("analyze", rules, "--game", 1, "--seat", 0, "--scenarios", 16)
                self.assertEqual([line["card"] for line in lines], [game["plays"][line["ply"] - 1] for line in lines])
                self.assertGreater(len(lines), 3)
                self.assertGreater(sum(line["loss"] for line in lines), 0)
                self.assertEqual(any("-" in line["card"] for line in lines), rules == "decks=2")

    def test_the_challenges_keep_their_shape(self):
        self.write(".gongzhurc", "rules = { seats = 5; };\n")
        for command in ("daily", "ladder"):
            self.gongzhu(command, "--plain", stdin="\nquit\n")
        self.assertEqual([len(match["players"]) for match in self.json_lines("replay")], [4, 4])
        self.assertIn("Find the best card", self.gongzhu("puzzles", "--plain", stdin="quit\n").stdout)


if __name__ == "__main__":
    unittest.main()
