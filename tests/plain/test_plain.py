"""gongzhu play --plain, through pipes."""

import re
import unittest

import pig
from program import SOURCE, ProgramTest

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
DECK = [suit + rank for suit in "SHDC" for rank in RANKS]
ANY_GAME = "\n".join(DECK * 14) + "\n"  # sooner or later, each question gets a legal answer

# Seat 0 has the lower cards of each suit, with the pig, the sheep and the ace of clubs.
HANDS = [
    "S2 S3 SQ H2 H3 H4 D2 D3 DJ C2 C3 C4 CA",
    "S4 S5 S6 S7 H5 H6 H7 D4 D5 D6 C5 C6 C7",
    "S8 S9 S10 H8 H9 H10 HJ D7 D8 D9 C8 C9 C10",
    "SJ SK SA HQ HK HA D10 DQ DK DA CJ CQ CK",
]


class PlainTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.env["TERM"] = "dumb"
        self.write("hands", 2 * f"No.0000: {' '.join(HANDS).split()}\n")

    def play(self, *lines, more=(), **options):
        players = ("--opponents", "MrIf", "--partner", "MrIf")
        start = ("play", "--plain", *players, "--hands", "hands", "--record", "game", "--seed", 1)
        return self.gongzhu(*start, *more, stdin="\n".join(lines), **options).stdout

    def games(self):
        return self.json_lines("replay", "game")

    def test_whole_match_in_plain_ascii_words(self):
        output = self.play(ANY_GAME, ANY_GAME)
        games = self.games()
        self.assertEqual([game["complete"] for game in games], [True, True])
        self.assertRegex(output, r"\A[ -~\n]*\Z")
        self.assertEqual(len(re.findall(r" (?:lead|play)s? the \w+ of \w+\.", output)), 104)
        told = re.findall(r"^(?:You|East|North|West): ([-+]?\d+),", output, re.MULTILINE)
        self.assertEqual(list(map(int, told)), games[0]["scores"] + games[1]["scores"])
        ours = sum(game["scores"][0] + game["scores"][2] for game in games)
        self.assertIn(f"Match totals: We {ours:+d},".replace("+0", "0"), output)
        self.assertRegex(output, "win the match|a draw")

    def test_cards_in_any_words(self):
        for typed, card in [
            ("Qs\r", "SQ"),
            (" Queen of Spades ", "SQ"),
            ("sheep", "DJ"),
            ("ace", "CA"),
            ("♥ 3", "H3"),
        ]:
            with self.subTest(typed):
                self.play(typed)
                self.assertEqual(self.games()[0]["plays"][0], card)
                (self.home / "game").unlink()

    def test_refusals_say_why_and_play_nothing(self):
        output = self.play("SA", "2", "\033[2Jx", "q", "", "x" * 5000, "finish", "undo", "redo")
        for words in (
            "ace of spades is not in your hand",
            "Name the suit too: spades 2; hearts 2; diamonds 2; clubs 2.",
            '"?[2Jx" is neither a card nor a command',
            "queen or quit",
            "You may play: spades queen, 3, 2;",
            "Scoring cards are still to be taken",
            "nothing to take back",
            "nothing to redo",
        ):
            self.assertIn(words, output)
        self.assertEqual(self.games()[0]["plays"], [])

    def test_a_game_that_is_over_cannot_be_finished(self):
        self.write("game", pig.BEFORE_THE_LAST_CARD)
        resume = ("play", "--plain", "--record", "game", "--resume")
        output = self.gongzhu(*resume, stdin="finish\nfinish\n").stdout
        self.assertEqual(output.count("Scores of game 1"), 1)
        self.assertRegex(output, "(?s)Press Enter for the next game.*The game is over")

    def test_every_command_in_the_help_answers(self):
        names = re.findall(r"^([a-z]+): ", self.play("?"), re.MULTILINE)
        self.assertIn("undo", names)
        output = self.gongzhu(
            "play", "--plain", "--record", "game", "--resume", stdin="\n".join(["S2", *names])
        ).stdout
        self.assertNotIn("neither", output)
        self.assertIn("Trick 1: You, 2 of spades; East, 7 of spades;", output)
        self.assertRegex(output, "Still out: spades (ace|king)")

    def test_undo_and_redo(self):
        self.play("S2", "undo", "H2", "quit", "D2")
        plays = self.games()[0]["plays"]
        self.assertEqual(plays[0], "H2")
        self.assertNotIn("D2", plays)
        self.gongzhu("play", "--plain", "--record", "game", "--resume", stdin="undo\nredo\n")
        self.assertEqual(self.games()[0]["plays"], plays)

    def test_resume_goes_on_as_if_nobody_had_left(self):
        self.play(ANY_GAME, more=("--deals", 1))
        straight = self.games()
        (self.home / "game").unlink()
        typed = ANY_GAME.splitlines()
        self.assertIn("--resume", self.play(*typed[:40], more=("--deals", 1)))
        self.assertFalse(self.games()[0]["complete"])
        self.gongzhu("play", "--plain", "--record", "game", "--resume", stdin="\n".join(typed[40:]))
        self.assertEqual(self.games()[0]["plays"], straight[0]["plays"])

    def test_the_last_game_is_reviewed_even_after_a_typo(self):
        self.write("game", pig.BEFORE_THE_LAST_CARD.replace("seed: 1", "games: 1"))
        last = self.games()[0]
        (card,) = set(last["hands"][0]) - set(last["plays"])
        resume = ("play", "--plain", "--record", "game", "--resume")
        output = self.gongzhu(*resume, stdin=f"{card}\nreveiw\nreview\n").stdout
        self.assertRegex(output, "(?s)Press Enter to leave.*not a command.*A blunder")

    def test_the_seed_is_told_and_the_opening_card_is_not(self):
        start = ("play", "--plain", "--rules", "mainland", "--seed", 2)
        output = self.gongzhu(*start, stdin="out\n").stdout
        self.assertRegex(output, "(?s)from seed 2.*You may expose.*Still out")
        self.assertNotIn(" holds the ", output)

    def test_a_network_is_found_again_from_another_folder(self):
        (self.home / "my.net").symlink_to(SOURCE / "data/mrzerotree.net")
        self.play("quit", more=("--seat", "1=MrZeroTree:net=my.net"))
        (self.home / "my.net").unlink()
        output = self.gongzhu("play", "--plain", "--record", "game", "--resume", stdin="").stdout
        self.assertIn("net=my.net", output)

    def test_exposing(self):
        output = self.play("HA", "pig, jack of diamonds", "SQ", more=("--rules", "exposing=true"))
        self.assertEqual(output.count("You may expose: queen of spades, jack of diamonds."), 2)
        self.assertIn("You expose the jack of diamonds.", output)
        self.assertIn("spades queen (exposed), 3, 2", output)
        self.assertIn("queen of spades is barred", output)
        self.assertEqual(self.games()[0]["plays"], [])

    def test_shared_keyboard_tells_a_hand_only_when_asked(self):
        output = self.play("", "S2", "hand", "out", more=("--seat", "1=human"))
        self.assertIn("Pass the keyboard to East", output)
        self.assertNotIn("Your hand: spades 7", output)

    def test_failure_to_save_is_told(self):
        self.write(".local/share/gongzhu", "a file in the folder's place")
        run = self.gongzhu("play", "--plain", stdin="quit\n", status=1)
        self.assertIn("Not saved", run.stdout)
        self.assertIn("not saved", run.stderr)

    def test_failed_bot_is_named_and_the_match_is_kept(self):
        self.play("S2", more=("--seat", "1=exec:false"), status=1)
        self.assertEqual(self.games()[0]["plays"], ["S2"])


if __name__ == "__main__":
    unittest.main()
