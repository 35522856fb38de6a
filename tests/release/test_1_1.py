"""What release 1.1 stored opens whole, and gives what 1.1 printed of it. New keys may be added."""

import json
import shutil
import unittest

from program import SOURCE, ProgramTest
from test_1_0 import known_part

STORED = SOURCE / "tests/fixtures/1.1"
EXPECTED = json.loads((STORED / "expected.json").read_text())


class ReleaseTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for path in (STORED / "data").iterdir():
            self.write(self.library / path.name, path.read_bytes())
        for name in "evening.pad", "shard-1.json", "shard-2.json":
            shutil.copyfile(STORED / name, self.home / name)
        shutil.copyfile(STORED / "gongzhurc", self.home / ".gongzhurc")

    def assert_as_in_1_1(self, command, expected=None):
        expected = expected or EXPECTED[command]
        result = self.gongzhu(*command.split(), "--json")
        self.assertEqual(result.stderr, "")
        actual = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual(known_part(actual, expected), expected)

    def test_records_with_stand_ins_and_sales(self):
        for name in "friends", "sold":
            self.assert_as_in_1_1(f"replay .local/share/gongzhu/{name}.gongzhu")

    def test_a_pad_whose_names_look_alike(self):
        self.assert_as_in_1_1("pad evening.pad")

    def test_the_challenges(self):
        self.assert_as_in_1_1("daily --date 2026-03-14")
        self.assert_as_in_1_1("ladder")

    def test_the_puzzle_book(self):
        for record in self.library.glob("*.gongzhu"):  # today's coach would find other mistakes
            record.unlink()
        self.assert_as_in_1_1("puzzles --mine")
        rating = EXPECTED["standing"][0].split(":")[0]
        self.assertIn(rating, self.gongzhu("puzzles", "--plain", stdin="quit\n").stdout)

    def test_the_rule_sets(self):
        listed = {each["name"]: each["rules"] for each in self.json_lines("rules", "--list")}
        self.assertEqual(len(EXPECTED["rules --list"]), 8)
        for each in EXPECTED["rules --list"]:
            self.assertEqual(listed[each["name"]], each["rules"])

    def test_the_configuration(self):
        (expected,) = EXPECTED["config"]
        # The strengths are the program's, not the file's.
        own = {name: spec for name, spec in expected["profiles"].items() if not name.isdigit()}
        self.assert_as_in_1_1("config", [dict(expected, profiles=own)])

    def test_shards_merge(self):
        command = "merge shard-1.json shard-2.json"
        (expected,) = EXPECTED[command]
        sums = {key: value for key, value in expected["merge"].items() if key not in ("format", "version")}
        self.assert_as_in_1_1(command, [dict(expected, merge=sums)])


if __name__ == "__main__":
    unittest.main()
