"""What release 1.0 stored opens whole, and gives what 1.0 printed of it. New keys may be added."""

import json
import lzma
import shutil
import subprocess
import unittest

from program import BUILD, PATIENCE, SOURCE, ProgramTest

STORED = SOURCE / "tests/fixtures/1.0"
EXPECTED = json.loads((STORED / "expected.json").read_text())
UNFINISHED = ["aided", "before-exposing", "listed", "taken-over", "two-people"]


def known_part(actual, expected):
    """`actual` without the keys that `expected` lacks."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return {key: known_part(actual.get(key), value) for key, value in expected.items()}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return list(map(known_part, actual, expected))
    return actual


class ReleaseTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for path in STORED.rglob("*.*"):
            content, name = path.read_bytes(), path.relative_to(STORED)
            if path.suffix == ".xz":
                content, name = lzma.decompress(content), name.stem
            self.write(name, content)

    def assert_as_in_1_0(self, command, expected=None):
        expected = expected or EXPECTED[command]
        result = self.gongzhu(*command.split(), "--json")
        self.assertEqual(result.stderr, "")
        actual = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual(known_part(actual, expected), expected)

    def assert_all_as_in_1_0(self, start, count):
        commands = [command for command in EXPECTED if command.startswith(start)]
        self.assertEqual(len(commands), count)
        for command in commands:
            with self.subTest(command):
                self.assert_as_in_1_0(command)

    def test_records_of_every_kind(self):
        self.assert_all_as_in_1_0("replay library/", 8)

    def test_seeds_give_the_same_deals(self):
        self.assert_all_as_in_1_0("deal", 5)
        dealt = self.gongzhu("deal", "--deals", 3, "--seed", 5).stdout
        self.assertEqual(dealt, (STORED / "club.hands").read_text())

    def test_unfinished_matches_resume(self):
        for name in UNFINISHED:
            with self.subTest(name):
                path = f"library/{name}.gongzhu"
                self.gongzhu("play", "--plain", "--resume", "--record", path)
                for before, after in zip(EXPECTED[f"replay {path}"], self.json_lines("replay", path)):
                    self.assertEqual(after["plays"][: len(before["plays"])], before["plays"])
                    for key in "hands", "aids", "rules", "players":
                        self.assertEqual(after[key], before[key])

    def test_a_full_configuration(self):
        shutil.copyfile(STORED.parent / "gongzhurc-1", self.home / ".gongzhurc")
        (expected,) = EXPECTED["config"]
        # The strengths are the program's, not the file's.
        own = {name: spec for name, spec in expected["profiles"].items() if not name.isdigit()}
        self.assert_as_in_1_0("config", [dict(expected, profiles=own)])

    def test_shards_merge(self):
        command = "merge shard-1.json shard-2.json"
        (expected,) = EXPECTED[command]
        sums = {key: value for key, value in expected["merge"].items() if key not in ("format", "version")}
        self.assert_as_in_1_0(command, [dict(expected, merge=sums)])

    def assert_network_plays_as_in_1_0(self):
        player = "MrZeroTree:scenarios=0,net=tiny.net"
        self.gongzhu("match", player, player, "--deals=2", "--seed=8", "--record=tiny.gongzhu")
        self.assert_as_in_1_0("replay tiny.gongzhu")

    def test_a_network_plays_the_same_cards(self):
        self.assert_network_plays_as_in_1_0()

    def resume_training(self, games):
        command = [BUILD / "gongzhu-train", "--out=tiny.net", "--resume", "--exam=2", "--threads=1"]
        options = dict(cwd=self.home, env=self.env, capture_output=True, timeout=PATIENCE)
        result = subprocess.run([*command, f"--games={games}"], **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return int((self.home / "tiny.net.csv").read_text().splitlines()[-1].split(",")[1])

    @unittest.skipUnless((BUILD / "gongzhu-train").exists(), "needs the trainer")
    def test_a_checkpoint_holds_that_network_and_trains_on(self):
        (self.home / "tiny.net").unlink()
        self.assertEqual(self.resume_training(1), 64)
        self.assert_network_plays_as_in_1_0()
        self.assertGreater(self.resume_training(96), 64)


if __name__ == "__main__":
    unittest.main()
