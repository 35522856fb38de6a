"""The page in real Chromium, at a phone's size and by touch, beside a guest over ssh."""

import gzip
import re
import threading
import unittest
import urllib.request

from browser import Phone, needs_browser, webdriver
from friends import LOOPBACK, ServerTest
from program import PATIENCE, SOURCE
from web_client import WebClient, needs_web

MARKUP = "<img src=x onerror=a()>&lt;"

# What the page is waiting for: a tap on the felt, a card, a button, or nothing more.
NEXT = """return find(".verdict", "") ? "over"
    : find(".actions .primary", "") ? "sheet" : find(".task .primary", "Pass") ? "expose"
    : find(".hand.active", "") ? "play" : find(".task", "the trick.") && "linger";"""

# The least width and height in which a finger reaches any card, and whether all is on the screen.
TARGETS = """const boxes = [...document.querySelectorAll(".held")].map(it => it.getBoundingClientRect());
    return [Math.min(...boxes.flatMap(box => [box.width, box.height])),
            boxes.every(box => box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight)];"""


def signed(points):
    return f"{points:+}".replace("-", "−") if points else "0"


class PageTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.serve("--open")
        self.url = f"http://{LOOPBACK}:{self.server.web_port}/"

    def visit(self, code="", **options):
        self.phone = Phone(**options)
        self.addCleanup(lambda: self.assertEqual(self.phone.errors(), []))
        self.phone.driver.get(f"{self.url}#{code}")
        return self.phone

    def sit(self, code, name="Bo", **options):
        phone = self.visit(code, **options)
        phone.see("#name")
        phone.type(name)
        phone.see(".chair.own", name)
        return phone

    def hand(self):
        return self.phone.run("return [...document.querySelectorAll('.held')].map(it => it.dataset.card)")

    def play_card(self):
        """One tap lifts a card. Where that is not yet a play, it tries the others beside it."""
        phone, held = self.phone, len(self.hand())
        legal = "return [...document.querySelectorAll('.held:not(.barred)')].map(it => it.dataset.key)"
        for key in phone.run(legal):
            phone.tap(f".held[data-key='{key}']")
            phone.see(f".held[data-key='{key}'][aria-pressed=true]")
            if phone.texts(".task .primary"):
                break
        phone.tap(f".held[data-key='{key}']")
        phone.until("return document.querySelectorAll('.held').length < arguments[0]", held)

    def play_until(self, goal, most_cards=-1):
        self.phone.until("return !find('button', 'Start the match')")
        while (step := self.phone.until(NEXT)) != goal and most_cards != 0:
            if step == "play":
                self.play_card()
                most_cards -= 1
            elif step == "linger":
                self.phone.run("find('.felt', '')?.click()")
            else:
                self.phone.tap(".task .primary, .actions .primary")
                self.phone.until(f"return (() => {{ {NEXT} }})() !== arguments[0]", step)

    def play_beside(self, client):
        """The guest over ssh takes their turns on another thread, until the match is over."""

        def play():
            while client.wait(lambda s: client.is_awaited(s) or s["phase"] == "over")["phase"] != "over":
                client.act()

        player = threading.Thread(target=play, daemon=True)
        player.start()
        self.play_until("over")
        player.join(PATIENCE)


@needs_web
@needs_browser
class BrowserTest(PageTest):
    def whole_match(self, cards, **settings):
        code, (ada,) = self.table(self.server.port, **settings)
        phone = self.sit(code)
        ada.do("start")
        phone.see(".held")
        self.assertEqual(len(self.hand()), cards)
        least, is_on_screen = phone.run(TARGETS)
        self.assertGreaterEqual(least, 24)
        self.assertTrue(is_on_screen)
        self.play_beside(ada)
        totals = ada.state["totals"]
        sides = [signed(totals[1] + totals[3]), signed(totals[0] + totals[2])]
        self.assertEqual(phone.texts(".totals tbody tr:last-child td"), sides)
        self.assertEqual(len(phone.texts(".totals tbody tr")), settings["deals"] + 1)
        self.assertRegex(phone.see(".grade"), "mistake|blunder|inaccurac")
        self.assertIn(signed(totals[1]), phone.see("tr", "Bo"))
        return ada

    def test_a_whole_match_at_four_seats_and_another(self):
        ada = self.whole_match(13, rules="standard,exposing=true", deals=2)
        self.phone.press("Another match")
        ada.do("rematch")
        self.phone.see(".held")

    def test_a_whole_match_with_two_decks(self):
        self.whole_match(26, rules="standard,decks=2", deals=1)

    def test_back_in_the_seat_after_a_reload_and_a_kill(self):
        phone = self.sit("new")
        phone.choose("Length", "1 game")
        phone.press("Start the match")
        self.play_until("over", most_cards=2)
        phone.see(".hand.active")
        hand = self.hand()
        phone.driver.refresh()
        phone.see(".hand.active")
        self.assertEqual(self.hand(), hand)

        phone.tap(".held:not(.barred)")
        self.server.kill()
        phone.see(".banner", "The connection is lost.")
        phone.tap(".held[aria-pressed=true]")
        self.serve("--web-port", self.server.web_port)
        phone.until("return !find('.banner', '')")
        self.assertEqual(self.hand(), hand, "a tap from before was replayed")
        phone.tap(".held[aria-pressed=true]")
        phone.until("return document.querySelectorAll('.held').length < arguments[0]", len(hand))

    def test_a_line_that_died_under_a_locked_screen_is_dialled_again(self):
        code, (ada,) = self.table(self.server.port)
        relay = self.relay(self.server.web_port)
        self.url = f"http://{LOOPBACK}:{relay.port}/"
        phone = self.sit(code)
        relay.flowing.clear()
        phone.run("document.dispatchEvent(new Event('visibilitychange'))")
        phone.see(".banner", "The connection is lost.")
        ada.do("start")
        relay.flowing.set()
        phone.see(".held")

    def test_names_and_remarks_are_shown_as_typed(self):
        code, (ada,) = self.table(self.server.port)
        phone = self.sit(code, MARKUP)
        phone.press("Chat")
        phone.type("<b>half", enter=False)
        ada.do("say", text="<script>a()</script>♥")
        ada.do("start")
        phone.see(".held")
        self.assertEqual(phone.see(".said"), "Ada: <script>a()</script>♥")
        phone.key(webdriver.Keys.ENTER)
        self.assertEqual(ada.expect("said", name=MARKUP)["text"], "<b>half")
        phone.see(".said", f"{MARKUP}: <b>half")
        self.assertEqual(phone.see(".seat.bottom .name"), MARKUP)
        self.assertEqual(phone.texts("body img, body script, .said *"), [])

    def test_a_wrong_code_and_a_full_table_each_have_a_way_on(self):
        code, (ada, *_) = self.table(self.server.port, people=3, rules="seats=3")
        phone = self.visit("aaa-bbb-ccc")
        phone.see(".refusal", "No table has this code.")
        phone.type(f"ssh -p 2626 {code.upper()}@somewhere")
        phone.see(".refusal", "Every seat is taken, but you can watch.")
        phone.type("Di", enter=False)
        phone.press("Watch")
        phone.see(".chair", "Ada")
        ada.do("start")
        phone.see(".plate", "Cy")
        self.assertEqual(self.hand(), [])

    def test_the_owner_sets_the_table_and_plays_by_keyboard_with_a_hint(self):
        phone = self.sit("new", "Ada", width=1000, height=700)
        bo = self.client(self.server.port, phone.see(".invitation").split("#")[1])
        bo.do("sit", name="Bo")
        phone.press("House rules")
        phone.choose("Players", "5")
        phone.press("Close")
        phone.choose("Hints and undo", "on")
        phone.press("Seat 4")
        phone.choose("Computer", "MrGreed")
        phone.press("Close")
        phone.press("Bo")
        phone.press("Swap with Ada")
        state = bo.wait(lambda state: state["seat"] == 0)
        self.assertEqual((state["help"], state["computers"][4]), (True, "MrGreed"))
        phone.press("Bo")
        phone.press("Remove")
        self.assertIn("removed", bo.expect("error")["text"])
        phone.press("Start the match")
        phone.see(".hand.active")
        self.assertIn("Your turn", phone.driver.title)
        phone.press("Hint")
        phone.see(".choice", "best")
        phone.key(webdriver.Keys.ESCAPE)
        phone.until("return !find('dialog[open]', '')")
        phone.run("find('.held[tabindex=\"0\"]', '').focus()")
        for key in "ARROW_RIGHT", "ARROW_LEFT", "ENTER", "ENTER":
            phone.key(getattr(webdriver.Keys, key))
        phone.see("#news", "You play the")

    def test_an_evening_with_a_swap_a_pause_and_a_way_back_to_the_lobby(self):
        code, (ada,) = self.table(self.server.port)
        phone = self.sit(code, width=390, height=760)
        self.assertIn("asked to swap", ada.refusal("sit", seat=1))
        phone.tap(".banner button", "Yes")
        ada.wait(lambda state: state["seat"] == 1)
        ada.do("start")
        ada.do("pause")
        phone.press("Resume")
        ada.expect("notice", what="resumed")
        ada.do("lobby")
        phone.see(".banner", "Ada would like")
        phone.tap(".banner button", "Yes")
        phone.see(".chair.own", "Seat 0")

    def test_a_refusal_gives_its_reason_in_the_language_of_the_browser(self):
        code, (ada,) = self.table(self.server.port, rules="standard,exposing=true")
        phone = self.sit(code, language="zh-HK,en")
        phone.see("h1", "拱豬")
        ada.do("start")
        phone.tap(".held.barred")
        self.assertRegex(phone.see(".task.refusal p"), "只有.*亮")


@needs_web
class NarrationTest(PageTest):
    def test_no_narrated_frame_holds_a_hidden_card(self):
        """Sentences name cards as "Q♠". The rulebook and one refusal name the same for everybody."""
        suits = dict(zip("♠♥♦♣", "SHDC"))

        def as_protocol(value):
            if isinstance(value, dict):
                return {key: as_protocol(item) for key, item in value.items() if key != "setup"}
            if isinstance(value, list):
                return list(map(as_protocol, value))
            if not isinstance(value, str) or value.endswith("can be exposed."):
                return value if not isinstance(value, str) else ""
            return re.sub(r"(10|[2-9JQKA])([♠♥♦♣])", lambda card: suits[card[2]] + card[1], value)

        client = WebClient(self.server.web_port, "new?narrate=en")
        self.addCleanup(client.kill)
        client.do("open", rules="standard,exposing=true,selling=true", deals=2)
        client.do("sit", name="Ada")
        client.do("start")
        while client.wait(lambda s: client.is_awaited(s) or s["phase"] == "over")["phase"] != "over":
            client.act()
        self.assertIn("You play the", str(client.seen))
        client.seen = as_protocol(client.seen)
        self.check_secrecy(client)

    def test_the_first_visit_is_under_50_kb(self):
        names = {path.name for path in (SOURCE / "web").iterdir() if path.suffix in (".js", ".css", ".svg")}
        size = 0
        for name in {"", *names} - {"protocol.js"}:
            headers = {"Accept-Encoding": "gzip", "Accept-Language": "zh-CN"}
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(urllib.request.Request(self.url + name, headers=headers)) as answer:
                body = answer.read()
            self.assertTrue(gzip.decompress(body))
            size += len(str(answer.headers)) + len(body)
        self.assertLess(size, 50_000)


if __name__ == "__main__":
    unittest.main()
