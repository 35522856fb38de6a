"""gongzhu-train learns. One worker's long run has nothing more to show ThreadSanitizer."""

import unittest

from test_trainer import Training


class LearningTest(Training):
    def test_a_short_run_learns(self):
        """From nothing it trails MrGreed by 275 points a game, and after this by about 110."""
        run = ["--widths", "64", "--batch", 32, "--rate", 0.004, "--threads", 1, "--exam", 150]
        self.train("--out", "a.net", "--games", 32, *run)
        self.train("--out", "b.net", "--games", 4000, *run)
        self.assertLess(float(self.curve("a.net")[-1]["gap"]), -200)
        self.assertGreater(float(self.curve("b.net")[-1]["gap"]), -160)


if __name__ == "__main__":
    unittest.main()
