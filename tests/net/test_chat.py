"""What people type and paste into the chat and their names reaches the screen whole."""

import re
import unittest

from friends import LOOPBACK, needs_ssh
from terminal import QUICK, TerminalTest

FARMER = "👩\u200d🌾"
WHOLE = [FARMER, "❤\ufe0f\u200d🔥", "👍🏽", "1\ufe0f\u20e3", "e\u0323\u0302", "猪\u0301"]


@needs_ssh
class ChatTest(TerminalTest):
    def setUp(self):
        super().setUp()
        self.env["GONGZHU_LISTEN"] = LOOPBACK
        self.write(".gongzhurc", QUICK + f'name = "{FARMER}Ada";')

    def chat(self):
        host = self.start("host", "--port", 0, "--web-port", 0)
        host.wait_for("Start the match")
        host.press("c")
        host.wait_for("ready phrases")
        return host

    def test_lines_pasted_without_brackets_are_one_remark(self):
        host = self.chat()
        host.paste("q\nab\nc\n", bracketed=False)
        host.wait_for("› q ab c _")
        host.press("Enter")
        host.wait_for("Ada: q ab c", absent="ready phrases")

    def test_marks_and_joiners_stay_and_shift_nothing(self):
        host = self.chat()
        host.paste("<" + "|".join(WHOLE) + ">")
        screen = host.wait_for("(?s)" + ".*".join(WHOLE) + ">_")
        self.assertEqual(len(re.findall("│.*│", screen)), 11, screen)
        host.press("Enter")
        screen = host.wait_for("Ada: <", absent="ready phrases")
        self.assertRegex(screen, f"\n  {FARMER} *Ada: <" + r" *\|".join(WHOLE) + ">\n")

    def test_marks_and_joiners_stay_line_by_line(self):
        host = self.start("host", "--port", 0, "--web-port", 0, "--plain")
        host.wait_for("Type start")
        host.type(f"say {' '.join(WHOLE)}\r")
        host.wait_for(f"{FARMER}Ada: {' '.join(WHOLE)}")


if __name__ == "__main__":
    unittest.main()
