"""Agreement with files from the Gongzhu Society's own program, which are not ours to ship.

.ci/run runs this where $GONGZHU_REFERENCE names a folder that has them.
"""

import os
import re
import unittest
from pathlib import Path

from program import ProgramTest

DATA = Path(os.environ["GONGZHU_REFERENCE"]).resolve()


class ReferenceTest(ProgramTest):
    def find(self, name):
        if not (DATA / name).exists():
            self.skipTest(f"{name} is not there")
        return DATA / name

    def answers(self, player, name):
        """Each request of a table, with what the original answered and what we do."""
        rows = [line.split("\t") for line in self.find(name).read_text().splitlines() if line]
        requests = "".join(f"{request}\n" for request, _ in rows)
        ours = self.gongzhu("engine", player, stdin=requests).stdout.splitlines()
        self.assertTrue(rows)
        self.assertEqual(len(ours), len(rows))
        return [(request, theirs, answer) for (request, theirs), answer in zip(rows, ours)]

    def test_mr_if_plays_the_same_cards(self):
        for request, card, answer in self.answers("MrIf", "mrif_choices.tsv"):
            self.assertEqual(answer.split()[:2], ["card", card], request)

    def test_mr_greed_values_the_cards_alike(self):
        for request, theirs, answer in self.answers("MrGreed:samples=4000", "mrgreed_values.tsv"):
            ours = dict(item.split(":") for item in answer.partition("values=")[2].split(","))
            expected = [item.split(":") for item in theirs.split(",")]
            self.assertCountEqual(ours, [card for card, _, _ in expected], request)
            for card, mean, error in expected:
                allowed = 1 + 5 * float(error)
                self.assertAlmostEqual(float(ours[card]), float(mean), delta=allowed, msg=request)

    def test_arena_records_replay_to_their_stated_results(self):
        paths = sorted(self.find("records").iterdir())
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                lines = [line for line in path.read_text().splitlines() if "result" in line]
                stated = [[int(score) for score in re.findall(r"-?\d+", line)] for line in lines]
                games = self.json_lines("replay", path)
                self.assertTrue(games)
                self.assertEqual([game["scores"] for game in games if game["complete"]], stated)

    def test_published_hands_give_the_expected_gap(self):
        hands = self.find("standard_1024.hands")
        (result,) = self.json_lines("match", "MrIf", "MrRandom", "--hands", hands, "--seed", 1)
        self.assertEqual(result["games"], 2048)
        self.assertAlmostEqual(result["gap"]["mean"], 184.9, delta=3 * result["gap"]["se"])


if __name__ == "__main__":
    unittest.main()
