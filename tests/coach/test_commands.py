"""`analyze`, `stats`, the coach of `play --plain`, and the strengths."""

import unittest

import pig
from program import ProgramTest

QUICK = ("--scenarios", 16)


class AnalyzeTest(ProgramTest):
    def test_each_unforced_decision_has_a_line(self):
        self.write("game", pig.AFTER_THE_PIG)
        lines = self.json_lines("analyze", "game", "--scenarios", 64)
        self.assertEqual([line["ply"] for line in lines], [1, 2, 3, 4, 5, 6, 8])
        last = lines[-1]
        self.assertEqual([last[key] for key in ("game", "seat", "card")], [1, 0, "SK"])
        self.assertIn(last["best"], ("S3", "S7"))
        self.assertEqual(last["mark"], "blunder")
        self.assertEqual(last["theme"], "ducking")
        self.assertRegex(last["reason"], r"^K♠ goes on top of a trick with Q♠ in it.*100%")
        self.assertRegex(last["best_reason"], r"^[37]♠ ducks a trick with Q♠ in it")
        for line in lines:
            self.assertEqual(line["loss"] == 0, line["card"] == line["best"], line)

    def test_one_card_is_judged_as_it_is_among_all(self):
        self.write("game", pig.AFTER_THE_PIG)
        lines = self.json_lines("analyze", "game", *QUICK)
        self.assertEqual(self.json_lines("analyze", "game", "--ply", 8, *QUICK), lines[-1:])

    def test_text_says_what_json_says_whatever_the_threads(self):
        self.write("game", pig.AFTER_THE_PIG)
        command = ("analyze", "game", "--seat", 0, "--scenarios", 128)
        last = self.json_lines(*command, "--threads", 1)[-1]
        text = self.gongzhu(*command, "--threads", 3).stdout
        self.assertRegex(text, rf"2 +0 +SK +{last['best']} .* {last['loss']}  \?\? blunder")
        self.assertRegex(text, r"Seat 0 loses .* in 2 decisions: .*blunder")

    def test_an_arena_record_is_reviewed_but_not_its_cut_off_game(self):
        self.write("arena", pig.TRICKS + "\n" + pig.TRICKS[: pig.TRICKS.index("0: DA")])
        result = self.gongzhu("analyze", "arena", "--seat", 3, *QUICK)
        self.assertIn("Game 1\n", result.stdout)
        self.assertRegex(result.stderr, r"arena: .*game 2: this game is cut off")
        self.gongzhu("analyze", "arena", "--game", 2, status=1)

    def test_exposing_is_a_decision(self):
        rules = ("--rules", "mainland", "--deals", 1, "--rotations", 1, "--seed", 1)
        self.gongzhu("match", "MrIf", "MrIf", *rules, "--record", "game")
        lines = self.json_lines("analyze", "game", *QUICK)
        self.assertEqual((lines[0]["ply"], lines[0]["kind"]), (0, "expose"))
        self.assertEqual(lines[-1]["kind"], "play")

    def test_wrong_usage_and_bad_files(self):
        self.write("game", pig.WHOLE)
        self.assertIn("are 0 to 3", self.gongzhu("analyze", "game", "--seat", 4, status=2).stderr)
        self.assertIn("--seat must be", self.gongzhu("analyze", "game", "--seat", 5, status=2).stderr)
        self.assertIn("no game 2", self.gongzhu("analyze", "game", "--game", 2, status=1).stderr)
        self.assertIn("missing", self.gongzhu("analyze", "missing", status=1).stderr)
        self.gongzhu("analyze", status=2)


class StatsTest(ProgramTest):
    def save(self, name, text):
        return self.write(self.library / f"{name}.gongzhu", text)

    def stats(self, *flags):
        return self.json_lines("stats", *flags)[0]

    def test_an_empty_library(self):
        self.assertIn("not finished a game", self.gongzhu("stats").stdout)
        self.assertEqual(self.stats()["games"], 0)

    def test_figures_come_from_the_records(self):
        self.save("a", pig.WHOLE)
        self.save("b", pig.WHOLE.replace("first: 0", "first: 0\naids: undo").replace("MrIf", "MrGreed"))
        self.save("c", pig.AFTER_THE_PIG)
        self.save("watched", pig.WHOLE.replace("human", "MrIf"))
        self.save("broken", "gongzhu record 1\nnonsense\n")
        stats = self.stats()
        self.assertEqual((stats["matches"], stats["games"], stats["games_not_analyzed"]), (3, 2, 2))
        for part in stats["unaided"], stats["aided"]:
            self.assertEqual([part[key] for key in ("games", "pigs", "sheep")], [1, 1, 1])
            self.assertEqual(part["margin"]["mean"], 180)
        self.assertEqual({each["name"]: each["matches"] for each in stats["opponents"]},
                         {"MrIf": 2, "MrGreed": 1})
        result = self.gongzhu("stats")
        self.assertIn("2 games are not analysed yet", result.stdout)
        self.assertIn("1 saved match is damaged", result.stderr)

    def test_other_rules_have_figures_of_their_own(self):
        self.save("a", pig.WHOLE)
        self.save("b", pig.WHOLE.replace("rules: standard", "rules: standard,target=5000"))
        self.save("c", pig.WHOLE.replace("rules: standard", "rules: standard,teams=false"))
        self.save("d", pig.AFTER_THE_PIG.replace("MrIf", "MrRandom"))
        games = {each["rules"]: each["games"] for each in self.stats()["by_rules"]}
        self.assertEqual(games, {"standard": 2, "standard,teams=false": 1})
        report = self.gongzhu("stats").stdout
        self.assertEqual(report.count("Margin a game  "), 2)
        self.assertIn("Matches: 3 begun", report)
        self.assertNotIn("MrRandom", report + str(self.stats()))

    def test_grades_are_remembered_and_agree_with_analyze(self):
        path = self.save("a", pig.WHOLE)
        analysed = self.stats("--analyze")
        self.assertEqual(analysed["games_not_analyzed"], 0)
        self.assertEqual(self.stats(), analysed)

        (self.home / ".local/state/gongzhu/grades").unlink()
        self.gongzhu("analyze", path, "--seat", 0, *QUICK)
        self.assertEqual(self.stats()["games_not_analyzed"], 1)
        losses = [line["loss"] for line in self.json_lines("analyze", path, "--seat", 0)]
        self.assertEqual(self.stats(), analysed)
        self.assertAlmostEqual(analysed["unaided"]["loss"], sum(losses) / len(losses), delta=0.1)


class PlainTest(ProgramTest):
    def play(self, typed):
        self.write("game", pig.BEFORE_THE_PIG)
        return self.gongzhu("play", "--plain", "--resume", "--record", "game", stdin=typed).stdout

    def test_hint_and_whereabouts(self):
        output = self.play("hint\nwhere\nreview\n")
        self.assertRegex(output, r"king of spades: about \d+0 points worse\. .*you take the pig 100% of")
        self.assertNotIn("margin", output)
        self.assertRegex(self.play("figures\nhint\n"), r"worse\. Expected margin .* give or take")
        self.assertIn("The pig: in this trick.", output)
        self.assertRegex(output, r"The transformer: East \d+%, North \d+%, West \d+%")
        self.assertIn("reviewed when it is over", output)
        self.assertIn("aids: hint", (self.home / "game").read_text())

    def test_the_tutor_warns_once(self):
        self.write(".gongzhurc", "display = { tutor = true; };")
        output = self.play("sk\nsk\n")
        self.assertEqual(output.count("Are you sure"), 1)
        self.assertIn("SQ SK", (self.home / "game").read_text())


class StrengthTest(ProgramTest):
    def test_the_lowest_strengths_rise(self):
        for level in range(2, 4):
            match = ("match", level, level - 1, "--deals", 100, "--seed", 1, "--threads", 1)
            self.assertGreater(self.json_lines(*match)[0]["gap"]["mean"], 15, level)

    def test_only_the_lowest_strengths_take_a_pig_that_they_could_duck(self):
        request = "play first=1 hand=S3,SK,H4,H9,D2,D4,D6,D7,D9,C2,C3,C5,C7 played=S5,S9,SQ\n"
        for level, cards in (1, {"S3", "SK"}), (3, {"S3"}), (6, {"S3"}):
            replies = (self.gongzhu("engine", level, "--seed", n, stdin=request) for n in range(10))
            self.assertEqual({reply.stdout.split()[1] for reply in replies}, cards, level)

    def test_nine_is_mr_zero_tree_at_its_defaults(self):
        one_game = ("--deals", 1, "--rotations", 1)
        seats = self.json_lines("match", 9, 1, 1, 1, *one_game)[0]["seats"]
        self.assertEqual([seat["spec"] for seat in seats[:2]], ["MrZeroTree", "MrRandom"])


if __name__ == "__main__":
    unittest.main()
