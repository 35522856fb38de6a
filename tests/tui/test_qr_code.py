"""The lobby's QR code, read back from a picture of the terminal."""

import re
import shutil
import subprocess
import unittest

from friends import LOOPBACK
from terminal import QUICK, TerminalTest
from web_client import needs_web

LIGHT, DARK = 255, 0
GREYS = {"48;5;16": 0, "38;5;231": 255, "40": 0, "37": 229}  # of the code's own colours
OTHER_GREY, CELL = 100, 6


def picture(screen, background):
    """In greys. A cell is two squares, and a letter is a blot."""
    own = [255 - background, background]
    pen, is_reversed, rows = list(own), False, []
    for line in screen.splitlines():
        halves = [], []
        for codes, character in re.findall(r"\033\[([\d;]*)m|(.)", line):
            for code in re.findall(r"[34]8;5;\d+|\d+", codes):
                if code == "0":
                    pen, is_reversed = list(own), False
                elif code == "7":
                    is_reversed = True
                elif len(code) > 1:
                    side = int(code[0] == "4")
                    pen[side] = own[side] if code[1] == "9" else GREYS.get(code, OTHER_GREY)
            ink, paper = reversed(pen) if is_reversed else pen
            for half, blank in zip(halves, (" ▄", " ▀")):
                half += [paper if character in blank else ink] * CELL * len(character)
        rows += [bytes(half).ljust(81 * CELL, bytes([background])) for half in halves]
    return b"P5 %d %d 255\n" % (81 * CELL, len(rows) * CELL) + b"".join(row * CELL for row in rows)


@needs_web
@unittest.skipUnless(shutil.which("zbarimg"), "needs zbarimg")
class QrCodeTest(TerminalTest):
    def host(self, *options, display="", **variables):
        self.write(".gongzhurc", 'name = "Ada";' + QUICK.replace("delay", display + " delay"))
        ports = "--listen", LOOPBACK, "--port", 0, "--web-port", 0
        terminal = self.start("host", *ports, *options, **variables)
        screen = terminal.settled(r"(?s)ssh -p \d+ \S+@.*SHA256:.*Start the match.*Your token")
        return terminal, re.search(r"http\S+#[\w-]{11}\b", screen)[0]

    def scan(self, terminal, background):
        path = self.write("screen.pgm", picture(terminal.screen(colours=True), background))
        command = ["zbarimg", "--nodbus", "-q", "--raw", "-Sdisable", "-Sqrcode.enable", path]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    def test_it_scans_under_every_theme_on_a_light_terminal_and_a_dark_one(self):
        for theme in ("default", "four-colour", "monochrome"):
            for kind in ("xterm-256color", "xterm"):
                terminal, link = self.host(display=f'theme = "{theme}";', TERM=kind)
                for background in (LIGHT, DARK):
                    self.assertEqual(self.scan(terminal, background), link, (theme, kind))
                terminal.close()

    def test_a_tunnels_long_address_fits_too(self):
        page = "https://four-rather-lengthy-random-words.tunnel.example.com/"
        terminal, link = self.host("--public-url", page)
        self.assertTrue(link.startswith(page))
        self.assertRegex(terminal.screen(), r"Your token +(\w{4}-){3}\w{4} ")
        self.assertEqual(self.scan(terminal, DARK), link)

    def test_without_colours_it_is_for_a_dark_terminal(self):
        terminal, link = self.host(NO_COLOR=1)
        self.assertEqual(self.scan(terminal, DARK), link)

    def test_in_ascii_there_is_only_the_address(self):
        terminal, _ = self.host(display="ascii = true;")
        self.assertTrue(terminal.screen().isascii())
        self.assertNotIn("##", terminal.screen())


if __name__ == "__main__":
    unittest.main()
