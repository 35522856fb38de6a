"""Saved matches, while people edit, protect and damage them."""

import os
import subprocess
import unittest

from program import GONGZHU, PATIENCE, SOURCE
from terminal import TerminalTest, wait_until

DECK = [suit + rank for suit in "SHDC" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
ANY_GAME = "\n".join(DECK * 14) + "\n"  # sooner or later, each question gets a legal answer
PLAYERS = ("--opponents", "MrIf", "--partner", "MrIf")
NEW = ("play", "--plain", *PLAYERS, "--seed", "1", "--deals", "1")
RESUME = ("play", "--plain", "--resume")


class SavingTest(TerminalTest):
    def edit_by_renaming(self, path):
        text = path.read_text() + "# mine\n"
        self.write("edited", text).replace(path)
        return text

    def test_an_edit_during_the_plain_game_keeps_both_and_says_so(self):
        path = self.home / "m.gongzhu"
        with subprocess.Popen(
            [GONGZHU, *NEW, "--record", path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=self.env,
        ) as game:
            wait_until(lambda: path.exists() and path.stat().st_size, lambda: "nothing is saved")
            edited = self.edit_by_renaming(path)
            output, _ = game.communicate(ANY_GAME, PATIENCE)
        self.assertEqual(path.read_text(), edited)
        self.assertTrue(self.json_lines("replay", "m-2.gongzhu")[0]["complete"])
        told = output.index("both are kept. Now saving to m-2.gongzhu")
        self.assertLess(told, output.index("Match totals"))

    def test_an_edit_during_play_at_the_table_is_told_there(self):
        terminal = self.start("play", *PLAYERS, "--seed", 1, "--record", "m.gongzhu")
        terminal.settled("Your lead")
        edited = self.edit_by_renaming(self.home / "m.gongzhu")
        terminal.enter_until("both are kept. Now saving to m-2.gongzhu")
        self.assertEqual((self.home / "m.gongzhu").read_text(), edited)

    def test_a_damaged_newest_match_is_not_passed_over(self):
        self.gongzhu(*NEW)
        (older,) = self.records()
        newer = self.write(self.library / "newer.gongzhu", older.read_text() + "0: SX\n")
        os.utime(older, (1000, 1000))
        refusal = self.gongzhu(*RESUME, status=1).stderr
        self.assertRegex(refusal, f"{newer}:.*SX.*--resume --record {older}")
        self.gongzhu(*RESUME, "--record", older)
        self.assertIn(str(older), self.gongzhu(*RESUME).stdout)

    def test_a_persons_match_is_not_overwritten(self):
        self.gongzhu(*NEW, "--record", "m")
        path = self.home / "m"
        text = path.read_text()
        match = ("match", "MrIf", "MrIf", "--deals", 1, "--record")
        self.assertIn("not overwritten", self.gongzhu(*match, "m", status=1).stderr)
        path.chmod(0o444)
        refusal = self.gongzhu(*RESUME, "--record", "m", stdin=ANY_GAME, status=1).stderr
        self.assertIn("read-only", refusal)
        self.assertEqual([len(hand) for hand in self.json_lines("replay", "m")[0]["hands"]], [13] * 4)
        self.assertEqual(path.read_text(), text)
        for _ in range(2):
            self.gongzhu(*match, "list")

    def test_version_2_opens_whole_and_goes_on(self):
        text = (SOURCE / "tests/fixtures/record-2.gongzhu").read_text()
        path = self.write("m", text)
        first, second = self.json_lines("replay", "m")
        self.assertEqual(self.gongzhu("replay", "m").stderr, "")
        self.assertEqual(first["exposed"], ["SQ+", "HA", "DJ", "C10"])
        self.assertEqual(first["stand_ins"], {"cards": ["SJ", "S10"], "exposing": [0]})
        self.assertEqual(first["scores"], [80, 0, -400, -220])
        self.assertEqual((second["exposed"], second["plays"]), (["DJ+"], []))
        self.gongzhu(*RESUME, "--record", "m")
        self.assertEqual(path.read_text(), text.replace("record 2", "record 3").replace("#+ ", ""))

    def test_the_default_partner_does_not_hand_over_all_hearts(self):
        (settings,) = self.json_lines("config", "--config", "/dev/null")
        self.assertEqual(settings["opponents"], ["MrGreed", "MrGreed"])
        position = (
            "play first=0 hand=S2,S3,S4,S5,HJ,D2,D3,D4,D5,D6 "
            "played=HA,H2,H3,H4,HK,H5,H6,H7,HQ,H8,H9,H10,CA,C2,C3\n"
        )
        for seed in range(5):
            answer = self.gongzhu("engine", settings["partner"], "--seed", seed, stdin=position)
            self.assertRegex(answer.stdout, r"card [SD]\d")


if __name__ == "__main__":
    unittest.main()
