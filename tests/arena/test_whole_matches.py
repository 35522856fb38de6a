"""gongzhu match --matches, and the arena under every house option."""

import json
import shlex
import statistics
import sys
import unittest

from program import GONGZHU, SOURCE, ProgramTest

PAIR = ("match", "MrIf", "MrRandom", "--seed", 3)
ENGINE = f"{shlex.quote(str(GONGZHU))} engine MrIf"
DUCK = f"exec:{shlex.join([sys.executable, '-B', str(SOURCE / 'bots/duck.py')])}"

OPTIONS = [
    "hearts=face",
    "pooling=true",
    "opening=S3,opening_card=led",
    "mainland,opening_card=free,ends=low,tie=share,target=300",
    "exposing=true,expose_order=turns,pooling=true,own_pig=true",
    "taiwan,selling=true,own_pig=true,fourth_follows=true",
]


def untimed(result):
    return {key: value for key, value in result.items() if key not in ("seconds", "timing")}


class ArenaTest(ProgramTest):
    def result(self, *arguments, **options):
        (result,) = self.json_lines(*arguments, **options)
        return result

    def shards(self, *match):
        return "".join(self.gongzhu(*match, "--shard", f"{i}/3", "--json").stdout for i in (3, 1, 2))


class WholeMatches(ArenaTest):
    def requests(self, *options):
        """What seat 0 is asked, as a dictionary for each request, and the result."""
        spy = f"exec:tee asked | {ENGINE}"
        result = self.result("match", spy, "1", "MrIf", "1", "--threads", 1, "--seed", 3, *options)
        lines = (self.home / "asked").read_text().splitlines()
        return [dict(word.split("=", 1) for word in line.split()[1:]) for line in lines], result

    def test_the_share_is_that_of_the_matches_that_a_bot_saw(self):
        requests, result = self.requests("--matches", 30, "--rules", "tie=share")
        starts = [each["totals"] for each in requests if each["hand"].count(",") == 12]
        self.assertEqual(len(starts), result["games"])
        self.assertEqual(starts.count("0,0,0,0"), 60)
        for totals in starts:
            a, b, c, d = map(int, totals.split(","))
            self.assertLess(max(abs(a + c), abs(b + d)), 1000)
        self.assertEqual(result["won"] + result["drawn"] + result["lost"], 60)
        self.assertAlmostEqual(result["share"]["mean"], (result["won"] + result["drawn"] / 2) / 60, 5)
        self.assertGreater(result["share"]["low"], result["even_share"])

    def test_single_deals_have_no_totals(self):
        requests, _ = self.requests("--deals", 2)
        self.assertEqual([each.get("totals") for each in requests], [None] * 4 * 13)

    def test_the_error_is_taken_over_matches_and_not_rotations(self):
        match = ("match", "MrGreed:samples=1", "MrIf", "--seed", 3, "--matches", 12)
        shares = [self.result(*match, "--shard", f"{i}/12")["share"]["mean"] for i in range(1, 13)]
        share = self.result(*match)["share"]
        self.assertAlmostEqual(share["mean"], statistics.mean(shares), 5)
        self.assertAlmostEqual(share["se"], statistics.stdev(shares) / 12**0.5, 5)

    def test_duplicate_cancels_all_the_luck_of_equal_players(self):
        for rules in ("standard", "mainland", "taiwan,tie=share,target=100"):
            result = self.result("match", DUCK, DUCK, "--matches", 5, "--rules", rules, "--threads", 1)
            self.assertEqual(result["share"]["mean"], result["even_share"], rules)
            self.assertEqual(result["share"]["se"], 0, rules)

    def test_a_sequential_test_takes_percentages(self):
        test = (*PAIR, "--matches", 10000, "--sprt")
        one = self.result(*test, "50,55", "--threads", 1)
        self.assertEqual(untimed(one), untimed(self.result(*test, "50,55", "--threads", 5)))
        self.assertEqual((one["sprt"]["verdict"], one["complete"]), ("high", True))
        self.assertIn("percentages", self.gongzhu(*test, "0.5,0.55", status=2).stderr)

    def test_text_report(self):
        share = self.result(*PAIR, "--matches", 20)["share"]
        text = self.gongzhu(*PAIR, "--matches", 20).stdout
        self.assertIn(f"Share won: {share['mean']:.1%} ± {100 * share['se']:.1f} by seats 0+2", text)

    def test_a_clean_sweep_is_no_certainty(self):
        share = self.result("match", "MrGreed", "MrRandom", "--seed", 3, "--matches", 4)["share"]
        self.assertEqual((share["mean"], share["high"]), (1, 1))
        self.assertAlmostEqual(share["low"] ** 4, 0.025, 5)

    def test_what_cannot_go_with_it(self):
        for flag in ("--deals", "--hands", "--record"):
            error = self.gongzhu(*PAIR, "--matches", 2, flag, 1, status=2).stderr
            self.assertIn(f"--matches cannot go with {flag}", error)
        self.assertIn("from 1", self.gongzhu(*PAIR, "--matches", 0, status=2).stderr)

    def test_merge_refuses_a_mixture_and_damage(self):
        first = self.gongzhu(*PAIR, "--matches", 4, "--shard", "1/2", "--json").stdout
        second = self.gongzhu(*PAIR, "--deals", 4, "--shard", "2/2", "--json").stdout
        self.assertIn("--matches", self.gongzhu("merge", "-", stdin=first + second, status=1).stderr)
        damaged = json.loads(first)
        damaged["merge"]["seats"][1]["wins"]["sum"] += 1
        error = self.gongzhu("merge", "-", stdin=json.dumps(damaged), status=1).stderr
        self.assertIn('damaged: "wins"', error)


class HouseOptions(ArenaTest):
    def test_shards_and_threads_change_nothing(self):
        for rules in OPTIONS:
            for length in ("--deals", "--matches"):
                with self.subTest(rules=rules, length=length):
                    match = (*PAIR, "--rules", rules, length, 20)
                    merged = self.result("merge", "-", stdin=self.shards(*match))
                    self.assertEqual(untimed(merged), untimed(self.result(*match, "--threads", 1)))

    def test_match_and_rate_give_the_gap_of_the_recorded_games(self):
        for rules in OPTIONS:
            with self.subTest(rules):
                common = ("--rules", rules, "--deals", 40, "--seed", 3)
                players = ("MrGreed:samples=1", "MrRandom")
                result = self.result("match", *players, *common, "--record", "games")
                scores = [game["scores"] for game in self.json_lines("replay", "games")]
                teams = result["rotations"] == 2
                gaps = [a + c - b - d if teams else a - (b + c + d) / 3 for a, b, c, d in scores]
                self.assertAlmostEqual(result["gap"]["mean"], statistics.mean(gaps), 3)
                best = self.result("rate", *players, *common)["ratings"][0]
                self.assertEqual(best["gaps"][0]["mean"], result["gap"]["mean"])


if __name__ == "__main__":
    unittest.main()
