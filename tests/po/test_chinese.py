"""The real binary in Chinese: how the language is chosen, what stays English, and the screens."""

import re
import unittest

import pig
from program import ProgramTest
from terminal import QUICK, TerminalTest, cells

ENGLISH, SIMPLIFIED, TRADITIONAL = "in the terminal", "在终端里玩拱猪", "在終端機裡玩拱豬"


def configuration(language):
    return 'name = "王小明";' + QUICK.replace("delay = 0;", f'delay = 0; language = "{language}";')


class ChoiceTest(ProgramTest):
    def help_under(self, *arguments, **variables):
        usual = self.env
        self.env = dict(usual, **variables)
        output = self.gongzhu("--help", *arguments).stdout
        self.env = usual
        return output

    def test_the_locale_decides_even_if_it_is_not_installed(self):
        for variables, expected in [
            ({}, ENGLISH),
            ({"LANG": "zh_CN.UTF-8"}, SIMPLIFIED),
            ({"LANG": "zh_SG.utf8"}, SIMPLIFIED),
            ({"LANG": "zh_TW.UTF-8"}, TRADITIONAL),
            ({"LANG": "zh_HK.UTF-8"}, TRADITIONAL),
            ({"LANG": "fr_FR.UTF-8"}, ENGLISH),
            ({"LC_MESSAGES": "zh_TW.UTF-8"}, TRADITIONAL),
            ({"LANG": "zh_TW.UTF-8", "LC_ALL": "zh_CN.UTF-8"}, SIMPLIFIED),
            ({"LANG": "zh_CN.UTF-8", "LC_MESSAGES": "C"}, ENGLISH),
            ({"LANGUAGE": "zh_TW:zh_CN"}, TRADITIONAL),
            ({"LANGUAGE": "fr:zh_HK"}, TRADITIONAL),
            ({"LANGUAGE": "fr_FR::zh-Hant-HK:en"}, TRADITIONAL),
            ({"LANGUAGE": "de:zh_SG:zh_TW"}, SIMPLIFIED),
            ({"LANGUAGE": "fr:en:zh_CN"}, ENGLISH),
            ({"LANGUAGE": "en_GB:zh_CN", "LANG": "zh_CN.UTF-8"}, ENGLISH),
        ]:
            with self.subTest(variables):
                self.assertIn(expected, self.help_under(**variables))

    def test_the_setting_overrides_the_locale(self):
        for language, expected in ("en", ENGLISH), ("zh_CN", SIMPLIFIED), ("zh_TW", TRADITIONAL):
            self.write(".gongzhurc", configuration(language))
            for locale in "C.UTF-8", "zh_TW.UTF-8":
                self.assertIn(expected, self.help_under(LANG=locale))
        self.assertIn(ENGLISH, self.help_under("--config", "/dev/null"))
        other = self.write("other", configuration("zh_CN"))
        self.assertIn(SIMPLIFIED, self.help_under("--config", other))

    def test_mistakes_are_told_in_the_language_of_the_setting(self):
        self.write(".gongzhurc", "strenght = 3;\n" + configuration("zh_CN"))
        self.assertIn(".gongzhurc:1: 没有这项设置", self.gongzhu("config", status=1).stderr)
        self.assertIn("没有这个命令", self.gongzhu("paly", status=2).stderr)

    def test_a_configuration_in_a_pipe_is_read_once(self):
        for path in "-", "/dev/stdin":
            command = ("score", "--explain", "SQ", "--config", path)
            self.assertIn("-100  豬", self.gongzhu(*command, stdin=configuration("zh_TW")).stdout)

    def test_english_where_the_terminal_has_no_utf8(self):
        self.write(".gongzhurc", configuration("zh_CN"))
        english = self.help_under("--config", "/dev/null")
        for variables in {"LANG": "C"}, {"LANG": "zh_CN.GBK"}, {"LC_CTYPE": "C"}:
            self.assertEqual(self.help_under(**variables), english)


class OutputTest(ProgramTest):
    def test_what_programs_read_is_the_same_in_every_language(self):
        self.write("pig", pig.WHOLE)
        self.write(self.library / "pig.gongzhu", pig.WHOLE)
        requests = "nonsense\nexpose seat=0 hand=SQ rules=wrong\nplay first=0 hand=S2 played=\n"
        for command in [
            "score SQ C10",
            "score --json SQ C10",
            "deal --deals 2 --seed 1",
            "config --json",
            "replay pig --json",
            "replay --json",
            "analyze pig --seat 0 --scenarios 16 --seed 1 --json",
            "stats --json",
            "engine MrIf",
            "match MrIf MrRandom --deals 2 --seed 1 --json",
            "rate MrIf MrRandom --deals 2 --seed 1 --json",
        ]:
            outputs = set()
            for self.env["LANGUAGE"] in "en", "zh_CN":
                output = self.gongzhu(*command.split(), stdin=requests).stdout
                outputs.add(re.sub(r'seconds":[^,}]*|"timing":\[.*?\]', "", output))
            self.assertEqual(len(outputs), 1, outputs)
            self.assertRegex(outputs.pop(), r"\A[ -~\n]+\Z")

    def test_records_are_not_translated(self):
        self.env["LANGUAGE"] = "zh_TW"
        self.gongzhu("match", "MrIf", "MrRandom", "--deals", 1, "--record", "match")
        self.gongzhu("play", "--plain", "--strength", 2, "--record", "game", stdin="hint\n")
        for name in "match", "game":
            self.assertRegex((self.home / name).read_text(), r"\Agongzhu record 3\n[ -~\n]+\Z")

    def test_plain_mode_speaks_and_understands_chinese(self):
        self.env["LANGUAGE"] = "zh_CN"
        self.write("pig", pig.BEFORE_THE_PIG)
        typed = "帮助\n上一轮\n红桃Ａ\n黑桃2\nｓ７\n退出\n"
        output = self.gongzhu("play", "--plain", "--resume", "--record", "pig", stdin=typed).stdout
        for expected in [
            "你的手牌：黑桃 K、7、3；红桃 A、9、4；",
            "undo 或“悔牌”：",
            "第 1 轮：你出梅花5；下家出梅花K；",
            "手里有黑桃就必须跟。",
            "你手里没有黑桃2。",
            "你出黑桃7。\n这轮归上家。分牌：黑桃Q。",
        ]:
            self.assertIn(expected, output)

    def test_the_command_for_the_last_trick_keeps_its_older_name(self):
        self.env["LANGUAGE"] = "zh_CN"
        self.write("pig", pig.BEFORE_THE_PIG)
        command = ("play", "--plain", "--resume", "--record", "pig")
        self.assertIn("第 1 轮：你出梅花5", self.gongzhu(*command, stdin="上一墩\n").stdout)

    def test_seats_are_named_in_order_of_play_whichever_way_it_goes(self):
        self.write("pig", pig.BEFORE_THE_PIG)
        command = ("play", "--plain", "--resume", "--record", "pig")
        for direction in "clockwise", "anticlockwise":
            self.write(".gongzhurc", f'display = {{language="zh_CN"; direction="{direction}";}};')
            output = self.gongzhu(*command, stdin="last\n").stdout
            self.assertRegex(output, "你出梅花5；下家出梅花K；对家出.*；上家出")


class ScreenTest(TerminalTest):
    def see(self, terminal, pattern):
        """Waits for a screen that has no English left but for names, and nothing cut off."""
        screen = terminal.settled(pattern)
        known = r"Mr\w+|Enter|Esc|Tab|Space|Home|End|Backspace|Pg\w+|Language|/\S+"
        self.assertNotRegex(re.sub(known, "", screen), r"[a-z]{3}|[一-鿿]…|\?\w")
        return screen

    def visit(self, terminal, key, title):
        terminal.press(key)
        self.see(terminal, title)
        terminal.press("Escape")
        terminal.wait_for("", absent=title)

    def test_the_menu_and_what_it_leads_to(self):
        self.write(".gongzhurc", configuration("zh_CN"))
        self.write(self.library / "older.gongzhu", pig.WHOLE)
        self.write(self.library / "pig.gongzhu", pig.BEFORE_THE_PIG)
        for size in (80, 24), (60, 20):
            terminal = self.start(size=size)
            for item, text in [
                ("新比赛", "对家（搭档）"),
                ("战绩统计", "每局净胜分"),
                ("设置", "简体中文"),
                ("规则", "没有主牌"),
            ]:
                self.see(terminal, "(?s)躲开猪，牵走羊.*拱  猪")
                terminal.click_on(item)
                self.see(terminal, text)
                terminal.press("Escape")
                terminal.wait_for("躲开猪，牵走羊", absent=text)
            terminal.click_on("比赛回放")
            terminal.wait_for("未打完 +1 局")
            terminal.press("Enter")
            self.see(terminal, "牌已发好")

    def test_the_table_with_a_chinese_name(self):
        self.write(".gongzhurc", configuration("zh_TW"))
        for size in (80, 24), (60, 20):
            terminal = self.start("play", "--seed", 1, "--deals", 1, size=size, NO_COLOR=1)
            screen = self.see(terminal, "你 +王小明[\\s\\S]*該你先出")
            top, bottom = (re.search(rf".*{name}.*?[╮╯]", screen) for name in ("對家", "王小明"))
            self.assertEqual(cells(top[0]), cells(bottom[0]), screen)
            self.visit(terminal, "?", "打出所選的牌")
            self.visit(terminal, "h", "最佳")
            self.visit(terminal, "w", "沒有偷看")

    def test_the_end_of_a_match(self):
        self.write(".gongzhurc", configuration("zh_TW"))
        for size in (80, 24), (60, 20):
            self.write("pig", pig.BEFORE_THE_LAST_CARD.replace("standard", "target=100"))
            terminal = self.start("play", "--resume", "--record", "pig", size=size)
            self.see(terminal, "墊牌。|請跟方塊。")
            terminal.press("Enter")
            self.see(terminal, r"吃到 +Q♠ 豬 -100[\s\S]*變壓器 x2[\s\S]*我方 -10[\s\S]*覆盤")
            terminal.press("e")
            self.see(terminal, "形勢")
            terminal.press("Escape")
            terminal.wait_for("第 1 局得分")
            terminal.press("Enter")
            self.see(terminal, r"你和搭檔贏了這場比賽！[\s\S]*對手當豬。")
            terminal.close()

    def test_the_settings_screen_changes_the_language_at_once_and_for_good(self):
        terminal = self.start(LANG="zh_TW.UTF-8")
        terminal.click_on("設定")
        terminal.wait_for("出牌間隔")
        terminal.press("End", "Up", "Up")
        for text in "Hand order", "手牌排序[\\s\\S]*简体中文", "滑鼠[\\s\\S]*繁體中文", "語言.*自動":
            terminal.press("Right")
            terminal.wait_for(text)
        terminal.press("Left", "Left", "q")
        self.assertEqual(terminal.wait_for_exit(), 0)
        self.assertIn(SIMPLIFIED, self.gongzhu("--help").stdout)

    def test_a_terminal_without_utf8_stays_english_and_says_why(self):
        self.write(".gongzhurc", configuration("zh_CN"))
        terminal = self.start(LANG="C")
        terminal.click_on("Settings")
        terminal.wait_for("Hand order")
        terminal.press("End", "Up", "Up")
        self.assertNotIn("??", terminal.wait_for("zh_CN[\\s\\S]*Chinese needs a UTF-8 locale"))


if __name__ == "__main__":
    unittest.main()
