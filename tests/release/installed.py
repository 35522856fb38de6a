"""An installed copy finds all its files, also in the confined processes of its guests.

.ci/release runs this once the source and the build are gone.
"""

import re
import shlex
import unittest
import urllib.request

from friends import LOOPBACK, Friends, play_until, ssh_command
from program import SOURCE
from terminal import QUICK, TerminalTest
from web_client import Browsers

SHAPES = "standard", "mainland", "standard,seats=3", "standard,decks=2"


class InstalledTest(Friends, Browsers, TerminalTest):
    def setUp(self):
        super().setUp()
        self.write(".gongzhurc", QUICK + 'name = "Ada";')

    def fetch(self, port, name, language="en"):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        url = f"http://{LOOPBACK}:{port}/{name}"
        with opener.open(urllib.request.Request(url, headers={"Accept-Language": language})) as answer:
            return answer.read().decode()

    def test_each_shape_has_its_network(self):
        for rules in SHAPES:
            match = "match", "MrZeroTree:scenarios=0", "MrIf", "--deals", 1, "--rules", rules
            self.assertGreater(self.json_lines(*match)[0]["games"], 0)

    def test_the_puzzles_and_both_catalogues_are_there(self):
        self.assertGreater(len(self.json_lines("puzzles")), 100)
        for locale, title in ("zh_CN", "拱猪"), ("zh_TW", "拱豬"):
            self.env["LANG"] = f"{locale}.UTF-8"
            self.assertIn(title, self.gongzhu("--help").stdout)

    def test_serve_plays_a_game_with_an_ssh_guest_and_a_browser(self):
        server = self.serve("--open")
        code, (ada,) = self.table(server.port, deals=1)
        bo = self.browser(server.web_port, code)
        bo.do("sit", name="Bo")
        ada.do("computer", seat=2, player="9")
        ada.do("start")
        play_until([ada, bo], lambda state: state["phase"] == "over")

    def test_serve_has_the_page(self):
        port = self.serve("--open").web_port
        for name in "index.html", "page.css", "pig.svg", "main.js":
            served = self.fetch(port, name.removesuffix("index.html"))
            self.assertEqual(served, (SOURCE / "web" / name).read_text())
        self.assertIn("拱豬", self.fetch(port, "words.js", "zh-TW"))

    def test_a_browser_gets_a_hint_in_chinese_at_each_shape(self):
        server = self.serve("--open")
        for rules in SHAPES:
            ada = self.browser(server.web_port, "new?narrate=zh-TW")
            ada.do("open", rules=rules, help=True)
            ada.do("sit", name="Ada")
            ada.do("start")
            ada.wait(lambda state: ada.is_awaited(state) and state["phase"] == "play")
            ada.send("hint")
            self.assertRegex(str(ada.expect("notice", what="hint")["hint"]["choices"]), "最佳")

    def test_a_terminal_gets_a_hint_in_chinese(self):
        port = self.serve("--open").port
        code, (ada,) = self.table(port, help=True)
        ada.do("watch")
        ssh = ssh_command(port, code, options=["-t", "-o", "SendEnv=LANG"])
        bo = self.shell(shlex.join(["env", "TERM=xterm", "LANG=zh_TW.UTF-8", *ssh]) + "; exec cat")
        bo.wait_for("怎麼稱呼你")
        bo.type("Bo\n")
        ada.wait(lambda state: state["names"][0] == "Bo")
        ada.do("start")
        bo.wait_for("該你先出|請跟")
        bo.press("h")
        bo.wait_for("最佳")

    def test_host_starts_a_match_with_an_ssh_guest_and_a_browser(self):
        host = self.start("host", "--listen", LOOPBACK, "--port", 0, "--web-port", 0)
        screen = host.wait_for(r"-p \d+ \S+@")
        port, code = re.search(r"-p (\d+) (\S+)@", screen).groups()
        web_port = int(re.search(r"http://[\d.]+:(\d+)", screen)[1])
        self.assertIn("main.js", self.fetch(web_port, ""))
        guests = {"Bo": self.client(int(port), code), "Cy": self.browser(web_port, code)}
        for name, guest in guests.items():
            guest.do("sit", name=name)
            host.wait_for(rf"Seat \d +{name}")
        host.press("Enter")
        for guest in guests.values():
            self.assertEqual(len(guest.wait(lambda state: state["phase"] == "play")["hand"]), 13)


if __name__ == "__main__":
    unittest.main()
