"""gongzhu match, merge and rate, as a user runs them."""

import json
import fcntl
import math
import os
import pty
import signal
import statistics
import subprocess
import unittest

from program import GONGZHU, PATIENCE, ProgramTest

PAIR = ("match", "MrIf", "MrRandom", "--seed", 3)


def untimed(result):
    return {key: value for key, value in result.items() if key not in ("seconds", "timing")}


class MatchTest(ProgramTest):
    def result(self, *arguments):
        (result,) = self.json_lines(*arguments)
        return result

    def test_figures_are_those_of_the_recorded_games(self):
        result = self.result(*PAIR, "--deals", 200, "--record", "games")
        games = self.json_lines("replay", "games")
        self.assertEqual([game["first"] for game in games], [0, 1] * 200)
        scores = [game["scores"] for game in games]
        gaps = [a + c - b - d for a, b, c, d in scores]
        by_deal = [(one + two) / 2 for one, two in zip(gaps[::2], gaps[1::2])]
        self.assertEqual(result["games"], 400)
        self.assertAlmostEqual(result["gap"]["mean"], statistics.mean(by_deal), 3)
        self.assertAlmostEqual(result["gap"]["se"], statistics.stdev(by_deal) / math.sqrt(200), 3)
        self.assertAlmostEqual(
            result["gap"]["high"], result["gap"]["mean"] + 1.97196 * result["gap"]["se"], 2
        )
        self.assertEqual(result["won"], sum(gap > 0 for gap in by_deal))
        self.assertEqual(result["drawn"], by_deal.count(0))
        for seat, column in zip(result["seats"], zip(*scores)):
            self.assertAlmostEqual(seat["mean"], statistics.mean(column), 3)
            self.assertAlmostEqual(seat["sd"], statistics.stdev(column), 3)
        self.assertTrue(all(seat["decision_seconds"] > 0 for seat in result["timing"]))

    def test_threads_change_neither_result_nor_record(self):
        match = ("match", "MrGreed:samples=2", "MrRandom", "--seed", 3, "--deals", 150)
        one = self.result(*match, "--threads", 1, "--record", "one")
        many = self.result(*match, "--threads", 7, "--record", "many")
        self.assertEqual(untimed(one), untimed(many))
        self.assertEqual((self.home / "one").read_bytes(), (self.home / "many").read_bytes())
        self.assertNotEqual(one["gap"], self.result(*match, "--seed", 4)["gap"])

    def test_each_run_without_a_seed_picks_its_own(self):
        command = [GONGZHU, "match", "MrIf", "MrIf", "--deals", "1", "--json"]
        runs = (subprocess.check_output(command, env=self.env) for _ in range(3))
        self.assertGreater(len({json.loads(run)["seed"] for run in runs}), 1)

    def test_seating(self):
        def seated(*arguments):
            result = self.result("match", *arguments, "--deals", 2)
            return [seat["player"] for seat in result["seats"]], result["games"]

        a, b = "MrIf", "MrRandom"
        self.assertEqual(seated("mrif", b), ([a, b, a, b], 4))
        self.assertEqual(seated(a, b, "--rules", "mainland"), ([a, b, b, b], 8))
        self.assertEqual(seated(b, b, a, b, "--rotations", 1), ([b, b, a, b], 2))

    def test_hands_file(self):
        self.write("hands", self.gongzhu("deal", "--deals", 30, "--seed", 3).stdout)
        seeded = self.result(*PAIR, "--deals", 30)
        self.assertEqual(self.result(*PAIR, "--hands", "hands")["seats"], seeded["seats"])
        self.assertEqual(self.result(*PAIR, "--hands", "hands", "--deals", 5)["games"], 10)
        error = self.gongzhu(*PAIR, "--hands", "hands", "--deals", 31, status=1).stderr
        self.assertIn("only 30", error)
        self.write("bad", (self.home / "hands").read_text().replace("'SQ'", "'SK'"))
        self.assertRegex(self.gongzhu(*PAIR, "--hands", "bad", status=1).stderr, r"^bad:\d+: ")

    def test_an_unreadable_first_deal_is_no_title(self):
        first, second = self.gongzhu("deal", "--deals", 2).stdout.splitlines(keepends=True)
        misspelt = first.translate(str.maketrans("SHDC", "WXYZ"))
        for line in (misspelt, misspelt.removeprefix("No.0000: ")):
            self.write("hands", line + second)
            self.assertRegex(self.gongzhu(*PAIR, "--hands", "hands", status=1).stderr, "^hands:1: ")

    def test_record_never_replaces_the_hands_file(self):
        hands = self.gongzhu("deal", "--deals", 2).stdout
        path = self.write("hands", hands)
        self.gongzhu(*PAIR, "--hands", "hands", "--record", "./hands", status=2)
        self.assertEqual(path.read_text(), hands)

    def test_record_is_replaced_only_by_a_run_that_plays(self):
        self.gongzhu(*PAIR, "--deals", 5, "--record", "games")
        self.gongzhu("match", "MrIf", "MrZeroTree:net=missing", "--record", "games", status=1)
        self.assertEqual(len(self.json_lines("replay", "games")), 10)
        self.gongzhu(*PAIR, "--deals", 1, "--record", "games")
        self.assertEqual(len(self.json_lines("replay", "games")), 2)
        self.gongzhu(*PAIR, "--deals", 1, "--shard", "2/3", "--record", "games")
        self.assertEqual(self.json_lines("replay", "games"), [])

    def test_record_never_replaces_a_match_in_play(self):
        path = self.write("games", "in play")
        with path.open() as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            run = self.gongzhu(*PAIR, "--deals", 1, "--record", "games", status=1)
        self.assertEqual(run.stderr, "games: this match is being played already\n")
        self.assertEqual(path.read_text(), "in play")

    def test_text_report(self):
        gap = self.result(*PAIR, "--deals", 50)["gap"]
        run = self.gongzhu(*PAIR, "--deals", 50)
        self.assertIn(f"{gap['mean']:+.1f} ± {gap['se']:.1f}", run.stdout)
        self.assertIn("95% interval", run.stdout)
        self.assertEqual(run.stderr, "")
        self.env["LANG"] = "C"
        self.assertTrue(self.gongzhu(*PAIR, "--deals", 1).stdout.isascii())

    def test_wrong_usage(self):
        for arguments, cause in [
            (("MrIf", "human"), "person"),
            (("MrIf", "MrIf", "MrIf"), "one for each of the 4 seats"),
            (("MrIf", "MrGred"), "MrGreed"),
            (("MrIf", "MrIf", "--deals", 0), "--deals"),
            (("MrIf", "MrIf", "--rotations", 3), "1, 2 or 4"),
            (("MrIf", "MrIf", "--shard", "0/2"), "--shard"),
            (("MrIf", "MrIf", "--shard", "3/2"), "--shard"),
            (("MrIf", "MrIf", "--sprt", "5,0"), "LOW < HIGH"),
            (("MrIf", "MrIf", "--sprt", "0,5", "--shard", "1/2"), "cannot go with --shard"),
            (("MrIf", "MrIf", "--bot-timeout", "nan"), "--bot-timeout"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.gongzhu("match", *arguments, status=2).stderr)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_full_disk_is_a_failure(self):
        self.assertIn("/dev/full", self.gongzhu(*PAIR, "--record", "/dev/full", status=1).stderr)

    def interrupt_after(self, shown, *arguments):
        """Sends Ctrl-C once the progress line has `shown`, and returns the result."""
        terminal, other_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        with subprocess.Popen(
            [GONGZHU, *map(str, arguments), "--json", "--deals", "1000000000000"],
            stdout=subprocess.PIPE,
            stderr=other_end,
            env={**self.env, "TERM": "xterm"},
        ) as process:
            os.close(other_end)
            screen = b""
            while shown not in screen:
                screen += os.read(terminal, 4096)
            process.send_signal(signal.SIGINT)
            output = process.communicate(timeout=PATIENCE)[0]
        self.assertEqual(process.returncode, 130)
        return json.loads(output)

    def test_interrupt_prints_what_there_is(self):
        result = self.interrupt_after(b" left", *PAIR)
        self.assertFalse(result["complete"])
        self.assertGreater(result["games"], 0)
        self.write("cut", json.dumps(result))
        self.assertIn("interrupted", self.gongzhu("merge", "cut", status=1).stderr)

    def test_interrupt_stops_a_long_think(self):
        slow = "MrRandTree:scenarios=1000,iterations=100000"
        result = self.interrupt_after(b"0 deals", "match", slow, slow)
        self.assertEqual((result["games"], result["gap"]["mean"]), (0, None))

    def test_rate(self):
        common = ("--deals", 100, "--seed", 3)
        rows = self.result("rate", "MrIf", "MrGreed:samples=5", *common)["ratings"]
        self.assertEqual([row["player"] for row in rows], ["MrGreed:samples=5", "MrIf", "MrRandom"])
        self.assertEqual(rows[2]["rating"], 0)
        self.assertGreater(rows[1]["rating"], 5 * rows[1]["se"])
        gap = self.result("match", "MrIf", "MrRandom", *common)["gap"]
        self.assertIn(
            {"against": "MrRandom", "mean": gap["mean"], "se": gap["se"]}, rows[1]["gaps"]
        )
        text = self.gongzhu("rate", "MrRandom", "MrIf", *common).stdout
        self.assertEqual(text.count(f"{gap['mean']:+.1f} ± {gap['se']:.1f}"), 2)
        self.assertIn("twice", self.gongzhu("rate", "MrIf", "mrif", status=2).stderr)


class SequentialTest(ProgramTest):
    def test_it_ends_at_the_first_deal_past_a_bound_on_any_threads(self):
        test = (*PAIR, "--sprt", "150,170")
        (one,) = self.json_lines(*test, "--threads", 1, "--record", "one")
        (many,) = self.json_lines(*test, "--threads", 7, "--record", "many")
        self.assertEqual(untimed(one), untimed(many))
        self.assertEqual((self.home / "one").read_bytes(), (self.home / "many").read_bytes())
        self.assertEqual(len(self.json_lines("replay", "many")), one["games"])
        self.assertEqual(one.pop("sprt")["verdict"], "high")
        self.assertEqual(untimed(one), untimed(self.json_lines(*PAIR, "--deals", one["deals"])[0]))
        (short,) = self.json_lines(*test, "--deals", one["deals"] - 1)
        self.assertIsNone(short["sprt"]["verdict"])
        self.assertLess(abs(short["sprt"]["llr"]), short["sprt"]["bound"])

    def test_verdicts_in_words(self):
        self.assertIn("Passed", self.gongzhu(*PAIR, "--sprt", "0,50").stdout)
        self.assertIn("Undecided", self.gongzhu(*PAIR, "--sprt", "0,1", "--deals", 9).stdout)
        self.assertIn("Failed", self.gongzhu("match", "MrIf", "MrIf", "--sprt", "0,5").stdout)

    def test_it_outlasts_the_default_length(self):
        (result,) = self.json_lines("match", "MrRandom", "MrRandom", "--sprt", "0,2", "--seed", 1)
        self.assertGreater(result["deals"], 5000)
        self.assertIsNotNone(result["sprt"]["verdict"])


class MergeTest(ProgramTest):
    def shard(self, name, shard, *more, match=PAIR):
        text = self.gongzhu(*match, "--deals", 101, "--shard", shard, "--json", *more).stdout
        self.write(name, text)
        return text

    def test_shards_join_into_the_whole(self):
        for rules in ("standard", "taiwan"):
            match = ("match", "MrIf", "MrRandom", "--seed", 2**64 - 1, "--rules", rules)
            (whole,) = self.json_lines(*match, "--deals", 101)
            texts = [self.shard(f"s{i}", f"{i}/3", match=match) for i in (1, 2, 3)]
            (merged,) = self.json_lines("merge", "s3", "s1", "s2")
            self.assertEqual(untimed(merged), untimed(whole))
            (piped,) = self.json_lines("merge", "-", stdin="".join(texts))
            self.assertEqual(untimed(piped), untimed(whole))

    def test_more_shards_than_deals(self):
        texts = [self.shard("s", f"{i}/3", "--deals", 2) for i in (1, 2, 3)]
        self.assertEqual(self.json_lines("merge", "-", stdin="".join(texts))[0]["games"], 4)

    def test_shards_without_a_seed_agree(self):
        texts = [self.shard("s", f"{i}/2", match=PAIR[:3]) for i in (1, 2)]
        self.assertIn("Games: 202", self.gongzhu("merge", "-", stdin="".join(texts)).stdout)

    def test_results_as_other_tools_save_them(self):
        text = self.shard("clean", "1/1")
        pretty = json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n")
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            self.write("saved", pretty.encode(encoding))
            self.assertEqual(self.json_lines("merge", "saved"), self.json_lines("merge", "clean"))

    def test_results_joined_into_an_array(self):
        shards = [json.loads(self.shard(f"s{i}", f"{i}/20")) for i in range(1, 21)]
        whole = self.json_lines("merge", *(f"s{i}" for i in range(1, 21)))
        pretty = json.dumps(shards, indent=2)
        for text in (pretty, json.dumps(shards), f"{json.dumps(shards[:2])}\n{json.dumps(shards[2:])}"):
            self.assertEqual(self.json_lines("merge", "-", stdin=text), whole)
        for text, cause in [
            ("[]", ":1: expected a result"),
            (pretty[:-1], "expected , or ]"),
            (json.dumps([shards]), "expected a result"),
            (f"[\n{json.dumps(shards[0])},\n{json.dumps(shards[0])}]", ":3: shard 1/20 is repeated"),
        ]:
            self.assertIn(cause, self.gongzhu("merge", "-", stdin=text, status=1).stderr)

    def test_a_large_seed_survives_a_tool_that_rounds_it(self):
        result = json.loads(self.shard("s", "1/1", "--seed", 2**64 - 3))
        self.assertEqual((result["seed"], result["seed_text"]), (2**64 - 3, str(2**64 - 3)))
        rounded = json.dumps({**result, "seed": float(result["seed"])})
        self.assertEqual(self.json_lines("merge", "-", stdin=rounded)[0]["seed"], 2**64 - 3)

    def test_missing_and_repeated_shards(self):
        self.shard("s2", "2/3")
        self.assertIn("missing: 1/3, 3/3", self.gongzhu("merge", "s2", status=1).stderr)
        error = self.gongzhu("merge", "s2", "s2", status=1).stderr
        self.assertIn("s2:1: shard 2/3 is repeated", error)

    def test_mismatched_shards(self):
        self.write("hands", self.gongzhu("deal", "--deals", 101).stdout)
        self.shard("first", "1/2")
        for flag, value, cause in [
            ("--seed", 4, "--seed"),
            ("--deals", 100, "--deals"),
            ("--rotations", 4, "--rotations"),
            ("--rules", "hearts=pips", "--rules"),
            ("--hands", "hands", "--hands"),
            ("--shard", "2/3", "shard count"),
        ]:
            with self.subTest(flag):
                self.shard("second", "2/2", flag, value)
                error = self.gongzhu("merge", "first", "second", status=1).stderr
                self.assertRegex(error, f"^second:1: mismatched.*{cause}")
        self.shard("second", "2/2", match=("match", "MrIf", "MrIf", "--seed", 3))
        self.assertIn("player MrIf", self.gongzhu("merge", "first", "second", status=1).stderr)

    def test_damaged_results(self):
        text = self.shard("s", "1/1")
        for content, cause in [
            ("", "expected"),
            (text[: len(text) // 2], "expected"),
            (text + "\nKilled\n", "s:3: expected"),
            ('{"games":2}', "expected"),
            (text.replace('"format":3', '"format":4'), "newer"),
            (text.replace('"won":', '"won":1'), "damaged"),
            (text.replace('"gap":{"sum":', '"gap":{"sum":1'), "damaged"),
        ]:
            with self.subTest(cause):
                self.write("s", content)
                self.assertIn(cause, self.gongzhu("merge", "s", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
