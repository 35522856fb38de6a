"""Networks and checkpoints that earlier releases stored.

Release 1.1 made fixtures/1.1/network by make_network() of fixtures/1.0/make.py.
"""

import lzma
import struct
import subprocess
import unittest

from program import BUILD, PATIENCE, SOURCE, ProgramTest

FIXTURES = SOURCE / "tests/fixtures"
BARE = "scenarios=0"
SCORES_IN_1_1 = [[-200, -10, -80, -10], [-10, -100, 90, -360], [0, -150, -80, 60], [-200, 0, 40, -20]]
VERSION_AT = len("GONGZHU-NET\n")
WEIGHTS_AT = VERSION_AT + 4 + 3 * 9 * 4  # version 3 has two numbers more before them
CHECKSUM_SIZE = 8

needs_trainer = unittest.skipUnless((BUILD / "gongzhu-train").exists(), "needs the trainer")


def unpacked_weights(network):
    """Those of a file of version 3, in two bytes each as version 2 has them."""
    large_count = int.from_bytes(network[WEIGHTS_AT + 4 : WEIGHTS_AT + 8], "little")
    large_at = len(network) - CHECKSUM_SIZE - 2 * large_count
    large = struct.iter_unpack("<h", network[large_at:-CHECKSUM_SIZE])
    small = struct.iter_unpack("b", network[WEIGHTS_AT + 8 : large_at])
    return b"".join(struct.pack("<h", *(next(large) if byte == (-128,) else byte)) for byte in small)


class StoredNetworksTest(ProgramTest):
    def unpack(self, folder, name):
        content = lzma.decompress((FIXTURES / folder / f"{name}.xz").read_bytes())
        self.write(name, content)
        return content

    def scores(self, parameters, record):
        player = f"MrZeroTree:net=tiny.net,{parameters}"
        self.gongzhu("match", player, player, "--deals=2", "--seed=8", f"--record={record}")
        return [game["scores"] for game in self.json_lines("replay", record)]

    def resume(self, games):
        """A run that is past its length writes its network again, and learns nothing."""
        command = [BUILD / "gongzhu-train", "--out=tiny.net", "--resume", "--exam=2", "--threads=1"]
        options = dict(cwd=self.home, env=self.env, capture_output=True, timeout=PATIENCE)
        result = subprocess.run([*command, f"--games={games}"], **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return (self.home / "tiny.net").read_bytes()

    def test_a_network_of_1_1_plays_the_same_cards(self):
        self.unpack("1.1/network", "tiny.net")
        self.assertEqual(self.scores(BARE, "bare"), SCORES_IN_1_1)

    @needs_trainer
    def test_a_checkpoint_of_1_1_holds_that_network_and_trains_on(self):
        network = self.unpack("1.1/network", "tiny.net")
        (self.home / "tiny.net").unlink()
        self.unpack("1.1/network", "tiny.net.checkpoint")
        converted = self.resume(1)
        self.assertEqual(unpacked_weights(converted), network[WEIGHTS_AT:-CHECKSUM_SIZE])
        self.assertNotEqual(self.resume(96), converted)

    @needs_trainer
    def test_a_network_of_1_0_searches_as_its_conversion_does(self):
        self.assertEqual(self.unpack("1.0", "tiny.net")[VERSION_AT], 1)
        searched = self.scores("scenarios=16", "old")
        self.assertNotEqual(searched, self.scores(BARE, "bare"))
        self.unpack("1.0", "tiny.net.checkpoint")
        self.assertEqual(self.resume(1)[VERSION_AT], 3)
        self.assertEqual(self.scores("scenarios=16", "converted"), searched)


if __name__ == "__main__":
    unittest.main()
