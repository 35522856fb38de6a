"""Plays at the real table, in tmux."""

import re
import unittest

from program import GONGZHU
from terminal import QUICK, YOUR_TURN, TerminalTest, cells

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
# Seat 0 has all three key cards, and every seat has every suit.
HAND = "SQ S2 S3 HA H2 H3 DJ D2 D3 C10 C2 C3 C4".split()
OTHERS = [suit + rank for suit in "SHDC" for rank in RANKS if suit + rank not in HAND]
DEAL = HAND + OTHERS[0::3] + OTHERS[1::3] + OTHERS[2::3]


def trick(number):
    """Matches the screen while it is the person's turn in this trick."""
    return rf"(?s)trick {number}\b.*({YOUR_TURN})"


def suit_lists(screen):
    """How many suits of other hands lie open on the table."""
    table = "\n".join(line[:54] for line in screen.splitlines()[:16])
    return len(re.findall(r"[♠♥♦♣] [\dJQKA]", table))


class TableTest(TerminalTest):
    def play_known_deal(self, *arguments, **options):
        self.write("one.hands", f"No.0000: {DEAL}\n")
        return self.start("play", "--hands", "one.hands", *arguments, **options)

    def first_play(self, terminal):
        terminal.wait_for(trick(2))
        return self.games()[0]["plays"][0]

    def test_a_whole_match_takes_only_enter(self):
        terminal = self.start("--seed", 1, "--rules", "target=200")
        terminal.wait_for("› New match")
        terminal.press("Enter")
        terminal.wait_for("› Start the match")
        terminal.press("Enter")
        screen = terminal.enter_until("The match is over")
        games = self.games()
        self.assertTrue(all(game["complete"] for game in games))
        totals = [sum(game["scores"][seat] for game in games) for seat in range(4)]
        shown = [int(word) for word in re.search(r"Total([-+\d ]+)", screen)[1].split()]
        self.assertEqual(shown, [*totals, totals[0] + totals[2], totals[1] + totals[3]])
        self.assertIn("You and your partner win" if shown[4] > shown[5] else "opponents win", screen)
        terminal.press("Enter")
        self.assertNotIn("Continue", terminal.wait_for("› New match"))

    def test_a_long_result_still_names_its_columns(self):
        terminal = self.start("play", "--seat", "0=MrIf", "--deals", 7, size=(60, 20))
        self.assertRegex(terminal.enter_until("The match is over"), r"East +North.*\n.*Total")

    def test_the_arrows_choose_a_card(self):
        terminal = self.play_known_deal()
        terminal.wait_for("Your lead")
        terminal.press("Home", "Down", "Right", "Right", "Left", "Space")
        self.assertEqual(self.first_play(terminal), "H3")

    def test_a_card_can_be_clicked(self):
        terminal = self.play_known_deal()
        terminal.click_on("+100")
        self.assertEqual(self.first_play(terminal), "DJ")

    def test_a_card_can_be_typed(self):
        terminal = self.play_known_deal()
        terminal.wait_for("Your lead")
        terminal.type("/zz\r")
        terminal.wait_for('"zz" is not a card')
        terminal.type("/sa\r")
        terminal.wait_for("A♠ is not in your hand")
        terminal.type("/qx\x7fs\r")
        self.assertEqual(self.first_play(terminal), "SQ")

    def test_undo_redo_and_resume(self):
        terminal = self.start("play", "--seed", 3)
        before = terminal.enter_until(trick(3))
        plays = self.games()[0]["plays"]
        terminal.press("u", "u")
        terminal.wait_for(trick(1))
        self.assertEqual(self.games()[0]["plays"], [])
        terminal.press("r", "r")
        terminal.wait_for(trick(3))
        terminal.press("q")
        self.assertEqual(terminal.wait_for_exit(), 0)
        self.assertEqual(self.games()[0]["plays"], plays)
        resumed = self.start("play", "--resume").wait_for("(?s)trick 3.*q quit")
        self.assertEqual(resumed.splitlines()[-8:], before.splitlines()[-8:])

    def test_exposing_bars_the_card(self):
        terminal = self.play_known_deal("--rules", "traditional")
        terminal.wait_for("Q♠ is hidden; x exposes it. The pig then counts double")
        terminal.press("x", "Enter")
        self.assertIn("holds *Q♠", terminal.wait_for("Your lead. Exposed Q♠ is barred"))
        terminal.type("/sq\r")
        terminal.wait_for("Exposed Q♠ is barred", absent="Your lead")
        terminal.press("Right")
        screen = terminal.enter_until("Scores of game 1")
        self.assertRegex(screen, r"\*Q♠ the pig[^-]*-200")
        self.assertRegex(screen, r"held +♠ \*Q 3 2  ♥ A 3 2  ♣ 10 4 3 2  ♦ J 3 2")
        self.assertRegex(screen, r"Match +You \S+ +East \S+ +North \S+ +West \S+")
        self.assertNotIn("hearts", screen)
        terminal.press("Enter")
        terminal.wait_for("(?i)crowned as the pig")

    def test_a_settled_game_can_be_finished_at_once(self):
        terminal = self.start("play", "--seed", 5)
        terminal.enter_until("No scoring card is left")
        self.assertFalse(self.games()[0]["complete"])
        terminal.press("Right", "Enter")
        terminal.wait_for("f finish")
        terminal.press("f")
        terminal.wait_for("Scores of game 1, seed 5")
        self.assertEqual(len(set(self.games()[0]["plays"])), 52)

        terminal.press("g")
        terminal.wait_for(trick(1))
        counts = [len(self.games(path)[0]["plays"]) for path in self.records()]
        self.assertEqual(sorted(counts), [0, 52])

    def test_forced_cards_can_play_themselves(self):
        self.write(".gongzhurc", QUICK.replace("delay = 0;", "delay = 0; auto_play = true;"))
        terminal = self.play_known_deal("--rules", "opening=C2")
        self.assertEqual(self.first_play(terminal), "C2")

    def test_hands_are_hidden_between_people(self):
        terminal = self.play_known_deal("--partner", "human")
        screen = terminal.wait_for("Pass the keyboard to South")
        self.assertNotIn("-100", screen)
        self.assertIn("♠ A K Q J 10", screen)
        terminal.press("Enter")
        terminal.wait_for("(?s)Your lead.*-100")
        terminal.type("/c2\r")
        hand = terminal.wait_for("(?s)Pass the keyboard to North.*show hand").splitlines()[-6:-1]
        self.assertNotRegex("".join(hand), "[♠♥♦♣]")

    def test_any_key_skips_a_wait(self):
        self.write(".gongzhurc", QUICK.replace("delay = 0;", "delay = 10000;"))
        terminal = self.play_known_deal()
        terminal.wait_for("Your lead")
        terminal.press("Enter")
        for _ in range(500):
            if re.search(trick(2), terminal.screen()):
                break
            terminal.press("-")
        self.assertRegex(terminal.screen(), trick(2))

    def test_the_pop_ups(self):
        terminal = self.play_known_deal("--rules", "hearts=pips")
        terminal.enter_until(trick(2))
        pages = {"t": "Last trick", "s": "Taken in this game", "i": "face value", "?": "type a card"}
        for key, words in pages.items():
            terminal.press(key)
            terminal.wait_for(words)
            terminal.press("Enter")
            terminal.wait_for(trick(2), absent=words)

    def test_wide_names_keep_the_layout(self):
        self.write(".gongzhurc", QUICK + 'name = "一个名字很长很长很长很长的人";')
        lines = self.start("play").wait_for("(?s)一个名字.*q quit").splitlines()
        self.assertEqual({cells(line[: line.index("│")]) for line in lines[1:15]}, {54})

    def test_the_flags_seat_the_players(self):
        seats = ("--seat", "0=MrRandom", "--seat", "1=human", "--partner", "MrGreed:samples=2")
        terminal = self.start("play", *seats, "--strength", 1, "--record", "my.game")
        terminal.wait_for(YOUR_TURN)
        record = (self.home / "my.game").read_text()
        for line in ("0: MrRandom", "1: human", "2: .*\nname 2: 1", "3: MrGreed:samples=2"):
            self.assertRegex(record, "seat " + line)

    def test_files_can_come_through_a_pipe(self):
        self.write("one.hands", f"No.0000: {DEAL}\n")
        terminal = self.start("play", "--hands", "-", before="exec < one.hands")
        terminal.click_on("+100")
        self.assertEqual(self.first_play(terminal), "DJ")
        viewer = self.start("replay", "-", before=f"exec < '{self.records()[0]}'")
        viewer.wait_for("The cards are dealt")
        viewer.press("Right")
        viewer.wait_for("You play J♦")

    def test_an_outside_program_plays_and_must_be_named_again(self):
        bot = f"exec:'{GONGZHU}' engine MrIf"
        terminal = self.play_known_deal("--seat", f"1={bot}")
        terminal.enter_until(trick(2))
        terminal.close()
        self.assertIn("--seat 1=exec:", self.gongzhu("play", "--resume", status=1).stderr)
        terminal = self.start("play", "--resume", "--seat", "1=exec:true")
        terminal.enter_until("The game has stopped")
        terminal.press("Enter")
        self.assertEqual(terminal.wait_for_exit(), 1)
        self.start("play", "--resume", "--seat", f"1={bot}").enter_until(trick(4))

    def test_wrong_flags_are_told_before_the_screen(self):
        self.assertIn("are 0 to 3", self.gongzhu("play", "--seat", "4=MrIf", status=2).stderr)
        self.assertIn("MrGreed", self.gongzhu("play", "--partner", "MrGred", status=2).stderr)
        self.assertIn("1 to 10", self.gongzhu("play", "--strength", "11", status=2).stderr)
        self.assertIn("resumed", self.gongzhu("play", "--resume", "--seed", 1, status=2).stderr)
        self.assertIn("no unfinished match", self.gongzhu("play", "--resume", status=1).stderr)
        self.write("bad.hands", "No.0000: ['SQ']\n")
        result = self.gongzhu("play", "--hands", "bad.hands", status=1)
        self.assertRegex(result.stderr, "^bad.hands:1:")


class MenuTest(TerminalTest):
    def test_a_new_match_is_set_up_and_remembered(self):
        terminal = self.start("--seed", 1)
        terminal.click_on("New match")
        terminal.click_on("East, an opponent")
        terminal.wait_for(r"MrRandom \(1\) +Plays any legal card")
        terminal.press("Home", "Enter")
        terminal.click_on("Teams")
        terminal.wait_for("North, an opponent")
        terminal.press("p")
        terminal.wait_for(r"(?s)You 0  E 0  N 0  W 0.*MrRandom")
        terminal.press("q")
        terminal.wait_for_exit()
        self.start("play").wait_for(r"(?s)You 0  E 0  N 0  W 0.*MrRandom")

    def test_choices_made_without_a_configuration_do_not_outlast_an_empty_one(self):
        (self.home / ".gongzhurc").unlink()
        terminal = self.start()
        terminal.wait_for("› New match")
        terminal.press("Enter")
        terminal.click_on("Teams")
        terminal.press("p")
        terminal.wait_for("You 0  E 0  N 0  W 0")
        self.start("play", "--config", "/dev/null").wait_for("We 0  They 0")

    def test_every_entry_fits_and_the_arrows_reach_it(self):
        terminal = self.start(size=(60, 20))
        self.assertNotIn("…", terminal.wait_for("(?s)› New match.*Quit"))
        for keys, entry in (["Right"], "Learn"), (["Right", "Down"], "Settings"), (["End"], "Quit"):
            terminal.press(*keys)
            terminal.wait_for(f"› {entry}")

    def test_the_dial_sets_every_computer_player(self):
        terminal = self.start()
        terminal.click_on("New match")
        terminal.wait_for("Start the match")
        terminal.press("Down", "Left", "Left", "Left")
        terminal.wait_for(r"(?s)(Bear \(3\).*){3}")

    def test_settings_show_at_once_and_are_remembered(self):
        terminal = self.start()
        terminal.click_on("Settings")
        terminal.click_on("ASCII only")
        terminal.wait_for("ASCII only +< +on", absent=r"[^\0-~]")
        terminal.press("q")
        terminal.wait_for_exit()
        self.assertTrue(self.start("play").wait_for("(?s)Your lead.*q quit").isascii())

    def test_saved_matches_are_continued_and_deleted(self):
        terminal = self.start("play", "--seed", 1)
        terminal.enter_until(trick(2))
        other = self.start("replay")
        other.wait_for("in use")
        other.press("c")
        other.wait_for("being played")
        terminal.press("m")
        terminal.wait_for("› Continue")
        other.press("Enter", "c")
        other.wait_for(trick(2))
        other.press("m", "d", "Enter", "d", "Right", "Enter")
        other.wait_for("No match has been saved yet")
        self.assertEqual(self.records(), [])


class ReplayTest(TerminalTest):
    def setUp(self):
        super().setUp()
        self.gongzhu("match", "MrIf", "MrIf", "--deals", 1, "--seed", 1, "--record", "two.games")
        self.plays = self.games("two.games")[0]["plays"]
        self.viewer = self.start("replay", "two.games")
        self.viewer.wait_for("The cards are dealt")

    def test_it_steps_by_card_trick_and_game(self):
        card = self.plays[4][1:] + "♠♥♦♣"["SHDC".index(self.plays[4][0])]
        for keys, pattern in (
            (["Down", "Right"], f"(?s)trick 2.*plays {card}"),
            (["Up"], "(?s)trick 1.*takes the trick"),
            (["]"], "(?s)game 2 of 2.*The cards are dealt"),
            (["Left"], "(?s)game 1 of 2.*The game is over"),
            (["s"], "Scores of game 1"),
            (["Enter", "Home", "a"], "takes the trick"),
        ):
            self.viewer.press(*keys)
            self.viewer.wait_for(pattern)

    def test_a_seats_view_hides_the_other_hands(self):
        self.assertGreater(suit_lists(self.viewer.screen()), 8)
        self.viewer.press("v", "v")
        self.assertEqual(suit_lists(self.viewer.wait_for("as East saw it")), 0)

    def test_your_unfinished_game_opens_with_the_other_hands_hidden(self):
        self.gongzhu("play", "--plain", "--seed", 1, stdin="")
        viewer = self.start("replay", self.records()[0])
        self.assertEqual(suit_lists(viewer.wait_for("Unfinished: v opens")), 0)
        viewer.press("v")
        self.assertGreater(suit_lists(viewer.wait_for("All hands are open")), 8)
        self.assertIn("aids: seen", self.records()[0].read_text())

    def test_every_look_into_an_unfinished_game_is_help(self):
        for keys, words in (["e"], "Review"), (["p", "Down", "Enter"], YOUR_TURN):
            self.gongzhu("play", "--plain", "--seed", 1, "--record", keys[0], stdin="SJ\n")
            viewer = self.start("replay", keys[0])
            viewer.wait_for("Unfinished: v opens")
            self.assertNotIn("aids", (self.home / keys[0]).read_text())
            viewer.press(*keys)
            viewer.wait_for(words)
            self.assertIn("aids: seen", (self.home / keys[0]).read_text())

    def test_the_hands_of_a_match_in_play_stay_hidden(self):
        self.start("play", "--record", "live").wait_for(YOUR_TURN)
        viewer = self.start("replay", "live")
        viewer.wait_for("Unfinished: v opens")
        viewer.press("v")
        viewer.wait_for("The hands stay hidden")
        viewer.press("Enter")
        self.assertEqual(suit_lists(viewer.wait_for("Unfinished: v opens", absent="stay hidden")), 0)

    def test_nothing_is_asked_with_one_trick_to_go(self):
        self.gongzhu("match", "MrIf", "MrIf", "--deals", 30, "--seed", 1, "--record", "many")
        scores = re.compile(r"H|SQ|DJ|C10").match
        number = next(
            number
            for number, game in enumerate(self.games("many"))
            if scores(game["plays"][44]) and not any(map(scores, game["plays"][47:]))
        )
        viewer = self.start("replay", "many")
        viewer.wait_for("The cards are dealt")
        viewer.press(*["NPage"] * number, *["Down"] * 11, "Right", "Right", "Right", "p", "Enter")
        self.assertIn("Scores of", viewer.enter_until("Scores of|No scoring card"))

    def test_taking_over_an_earlier_game_does_not_lead_to_the_deals_to_come(self):
        deck = "".join(f"{suit}{rank}\n" for suit in "SHDC" for rank in RANKS)
        self.gongzhu("play", "--plain", "--opponents=MrIf", "--partner=MrIf", stdin=deck * 12)
        (unfinished,) = self.records()
        self.assertRegex(unfinished.read_text(), r"(?s)seed: 1\n.*game 2")
        viewer = self.start("replay", unfinished)
        viewer.wait_for("p take over")
        viewer.press("[", "[")
        viewer.wait_for("game 1 of")
        viewer.press("p", "Enter")
        viewer.wait_for(YOUR_TURN)
        (branch,) = set(self.records()) - {unfinished}
        self.assertNotIn("seed: 1\n", branch.read_text())
        self.assertNotIn("aids:", unfinished.read_text())

    def test_a_seat_can_be_taken_over(self):
        self.viewer.wait_for("p take over")
        self.viewer.press("Down", "Down", "p", "Down", "Enter")
        self.assertRegex(self.viewer.wait_for(trick(3)), r"(?s)West  MrIf.*South [^\n]* North")
        self.assertEqual(self.games()[0]["plays"][:8], self.plays[:8])
        self.assertIn("seat 1: human", self.records()[0].read_text())


if __name__ == "__main__":
    unittest.main()
