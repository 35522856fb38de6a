"""`gongzhu replay` on records and arena records as people save, type and damage them."""

import fcntl
import json
import re
import unittest

from program import SOURCE, ProgramTest

FIXTURES = SOURCE / "tests/fixtures"
CARD = re.compile(r"\b([SHDC])(10|[2-9JQKA])\b")
SYMBOLS = dict(zip("SHDC", "♠♥♦♣"))


def variants(text):
    """The same file as it might be saved or typed."""
    yield "byte-order mark", "\ufeff" + text
    yield "CRLF", text.replace("\n", "\r\n")
    yield "CR", text.replace("\n", "\r")
    yield "UTF-16", text.replace("\n", "\r\n").encode("utf-16")
    yield "UTF-16BE", ("\ufeff" + text).encode("utf-16-be")
    yield "lower case", text.lower()
    yield "upper case", text.upper()
    yield "rank first", CARD.sub(r"\2\1", text)
    yield "T for ten", CARD.sub(lambda card: card[1] + card[2].replace("10", "t"), text)
    yield "symbols", CARD.sub(lambda card: card[2] + SYMBOLS[card[1]], text)
    for separator in (",", "，", ";", "；", "\t", " ", "\u3000", " , "):
        yield repr(separator), re.sub(",? +", separator, text)
    yield "full-width colon", text.replace(":", "：")
    yield "GBK in a comment", ("# 星期五\n" + text).encode("gbk")
    yield "trailing commas", text.replace("\n", ",\n")
    yield "blank lines", text.replace("\n", "\n\n")
    yield "no blank lines", text.replace("\n\n", "\n")
    yield "title", "Friday's games, as played\n2 January 2026\n\n" + text
    yield "no final newline", text.rstrip()


class ReplayTest(ProgramTest):
    def games(self, content, status=0):
        """What the file says of each game, and the messages."""
        self.write("f", content)
        result = self.gongzhu("replay", "--json", "f", status=status)
        keys = ("game", "first", "plays", "scores", "complete", "exposed", "rules")
        games = map(json.loads, result.stdout.splitlines())
        return [{key: game[key] for key in keys} for game in games], result.stderr

    def test_no_encoding_is_guessed(self):
        text = "0，S10，SA，SQ，SJ\n"
        for encoding, cause in (
            ("gbk", "is not UTF-8"),
            ("big5", "is not UTF-8"),
            ("utf-16-le", "without a byte-order mark"),
            ("utf-16-be", "without a byte-order mark"),
        ):
            games, messages = self.games(text.encode(encoding), status=1)
            self.assertEqual(games, [])
            self.assertRegex(messages, f"f:1: .*{cause}; save the file as UTF-8")

    def check_variants(self, name):
        text = (FIXTURES / name).read_text()
        clean = self.games(text)
        self.assertEqual(clean[1], "")
        for change, content in variants(text):
            with self.subTest(change):
                self.assertEqual(self.games(content), clean)


class RecordTest(ReplayTest):
    def test_every_way_of_saving_gives_the_same(self):
        self.check_variants("record-1.gongzhu")

    def test_version_1_always_opens_under_its_own_rules(self):
        self.write(".gongzhurc", 'rules = { preset = "traditional"; };')
        first, second = self.json_lines("replay", FIXTURES / "record-1.gongzhu")
        self.assertEqual(first["rules"], "taiwan,target=500")
        self.assertEqual(first["scores"], [0, -500, 0, -175])
        self.assertEqual(first["players"], ["Ada", "shark", "MrIf", "exec:./bot"])
        self.assertEqual((second["complete"], len(second["plays"])), (False, 6))
        self.assertEqual(second["aids"], ["hint", "undo"])

    def test_print_reads_standard_input(self):
        text = (FIXTURES / "record-1.gongzhu").read_text().replace("Ada", "\x1b]0;x\x07\x9b")
        output = self.gongzhu("replay", "--print", "-", stdin=text).stdout
        self.assertIn("Seat 0: ?]0;x??\n", output)
        self.assertIn("Unfinished after 6 of the 52 cards", output)

    def test_the_library_is_listed(self):
        self.assertEqual(self.json_lines("replay"), [])
        path = self.write(self.library / "a.gongzhu", (FIXTURES / "record-1.gongzhu").read_text())
        (saved,) = self.json_lines("replay")
        self.assertEqual((saved["file"], saved["state"]), (str(path), "unfinished"))
        self.assertIn("2 games, unfinished", self.gongzhu("replay", "--print").stdout)

    def test_a_lost_game_line_costs_no_game(self):
        text = (FIXTURES / "record-1.gongzhu").read_text()
        for heading, line in (("game 1\n", 14), ("game 2\n", 36)):
            games, errors = self.games(text.replace(heading, ""))
            self.assertEqual(games, self.games(text)[0])
            self.assertEqual(errors, f'f:{line}: warning: expected "game N"\n')

    def test_a_lost_deal_is_not_made_up(self):
        text = (FIXTURES / "record-1.gongzhu").read_text()
        games, errors = self.games(text[: text.index("deal 3:")], status=1)
        self.assertEqual(games, self.games(text)[0])
        self.assertEqual(errors, "f:6: expected a deal for each of the 3 games, but there are 2\n")

    def test_resuming_says_what_is_in_the_way(self):
        def refusal():
            return self.gongzhu("play", "--plain", "--resume", status=1).stderr

        self.assertIn("no unfinished match", refusal())
        text = (FIXTURES / "record-1.gongzhu").read_text()
        path = self.write(self.library / "a.gongzhu", text.replace("0: S7 S8", "0: S7 S7"))
        self.assertIn(f"{path}:45: S7 is played twice", refusal())
        with self.write(path, text).open() as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            self.assertEqual(refusal(), f"{path}: this match is being played already\n")

    def test_what_is_no_record_is_refused(self):
        self.assertIn("hands file", self.games(self.gongzhu("deal", "--deals=1").stdout, 1)[1])
        self.assertIn("f:1001:", self.games("words\n" * 2000, 1)[1])
        self.assertIn("binary", self.games(b"\x7fELF\0\0", 1)[1])
        self.assertIn("none: cannot read", self.gongzhu("replay", "--print", "none", status=1).stderr)
        with open(self.home / "huge", "wb") as sparse:
            sparse.truncate(2**30 + 1)
        self.assertIn("limit", self.gongzhu("replay", "--print", "huge", status=1).stderr)


class ArenaRecordTest(ReplayTest):
    """The fixture has three games: lines 1-14, 16-29 and 31-44."""

    def setUp(self):
        super().setUp()
        self.lines = (FIXTURES / "arena.txt").read_text().splitlines(keepends=True)
        self.clean = self.games("".join(self.lines))[0]

    def with_line(self, number, text):
        return "".join(self.lines[: number - 1] + [text] + self.lines[number:])

    def assert_second_game_is_wrong(self, content, message):
        games, errors = self.games(content, status=1)
        self.assertEqual(games, [self.clean[0], self.clean[2]])
        self.assertRegex(errors, f"^f:{message}.*\n$")

    def test_every_way_of_saving_gives_the_same(self):
        self.check_variants("arena.txt")

    def test_wrong_games_are_told_and_the_others_stay(self):
        leader, *cards = self.lines[16].strip().split(", ")
        used = self.lines[15].split(", ")[1]
        cases = [
            ([leader, *cards[:3], used], f"17: {used} is played twice"),
            ([str((int(leader) + 1) % 4), *cards], "17: wrong leader"),
            ([leader, *cards[:3]], "17: short trick"),
            ([leader, *cards[:3], "S1"], "17: expected a card"),
            ([leader, *cards, used], "17: expected 4 plays"),
            (["4", *cards], "17: .*seat from 0 to 3"),
            (cards, "17: a trick starts with its leader"),
        ]
        for words, message in cases:
            with self.subTest(message):
                self.assert_second_game_is_wrong(self.with_line(17, ", ".join(words) + "\n"), message)
        self.assert_second_game_is_wrong(self.with_line(28, ""), "28: expected 13 tricks")
        self.assert_second_game_is_wrong(self.with_line(16, self.lines[15] * 2), "17: .* twice")
        self.assert_second_game_is_wrong(self.with_line(28, self.lines[27] * 2), "29: the game is over")

    def test_a_revoke_is_told_where_it_is_made(self):
        games, errors = self.games("0 SA H2 S3 S4\n0 SK S2 S5 S6\n", status=1)
        self.assertEqual(games, [])
        self.assertRegex(errors, "^f:1: seat 1 revokes")

    def test_a_different_result_is_a_warning(self):
        games, errors = self.games(self.with_line(14, "result: 1, 2, 3, −4\n"))
        self.assertEqual(games, self.clean)
        self.assertRegex(errors, "^f:14: warning: the stated result is 1, 2, 3, -4, but")

    def test_only_the_flag_changes_the_rules(self):
        self.write(".gongzhurc", 'rules = { hearts = "pips"; };')
        self.assertEqual(self.games("".join(self.lines)), (self.clean, ""))
        games = self.json_lines("replay", "--rules", "taiwan", "f")
        self.assertEqual([game["plays"] for game in games], [game["plays"] for game in self.clean])
        self.assertNotEqual(
            [game["scores"] for game in games], [game["scores"] for game in self.clean]
        )

    def test_a_result_without_its_game_is_no_title(self):
        games, errors = self.games("".join(self.lines[13:]), status=1)
        self.assertEqual(len(games), 2)
        self.assertRegex(errors, "^f:1: expected 13 tricks")

    def test_results_may_be_missing(self):
        tricks = [line for line in self.lines if line[0].isdigit()]
        self.assertEqual(self.games("".join(tricks * 2))[0][:3], self.clean)

    def test_a_game_cut_off_is_shown_as_far_as_it_goes(self):
        leader, first, second, *_ = self.lines[20].split(", ")
        games, errors = self.games("".join(self.lines[:20]) + f"{leader}, {first}, {second[0]}")
        self.assertEqual(games[1]["plays"], self.clean[1]["plays"][:21])
        self.assertFalse(games[1]["complete"])
        self.assertRegex(errors, "^f:21: warning: the game is cut off")

    def test_a_game_cut_off_does_not_spoil_the_next(self):
        for gap in ([], ["\n"]):
            games, _ = self.games("".join(self.lines[:20] + gap + self.lines[30:]))
            self.assertEqual([len(game["plays"]) for game in games], [52, 20, 52])

    def test_stray_words_are_not_skipped_in_silence(self):
        games, errors = self.games(self.with_line(15, "then \x1b[31mwe ate\n"))
        self.assertEqual(games, self.clean)
        self.assertRegex(errors, r'^f:15: warning: skipped "then \?\[31mwe ate"')


if __name__ == "__main__":
    unittest.main()
