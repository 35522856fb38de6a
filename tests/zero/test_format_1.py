"""A network of format 1 searches and exposes as it did in release 1.0, which gave these scores."""

import lzma
import unittest

from program import SOURCE, ProgramTest

DEFAULTS = "MrZeroTree:net=tiny.net"
SLIPPING = f"{DEFAULTS},scenarios=12,weigh=0,depth=0,temperature=500,slip=110"
SCORES = {
    "standard": [[-80, -100, 0, -40], [200, -160, -140, 0]],
    "mainland": [[-140, -10, 0, 200], [800, -100, -20, -280], [0, -60, -130, 60], [0, 0, -140, -320]],
}


class Format1Test(ProgramTest):
    def test_it_plays_the_same_cards(self):
        packed = (SOURCE / "tests/fixtures/1.0/tiny.net.xz").read_bytes()
        (self.home / "tiny.net").write_bytes(lzma.decompress(packed))
        for rules, scores in SCORES.items():
            options = ["--deals", 1, "--seed", 3, "--rules", rules, "--record", rules]
            self.json_lines("match", DEFAULTS, SLIPPING, *options)
            self.assertEqual([game["scores"] for game in self.json_lines("replay", rules)], scores)


if __name__ == "__main__":
    unittest.main()
