"""scripts/gauntlet.py, with this build as its own yardstick."""

import json
import math
import subprocess
import sys
import unittest

from program import GONGZHU, PATIENCE, SOURCE, ProgramTest

# Stands in for gongzhu: it notes each command, and gives the new player 40 and the old 10.
STAND_IN = """#!/bin/sh
echo "$*" >>commands
case $0 in */old) mean=10 ;; *) mean=40 ;; esac
echo '{"games":8,"gap":{"mean":'$mean',"se":3},"timing":%s}'
""" % json.dumps([{"decision_seconds": 0.002}, {"decision_seconds": 0.004}])


class Gauntlet(ProgramTest):
    def gauntlet(self, program, yardstick, *options):
        command = [sys.executable, "-B", SOURCE / "scripts/gauntlet.py", program, "--seed", "5"]
        run = subprocess.run(
            [*command, "--yardstick", yardstick, *options],
            capture_output=True,
            encoding="utf-8",
            env=self.env,
            cwd=self.home,
            timeout=PATIENCE,
        )
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def test_every_row_is_played_and_judged(self):
        for name in "new", "old":
            self.write(name, STAND_IN).chmod(0o755)
        text = self.gauntlet("new", "old", "--player", "MrZeroTree:net=x")
        self.assertIn("defaults | 40.0 ± 3.0 (8) | 2 against 4 | +15 / +40 | aim |", text)
        self.assertIn(f"less 1.1's gap | 30.0 ± {math.hypot(3, 3):.1f} (8) |", text)
        self.assertEqual(text.count("| aim, but too slow |"), 1)
        self.assertEqual(text.count("| 2 | +30 / +55 | must |"), 2)
        self.assertEqual(text.count("| 2 | +50 / +100 | neither |"), 2)
        self.assertEqual(text.count("| a sure lead | must |"), 12)
        self.assertIn("match MrZeroTree:net=x,scenarios=0 exec:", (self.home / "commands").read_text())

    def test_the_yardstick_really_plays(self):
        options = ["--rules", "standard", "--only", "bare", "--scale", "0.001", "--sprt=-10,0"]
        self.assertRegex(self.gauntlet(GONGZHU, GONGZHU, *options), r"1\.1's \| .* \(20\) \|.*undecided")

    def test_it_knows_the_rotations_of_its_rules(self):
        sys.path.insert(0, str(SOURCE / "scripts"))
        from gauntlet import TRIALS, rotations_of

        for rules in {trial.rules for trial in TRIALS}:
            (result,) = self.json_lines("match", "1", "1", "--deals", 1, "--rules", rules)
            self.assertEqual(result["rotations"], rotations_of(rules, 2), rules)


if __name__ == "__main__":
    unittest.main()
