"""gongzhu bench: its signature, on both of the processor's paths."""

import os
import unittest

from program import ProgramTest

# Each match's signature with --quick and without. They are release 1.0's, and change only with
# play: never in a speed-up or a rearrangement. MrZeroTree's also follows the shipped network.
PINNED = [
    ("MrRandom", "6bf3490b1b086d4b", "7f96cf2d8b57ff3d"),
    ("MrIf", "f791ee5d2f9d184a", "313ae44c64fa242d"),
    ("MrGreed", "0ff84af04a079b16", "f6672b7fdd082e78"),
    ("MrRandTree", "fcc79815290ace3d", "9f4f770e2cfebab1"),
    ("MrRandTree", "1100130bbfe28db5", "a8586abc4e831b28"),
    ("MrZeroTree:scenarios=0", "d367028baac5e92f", "83487d2bbe4715bd"),
    ("the whole", "ebb7d83907200175", "f473cb53166cfbed"),
]

# The same for the rows by shape, which are no part of the whole.
SHAPES = [
    ("standard", "92ad24fd3bc1fd08", "d7afc3aa22ce7486"),
    ("seats=3", "dea4c4853e85896b", "31c835df4c6d0a08"),
    ("seats=5", "aadd46f27c952ad2", "4c0b3c4fb9df4b2f"),
    ("decks=2", "716c9f82a8eaebc0", "d7db5945caba4aae"),
]

# The CI runs the whole work once, in its optimised build.
FULL = "GONGZHU_FULL_BENCH" in os.environ


def signatures(result):
    rows = [(match["players"][0], match["signature"]) for match in result["matches"]]
    shapes = [(shape["rules"], shape["signature"]) for shape in result["shapes"]]
    return [*rows, ("the whole", result["signature"]), *shapes]


class Bench(ProgramTest):
    def check_pinned(self):
        (result,) = self.json_lines("bench", *([] if FULL else ["--quick"]))
        expected = [(name, full if FULL else quick) for name, quick, full in PINNED + SHAPES]
        self.assertEqual(signatures(result), expected)
        return result["cpu"]

    def test_the_best_path_plays_as_pinned(self):
        self.env.pop("GONGZHU_CPU", None)
        self.check_pinned()

    def test_the_portable_path_plays_as_pinned(self):
        self.env["GONGZHU_CPU"] = "portable"
        self.assertEqual(self.check_pinned(), "portable")

    def test_text_has_the_signatures_whatever_the_configuration(self):
        self.write(".gongzhurc", 'rules = { preset = "mainland"; };\n')
        text = self.gongzhu("bench", "--quick").stdout
        self.assertEqual(text.splitlines()[-1], f"Signature: {PINNED[-1][1]}")
        for _, signature, _ in PINNED + SHAPES:
            self.assertIn(signature, text)


if __name__ == "__main__":
    unittest.main()
