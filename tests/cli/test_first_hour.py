"""What a newcomer tries first: typing back what was shown, and finding the way in."""

import gettext
import itertools
import re
import unittest

import pig
from program import BUILD, SOURCE
from terminal import YOUR_TURN, TerminalTest

ANIMALS = "Goose Hare Bear Horse Ox Cat Monkey Fox Tiger Dragon".split()
DECK = [suit + rank for suit in "SHDC" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
CHINESE = [gettext.translation("gongzhu", BUILD / "locale", [name]).gettext for name in ("zh_CN", "zh_TW")]
DAY = "2026-03-14"


def typed(games):
    return "\n".join(DECK * 14 * games) + "\n"


class TypingBackTest(TerminalTest):
    def settings(self, text, *flags):
        self.write(".gongzhurc", text)
        return self.json_lines("config", *flags)[0]

    def players(self, *flags):
        output = self.gongzhu("play", "--plain", *flags, stdin="quit\n").stdout
        return re.findall(r"^\w+ is (.*?)(?:, your partner)?\.$", output, re.M)

    def test_every_strength_goes_by_its_title_in_every_language(self):
        numbers = "".join(f'p{n} = "{n}";' for n in range(1, 11))
        expected = self.settings(f"profiles = {{ {numbers} }};")
        for _ in str, *CHINESE:
            for form in "{0}", "{0} ({1})", "{0}（{1}）", _("Young %s") % "{0} ({1})":
                names = (f'p{n} = "{form.format(_(a), n)}";' for n, a in enumerate(ANIMALS, 1))
                self.assertEqual(self.settings(f"profiles = {{ {''.join(names)} }};"), expected)

    def test_each_player_shows_its_strength_and_can_be_named_so(self):
        self.assertEqual(self.players("--config", "/dev/null"), ["MrGreed (5)", "Fox (8)", "MrGreed (5)"])
        shown = self.players("--strength", "hare")
        self.assertEqual(shown, ["Old Hare (2)", "Big Hare (2)", "Young Hare (2)"])
        self.assertEqual(self.players("--opponents", shown[2], "--partner", "MrIf (4)")[1], "MrIf (4)")
        self.assertEqual(self.players("--opponents", "MrGreed:samples=1")[0], "MrGreed")
        self.assertEqual(self.settings('strength = "龍";')["strength"], 10)
        for wrong, advice in ("Fox (3)", '"Fox"'), ("MrIf (9)", '"MrIf"'), ("Tigr", '"Tiger"'):
            self.assertIn(advice, self.gongzhu("play", "--opponents", wrong, status=2).stderr)

    def test_a_narrow_seat_keeps_the_strength_and_a_name_that_can_be_typed(self):
        seats = ("--seat", "1=MrRandom", "--seat", "3=RandTree(5)")
        self.start("play", *seats).wait_for(r"RandTree\(5\).*MrRandom\(1\)")

    def test_rules_go_by_their_titles(self):
        for _ in str, *CHINESE:
            text = f"{_('mainland')}，{_('Heart values')}={_('by pips')},{_('Teams')}={_('yes')}"
            self.assertEqual(self.json_lines("rules", "--rules", text),
                             self.json_lines("rules", "--rules", "mainland,hearts=pips,teams=true"))
        self.assertNotIn("did you mean", self.gongzhu("rules", "--rules", "火星", status=2).stderr)
        self.assertIn('did you mean "狐"', self.gongzhu("play", "--partner", "狐狸", status=2).stderr)

    def test_settings_go_by_their_titles(self):
        display = self.settings('display = { theme = "黑白"; language = "繁體中文"; };')["display"]
        self.assertEqual((display["theme"], display["language"]), ("monochrome", "zh_TW"))

    def test_a_chapter_and_a_theme_go_by_their_titles(self):
        for _, language in itertools.product((str, *CHINESE), ("en", "zh_TW")):
            self.write(".gongzhurc", f'display = {{ language = "{language}"; }};')
            puzzles = self.json_lines("puzzles", "--theme", _("Keeping an exit"))
            self.assertEqual({puzzle["theme"] for puzzle in puzzles}, {"exit"})
        self.write(".gongzhurc", "")
        self.assertIn("Beware of high spades", self.gongzhu("learn", "--plain", "the pig").stdout)

    def test_names_of_ones_own_come_first(self):
        self.write(".gongzhurc", 'profiles = { fox = "MrIf"; };')
        self.write(self.library / "rule-sets", "gongzhu rule sets 1\n大陆 = taiwan\n")
        self.assertEqual(self.players("--opponents", "Fox")[0], "fox")
        self.assertEqual(self.json_lines("rules", "--rules", "大陆"), [{"rules": "taiwan"}])


class WayInTest(TerminalTest):
    def test_the_help_groups_every_command_with_play_first(self):
        groups = re.findall(r"^(\S.*):\n((?:  [a-z]+ .*\n)+)", self.gongzhu("--help").stdout, re.M)
        names = {title: re.findall(r"^  (\w+)", lines, re.M) for title, lines in groups}
        self.assertEqual((groups[0][0], names["To play"][0]), ("To play", "play"))
        self.assertIn("puzzles", names["To improve"])
        self.assertEqual(len({name for group in names.values() for name in group}), 22)

    def test_the_first_configuration_speaks_the_language_and_sets_the_same(self):
        def without_words(text):
            return re.findall(r'^ *(?:# )?(\w+ = (?:\{$|.*;)(?= +#|$))', text.replace("小明", "Ada"), re.M)

        english = without_words((SOURCE / "data/gongzhurc").read_text())
        self.assertGreater(len(english), 40)
        for locale, word in ("zh_CN", "设置"), ("zh_TW", "設定"):
            self.env["LANG"] = f"{locale}.UTF-8"
            self.gongzhu("config", "--init", "--config", locale)
            text = (self.home / locale).read_text()
            self.assertIn(word, text)
            self.assertEqual(without_words(text), english)
            self.assertEqual(self.gongzhu("config", "--config", locale).stderr, "")

    def test_who_knows_hearts_skips_by_a_digit(self):
        self.assertRegex(self.gongzhu("rules").stdout, r"^If you know Hearts:\nNothing is passed")
        said = self.gongzhu("learn", "--plain").stdout
        self.assertRegex(said, r"Skip to chapter 4.* minus: queen of spades .*\. Jack of diamonds is")
        terminal = self.start("learn", size=(60, 20))
        terminal.wait_for(r"(?s)9  Two decks.*Skip to chapter 4.*partner\.")
        terminal.type("４")
        terminal.wait_for("Lie in wait")

    def test_two_of_a_card_are_told_as_two(self):
        def explained(*words):
            return self.gongzhu("score", "--explain", "--rules", "decks=2", *words).stdout

        output = explained("--exposed", "SQ,SQ", "SQ", "SQ", "DJ", "DJ", "C10", "C10")
        self.assertIn("-800  both pigs: SQ, SQ (exposed twice)", output)
        self.assertIn("+200  both sheep: DJ, DJ\n", output)
        self.assertIn("x4  both transformers: C10, C10\n", output)
        self.assertIn("+100  both transformers alone", explained("C10", "C10"))
        self.assertIn("quadrupled by both", explained("--exposed", "HA,HA", "H5"))


class ChallengesTest(TerminalTest):
    def test_a_strength_is_watched_only_after_the_first_try(self):
        known = "".join(f"daily {DAY} strength {n} {n} 0 0 0\n" for n in range(3, 11))
        self.write(self.library / "challenges", "gongzhu challenges 1\n" + known)
        daily = ("daily", "--date", DAY)
        refusal = self.gongzhu(*daily, "--plain", "--watch", 2, status=1)
        self.assertEqual(refusal.stdout, "")
        self.gongzhu(*daily, "--plain", stdin=typed(4))
        told = self.gongzhu(*daily, "--plain", "--watch", "Hare").stdout
        scores = [int(n) for n in re.findall(r"^(?:South|East|North|West): ([-+]?\d+), [^\d]", told, re.M)]
        margins = [sum(scores[at : at + 4 : 2]) - sum(scores[at + 1 : at + 4 : 2]) for at in (0, 4, 8, 12)]
        self.assertEqual(margins, self.json_lines(*daily)[0]["strengths"][1]["margins"])
        cache = self.home / ".local/state/gongzhu/dailies"
        self.assertEqual(len(cache.read_text().splitlines()), 1 + 2)  # watching played nothing anew
        cache.unlink()
        self.assertEqual(self.gongzhu(*daily, "--plain", "--watch", "Hare").stdout, told)
        terminal = self.start(*daily)
        terminal.wait_for("To paste")
        terminal.press("v")
        terminal.wait_for("in the hands of")
        terminal.press("2")
        terminal.wait_for(r"(?s)Hare \(2\).*The cards are dealt")

    def test_the_ladder_opens_up_to_the_measured_strength(self):
        self.gongzhu("match", "8", "MrIf", "--deals", 3, "--record", "games")
        games = re.sub(r"seat 0: .*\nname 0: 8", "seat 0: human", (self.home / "games").read_text())
        self.write(self.library / "mine.gongzhu", games)
        self.gongzhu("ladder", "--plain", "--strength", 2, status=1)
        level = self.json_lines("stats", "--analyze")[0]["strength"]["level"]
        ladder = self.json_lines("ladder")[0]
        self.assertAlmostEqual(ladder["measured"], level, delta=0.55)
        self.assertEqual(ladder["reached"], 1)
        self.gongzhu("ladder", "--plain", "--strength", ladder["measured"] + 1, status=1)
        terminal = self.start("ladder")
        terminal.wait_for(r"Cat \(6\) +open to you")
        terminal.press("6")
        terminal.wait_for(r"(?s)Old Cat \(6\).*(" + YOUR_TURN + ")")


class PuzzleTest(TerminalTest):
    def setUp(self):
        super().setUp()
        self.write(self.library / "pig.gongzhu", pig.WHOLE)
        self.puzzles = ("puzzles", "--mine", "--theme", "ducking")

    def test_the_line_is_told_and_still_out_leaves_out_ones_own(self):
        output = self.gongzhu(*self.puzzles, "--plain", stdin="out\nsk\nmine\nshow\nquit\n").stdout
        first, asked = re.findall(r"^Still out:.*", output, re.M)
        self.assertEqual(first, asked)
        self.assertRegex(output, r"(?s)queen of spades;.*You, king of spades.*queen of spades;.*You, [37] of spades")

    def test_the_line_is_played_out_on_the_table(self):
        terminal = self.start(*self.puzzles)
        terminal.wait_for("Find the best card")
        terminal.press("/")
        terminal.type("sk")
        terminal.press("Enter")
        terminal.wait_for("about .* worse")
        terminal.press("v")
        terminal.wait_for("(?s)an example deal.*You (play K♠|take the trick)")
        terminal.press("Escape")
        terminal.wait_for("Not K♠")


if __name__ == "__main__":
    unittest.main()
