"""gongzhu daily, through pipes and on the screen."""

import re
import unittest

from program import SOURCE
from terminal import YOUR_TURN, TerminalTest

DECK = [suit + rank for suit in "SHDC" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
DAY = "2026-03-14"
AHEAD = "2199-01-01"  # never late

# What release 1.0 gives for `play --seed 9020260314 --deals 4`, with typed(4).
PINNED = [50, -130, -200, -480]


def typed(games, deck=DECK):
    """Sooner or later, each question gets a legal answer."""
    return "\n".join(deck * 14 * games) + "\n"


def margin(game):
    south, east, north, west = game["scores"]
    return south + north - east - west


class DailyTest(TerminalTest):
    def setUp(self):
        """The slow strengths have played already."""
        super().setUp()
        known = [f"daily {day} strength {n} {n} 0 0 0\n" for day in (DAY, AHEAD) for n in range(4, 11)]
        self.write(self.library / "challenges", "gongzhu challenges 1\n" + "".join(known))
        self.record = self.library / f"daily-{DAY}.gongzhu"

    def play(self, lines, *more, day=DAY, **options):
        return self.gongzhu("daily", "--plain", "--date", day, *more, stdin=lines, **options).stdout

    def status(self, day=DAY):
        return self.json_lines("daily", "--date", day)[0]

    def test_the_deals_and_the_table_never_change(self):
        self.write(".gongzhurc", 'strength = 1; rules = "taiwan";')
        self.play(typed(4))
        games = self.games(self.record)
        self.assertEqual([margin(game) for game in games], PINNED)
        self.assertEqual(self.status()["margins"], PINNED)
        self.assertEqual(self.status()["seed"], 9020260314)

    def leave_in_the_first_deal(self):
        """Returns the cards that nobody has played."""
        self.play("\n".join(DECK * 2) + "\n", status=None)
        (game,) = self.json_lines("replay", "-", stdin=self.record.read_text())
        self.assertTrue(4 < len(game["plays"]) < 48)
        return set(DECK) - set(game["plays"])

    def test_the_text_of_an_unfinished_deal_has_only_the_cards_played(self):
        unplayed = self.leave_in_the_first_deal()
        words = set(re.findall(r"\w+", self.gongzhu("replay", "--print", self.record).stdout))
        self.assertEqual(set(DECK) - words, unplayed)
        self.play(typed(4))
        self.assertFalse(self.status()["with_help"])

    def test_its_hands_or_its_analysis_count_as_help(self):
        self.leave_in_the_first_deal()
        unmarked = self.record.read_text()
        for command in ["replay", "--json"], ["analyze", "--ply=1", "--scenarios=16"]:
            self.record.write_text(unmarked)
            result = self.gongzhu(*command, self.record.relative_to(self.home))
            self.assertIn("now counts as played with help", result.stderr)
            self.assertIn("aids: seen", self.record.read_text())

    def test_they_stay_hidden_if_the_help_cannot_be_marked(self):
        unplayed = self.leave_in_the_first_deal()
        self.record.chmod(0o444)
        (game,) = self.json_lines("replay", self.record)
        self.assertEqual(set(DECK) - set(sum(game["hands"], [])), unplayed)
        self.assertEqual(self.gongzhu("analyze", self.record, status=1).stdout, "")

    def test_a_strength_gets_what_it_would_at_that_table(self):
        self.play(typed(4))
        status = self.status()
        table = "--opponents MrGreed --partner MrGreed --deals 4 --plain --seat 0=3 --record three"
        self.gongzhu("play", *table.split(), "--seed", status["seed"])
        self.assertEqual(status["strengths"][2]["margins"], list(map(margin, self.games("three"))))
        self.assertEqual([row["strength"] for row in status["strengths"]], list(range(1, 11)))

    def test_only_the_first_try_counts(self):
        self.assertEqual(self.status()["state"], "new")
        self.play(typed(1))
        self.assertEqual(self.status()["state"], "begun")
        self.assertNotIn("strengths", self.status())
        self.gongzhu("play", "--plain", "--resume", stdin=typed(4))
        first = self.status()
        self.assertEqual((first["state"], first["late"], first["with_help"]), ("done", True, False))
        self.assertNotIn("Game 1", self.play(typed(4)))
        self.record.unlink()
        self.assertIn("Game 4", self.play(typed(4, DECK[::-1]), "--again"))
        self.assertEqual(self.status(), first)

    def test_deleting_the_first_try_gives_no_second(self):
        self.play("quit\n")
        self.record.unlink()
        self.assertIn("will not count", self.play(typed(4)))
        self.assertEqual(self.status()["state"], "forfeited")

    def test_help_is_marked(self):
        self.play("\n".join(DECK) + "\nundo\n" + typed(4), day=AHEAD)
        status = self.status(AHEAD)
        self.assertEqual((status["with_help"], status["late"]), (True, False))
        self.assertIn("with help", status["share"])

    def test_a_streak_grows_when_today_is_finished(self):
        today = self.json_lines("daily")[0]
        self.assertEqual((today["state"], today["streak"]), ("new", 0))
        with (self.library / "challenges").open("a") as logbook:
            logbook.writelines(f"daily {today['date']} strength {n} 0 0 0 0\n" for n in range(1, 11))
        output = self.play(typed(4), day=today["date"])
        if not self.status(today["date"])["late"]:  # midnight may have passed
            self.assertIn("Streak: 1 day.", output)

    def test_the_first_format_always_opens_and_shares_no_card(self):
        self.write(self.library / "challenges", (SOURCE / "tests/fixtures/challenges-1").read_text())
        share = (
            f"Gongzhu daily {DAY}: margin +60, with help\n"
            "I matched or beat 5 of the 10 strengths (by deal: 7, 0, 10, 10)\n"
            f"gongzhu daily --date {DAY}"
        )
        self.assertEqual(self.status()["share"], share)
        self.assertEqual(self.status("2026-03-13")["state"], "forfeited")
        self.assertIn("Fox (8): +170 in all, from +120, +80, -30 and +0.", self.play(""))
        terminal = self.start("daily", "--date", DAY)
        screen = terminal.wait_for("To paste")
        self.assertRegex(screen, r"Cat \(6\).*\+70 .*\n.*You, with help.*\+60 .*\n.*Ox \(5\)")
        terminal.press("q")
        self.assertEqual(terminal.wait_for_exit(), 0)
        self.assertIn(share, terminal.screen())

    def test_a_wrong_date_is_named(self):
        for day, cause in [("2026-02-30", "no such day"), ("tomorrow", "YYYY-MM-DD")]:
            self.assertIn(cause, self.gongzhu("daily", "--date", day, status=2).stderr)

    def test_it_is_finished_from_the_menu(self):
        self.play(typed(4))
        last_game = re.split(r"(?m)^(?=game 4)", self.record.read_text())
        self.record.write_text(last_game[0])
        logbook = self.library / "challenges"
        logbook.write_text(re.sub(r"(?m)^.* you .*\n", "", logbook.read_text()))
        terminal = self.start()
        terminal.click_on("Continue")
        terminal.enter_until("To paste")
        self.assertEqual(self.status()["state"], "done")

    def test_the_menu_offers_today(self):
        terminal = self.start()
        terminal.click_on("Daily duplicate")
        terminal.click_on("Play the deals")
        terminal.wait_for(YOUR_TURN)
        terminal.press("Escape")
        terminal.wait_for("under way")


if __name__ == "__main__":
    unittest.main()
