"""gongzhu-train, run as users run it, on a tiny network."""

import csv
import signal
import subprocess
import time
import unittest
from pathlib import Path

from program import BUILD, PATIENCE, ProgramTest

TINY = ["--widths", "64", "--batch", "32", "--exam", "2"]


class Training(ProgramTest):
    def start(self, *arguments):
        process = subprocess.Popen(
            [BUILD / "gongzhu-train", *map(str, arguments)],
            cwd=self.home,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.addCleanup(process.kill)
        return process

    def train(self, *arguments, status=0):
        process = self.start(*arguments)
        output = process.communicate(timeout=PATIENCE)[0]
        self.assertEqual(process.returncode, status, output)
        return output

    def curve(self, name="a.net"):
        path = self.home / f"{name}.csv"
        return list(csv.DictReader(path.read_text().splitlines())) if path.exists() else []


class TrainerTest(Training):
    def start_until_saved(self, *options):
        process = self.start("--out", "a.net", "--minutes", 100, "--report", 0.1, *TINY, *options)
        deadline = time.monotonic() + PATIENCE
        while not self.curve():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)
        return process

    def test_it_trains_for_the_shapes_that_are_asked_for(self):
        shapes = ["seats=3", "mainland,seats=5", "decks=2"]
        self.train("--out", "a.net", "--games", 32, "--threads", 1, *TINY)
        rules = [f"--rules={each}" for each in shapes]
        self.train("--out", "b.net", "--from", "a.net", "--games", 32, "--threads", 1, *TINY, *rules)
        match = "match", "MrZeroTree:scenarios=1,net=b.net", "MrIf", "--deals", 1
        for each, games in zip(rules, [3, 5, 2]):
            self.assertEqual(self.json_lines(*match, each)[0]["games"], games)
        self.assertIn("not trained for seats=4,decks=1", self.gongzhu(*match, status=1).stderr)
        self.assertIn("--rules: ", self.train("--out", "c.net", "--games", 32, "--rules=seats=6", status=2))

    def test_the_game_plays_with_what_it_writes(self):
        self.train("--out", "a.net", "--games", 128, "--threads", 2, *TINY)
        self.assertEqual(list(self.curve()[0]), ["seconds", "games", "gap", "se"])
        player = "MrZeroTree:scenarios=1,net=a.net"
        self.assertEqual(self.json_lines("match", player, "MrIf", "--deals", 1)[0]["games"], 2)

    def test_a_seed_repeats_on_one_thread(self):
        for name, seed in ("a.net", 4), ("b.net", 4), ("c.net", 5):
            self.train("--out", name, "--games", 64, "--threads", 1, "--seed", seed, *TINY)
        a, b, c = ((self.home / name).read_bytes() for name in ("a.net", "b.net", "c.net"))
        self.assertTrue(a == b != c)

    def test_a_short_run_trains_a_small_network(self):
        short = ["--games", 32, "--batch", 32, "--threads", 1, "--exam", 2]
        self.train("--out", "a.net", *short)
        self.train("--out", "b.net", *short, "--widths", "128,64,64", "--rate", 0.002)
        self.assertEqual((self.home / "a.net").read_bytes(), (self.home / "b.net").read_bytes())

    def test_it_starts_from_a_network(self):
        self.train("--out", "a.net", "--games", 32, "--threads", 1, *TINY)
        still = ["--games", 32, "--threads", 1, "--exam", 2, "--rate", 1e-12]
        self.train("--out", "b.net", "--from", "a.net", *still)
        self.assertEqual((self.home / "a.net").read_bytes(), (self.home / "b.net").read_bytes())
        self.assertIn("a.net.csv", self.train("--out", "c", "--from", "a.net.csv", *still, status=1))
        self.train("--out", "wide", "--from", "a.net", "--widths", 128, *still)
        self.assertEqual(self.curve("wide")[-1]["gap"], self.curve()[-1]["gap"])
        narrow = self.train("--out", "c", "--from", "wide", "--widths", 64, *still, status=1)
        self.assertIn("can only widen", narrow)

    @unittest.skipUnless(Path("/proc/self/task").exists(), "needs /proc")
    def test_openblas_starts_no_threads_in_a_worker(self):
        """Only an OpenMP build of it would. The other kind is told not to start its pool."""
        self.env.update(OMP_NUM_THREADS="4", OPENBLAS_NUM_THREADS="1")
        process = self.start_until_saved("--threads", 1, "--widths", "128,128")
        threads = list(Path(f"/proc/{process.pid}/task").iterdir())
        sanitizers_own = b"__tsan_init" in (BUILD / "gongzhu-train").read_bytes()
        self.assertEqual(len(threads), 2 + sanitizers_own)

    def test_two_runs_cannot_share_a_file(self):
        self.start_until_saved()
        again = self.train("--out", "a.net", "--minutes", 100, "--resume", status=1)
        self.assertIn("another gongzhu-train", again)

    def check_resumes_after(self, number, status):
        process = self.start_until_saved()
        process.send_signal(number)
        process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, status)
        before = self.curve()
        # A run that is already past its length saves again, just as it was loaded.
        self.train("--out", "a.net", "--games", 1, "--resume", "--exam", 2)
        *kept, last = self.curve()
        self.assertEqual(kept, before)
        self.assertGreaterEqual(int(last["games"]), int(before[-1]["games"]))
        goal = int(last["games"]) + 32
        self.train("--out", "a.net", "--games", goal, "--resume", "--threads", 1, *TINY)
        self.assertEqual(int(self.curve()[-1]["games"]), goal)

    def test_it_resumes_after_ctrl_c(self):
        self.check_resumes_after(signal.SIGINT, 0)

    def test_it_resumes_after_a_kill(self):
        self.check_resumes_after(signal.SIGKILL, -signal.SIGKILL)

    def test_it_neither_overwrites_nor_resumes_from_damage(self):
        run = ["--out", "a.net", "--games", 32, "--threads", 1, *TINY]
        self.assertIn("cannot resume", self.train(*run, "--resume", status=1))
        self.train(*run)
        self.assertIn("--resume", self.train(*run, status=1))
        checkpoint = self.home / "a.net.checkpoint"
        damaged = bytearray(checkpoint.read_bytes())
        damaged[-9] ^= 1
        checkpoint.write_bytes(damaged)
        self.assertIn("damaged", self.train(*run, "--resume", status=1))

    def test_wrong_usage_is_named(self):
        self.assertIn("--minutes", self.train("--out", "a.net", status=2))
        self.assertIn("multiples of 64", self.train("--widths", "100", status=2))
        self.assertIn("--fast", self.train("--fast", status=2))
        self.assertIn("Example", self.train("--help"))


if __name__ == "__main__":
    unittest.main()
