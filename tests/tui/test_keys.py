"""A key or a click does what the player meant, and nothing else."""

import shlex
import time
import unittest

from program import GONGZHU
from terminal import YOUR_TURN, TerminalTest

SECOND_TURN = f"(?s)trick 2.*({YOUR_TURN})"


class KeysTest(TerminalTest):
    def play(self, **variables):
        terminal = self.start("play", "--seed", 21, **variables)
        terminal.wait_for(f"(?s)({YOUR_TURN}).*q quit")
        return terminal

    def cards_played(self, terminal):
        """How many of the person's, once all the input so far has been read."""
        terminal.press("?")
        terminal.wait_for("list the keys")
        return len(self.games()[0]["plays"][::4])

    def test_input_made_before_a_turn_does_not_play_in_it(self):
        click = "\033[<0;20;20M\033[<0;20;20m"
        for twice in (click * 2, "\r\r", " \033[C "):
            terminal = self.play()
            terminal.type(twice)
            terminal.wait_for(SECOND_TURN)
            terminal.press("u")
            terminal.wait_for(f"(?s)trick 1.*({YOUR_TURN})")
            self.assertEqual(self.cards_played(terminal), 0)

    def test_a_paste_is_no_command(self):
        terminal = self.play()
        for text in ("a q\n", "quite a long line " * 1200):
            terminal.paste(text)
        self.assertEqual(self.cards_played(terminal), 0)

    def test_nor_is_it_where_the_terminal_does_not_bracket_it(self):
        terminal = self.play()
        terminal.paste("a quite long line\n", bracketed=False)
        while "list the keys" not in (screen := terminal.screen()):
            self.assertRegex(screen, "trick 1")
            terminal.press("F1")
            time.sleep(0.2)  # a key that follows at once is taken for more of the paste
        self.assertEqual(self.games()[0]["plays"], [])

    def test_a_card_can_be_pasted_where_it_can_be_typed(self):
        terminal = self.play()
        terminal.press("/")
        terminal.paste("方块A\n")
        terminal.wait_for("10c: 方块A _")
        terminal.press("Enter")
        terminal.wait_for(SECOND_TURN)
        self.assertEqual(self.games()[0]["plays"][0], "DA")

    def test_the_shell_gets_nothing_that_was_meant_for_the_game(self):
        terminal = self.shell(f"{shlex.quote(str(GONGZHU))}; echo over; read line; echo \"[$line]\"; cat")
        terminal.wait_for("q quit")
        terminal.type("qls\r")
        terminal.wait_for("over")
        terminal.paste("next\n")
        terminal.wait_for(r"\[next\]")

    def test_the_keypad_and_f1(self):
        for name in ("screen", "tmux-256color", "xterm-256color"):
            terminal = self.play(TERM=name)
            terminal.press("KP/", "KP1", "KP0")
            terminal.wait_for("10c: 10_")
            terminal.press("KPEnter")
            terminal.wait_for('"10" is not a card')
            terminal.type("\033[11~")
            terminal.wait_for("list the keys")

    def test_a_chinese_input_method(self):
        terminal = self.play()
        terminal.type("？")
        terminal.wait_for("list the keys")
        terminal.type("\r、ｄａ\r")
        terminal.wait_for(SECOND_TURN)
        self.assertEqual(self.games()[0]["plays"][0], "DA")
        terminal.type("ｈ")
        terminal.wait_for("Hint")


if __name__ == "__main__":
    unittest.main()
