"""The score pad's file: version 1 stays readable, however it was saved or mended."""

import json
import unittest

from program import SOURCE, ProgramTest

PAD = (SOURCE / "tests/fixtures/pad-1.pad").read_text(encoding="utf-8")


class PadFileTest(ProgramTest):
    def read(self, content):
        return self.json_lines("pad", self.write("pad", content))[0]

    def test_version_1_opens_whole(self):
        pad = self.read(PAD)
        self.assertEqual(pad["names"], ["Ann", "小明", "Cy #3: Jr.", "Di"])
        self.assertEqual([game["scores"] for game in pad["games"]], [[-810, 400, 0, -190], [50, 0, 300, 100]])
        self.assertEqual((pad["totals"], pad["next_leader"]), ([-760, 400, 300, -90], "Ann"))

    def test_version_1_is_written_again_as_version_2(self):
        path = self.write("pad", PAD)
        self.gongzhu("pad", path, stdin="delete\n\nx\n\n全红 p\n")
        self.assertEqual(path.read_text(encoding="utf-8"), PAD.replace("pad 1", "pad 2"))

    def test_five_players_with_numbers_and_a_forgotten_game(self):
        typed = "carry\n-300 0 20 0 0\n-200\n\n50\n\n-150\npenalty\n0 -100 0 0 0\ninsert 2\n\np\ny\n\n\n"
        self.gongzhu("pad", "five", "--names", "A,B,C,D,E", "--rules", "mainland", stdin=typed)
        pad = json.loads(self.gongzhu("pad", "five", "--json").stdout)
        self.assertEqual(pad["rules"], "mainland,seats=5")
        self.assertEqual([game["kind"] for game in pad["games"]], ["carried", "cards", "points", "penalty"])
        self.assertEqual(pad["totals"], [-600, 0, 70, 0, 250])

    def test_two_decks_ask_who_took_the_first_pig(self):
        self.gongzhu("pad", "two", "--names", "A,B,C,D", "--rules", "mainland,decks=2", stdin="对猪\np\npyy\nxx\nB\n")
        pad = json.loads(self.gongzhu("pad", "two", "--json").stdout)
        self.assertEqual((pad["totals"], pad["next_leader"]), ([-400, -200, 100, 400], "B"))
        self.assertEqual(pad["games"][0]["exposed"], ["SQ", "SQ"])

    def test_as_people_save_and_type_it(self):
        clean = self.read(PAD)
        typed = PAD.replace("took 1: SQ H5", "  TOOK １：猪，5  # ouch").replace("1: Ann", "1：　Ann ")
        for content in [
            "\ufeff" + PAD.replace("\n", "\r\n"),
            PAD.encode("utf-16"),
            "# New Year's Eve: at home\n\n" + PAD.rstrip(),
            typed.replace("game 2", "game 7"),
        ]:
            self.assertEqual(self.read(content), clean)

    def test_another_encoding_is_named_as_the_cause(self):
        self.write("pad", PAD.replace("took 1: SQ", "took 1: 猪").encode("gbk"))
        self.assertIn("pad:13: this line is not UTF-8", self.gongzhu("pad", "pad", status=1).stderr)

    def test_names_differ_to_the_eye_but_stored_ones_still_open(self):
        for names, expected in [
            ("Ann,Ａnn,Cy,Di", "two players are called Ａnn"),
            ("Ann,Bo,C y,cy", "two players are called cy"),
            ("Ann,\u200d,Cy,Di", "player 2 has no name"),
        ]:
            self.assertIn(expected, self.gongzhu("pad", "--plain", "--names", names, status=2).stderr)
        alike = PAD.replace("2: Bo", "2: Ａnn").replace("3: Cy", "3: \u200d")
        read = repr(self.read(alike)).replace("Ａnn", "Bo").replace("\\u200d", "Cy")
        self.assertEqual(read, repr(self.read(PAD)))

    def test_a_fault_is_named_with_its_line_and_the_file_is_left_alone(self):
        game = "\ngame 3\ntook 1: pyx allhearts\n"
        for content, expected in [
            ("gongzhu record 1\n", ":1: this is not a score pad"),
            (PAD.replace("pad 1", "pad 3"), ":1: a pad of version 3 needs a newer gongzhu"),
            (PAD + PAD[PAD.index("game 2") :], ":21: game 2 is there twice"),
            (PAD + "GAME：１\ntook 1: pyx allhearts\n", ":21: game 1 is there twice"),
            (PAD.replace("game 1\n", "game 1 "), ':10: expected a new line before "exposed"'),
            (PAD.replace("12-31", "31-12"), ":2: expected a date"),
            (PAD.replace("player 4: Di\n", ""), ":9: player 4 has no name"),
            (PAD.replace("player 4", "player 5"), ":7: there is no player 5 at a table of 4"),
            (PAD.replace("player 4", "player 6"), ":7: expected a player's number"),
            (PAD + "points 2: 50\n", ":17: a game is given in cards or in points"),
            (PAD.replace("took 1: SQ", "took 1 SQ"), ':13: expected a colon before "SQ"'),
            (PAD.replace("SQ H5", "SQ"), ":10: nobody took H5"),
            (PAD.replace("SQ H5", "SQ H5 H6"), ":10: H6 is there twice"),
            (PAD.replace("SQ H5", "SQ S5"), ":13: S5 is not a scoring card"),
            (PAD.replace("SQ+ DJ", "DJ"), ":10: the pig is its taker's own"),
            (PAD.replace(",selling=true", ""), ":10: SQ+ is sold face up"),
            (PAD + "took 4: DJ\n", ':21: "took" is given twice'),
            (PAD + "first: 1\n", ':21: "first" belongs above the first game'),
            (PAD + "".join(game.replace("3", str(n)) for n in range(3, 3 + 299)), ":916: a pad holds at most 300 games"),
        ]:
            with self.subTest(expected):
                path = self.write("pad", content)
                self.assertIn("pad" + expected, self.gongzhu("pad", "pad", status=1).stderr)
                self.assertEqual(path.read_text(encoding="utf-8"), content)


if __name__ == "__main__":
    unittest.main()
