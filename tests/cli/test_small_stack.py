"""Everything runs under `ulimit -s 128`, which is also what musl gives a thread by default."""

import os
import resource
import signal
import unittest

from terminal import YOUR_TURN, TerminalTest

STACK_KB = 128


def limit_stack():
    resource.setrlimit(resource.RLIMIT_STACK, (STACK_KB * 1024,) * 2)


class SmallStackTest(TerminalTest):
    def test_commands(self):
        for command in (
            "match MrZeroTree MrRandTree --deals 1 --threads 2 --record game",
            "match MrGreed MrRandTree --deals 1 --threads 2 --rules mainland,decks=2",
            "rate MrIf MrRandom --deals 2",
            "replay game --print",
            "stats",
        ):
            self.gongzhu(*command.split(), preexec_fn=limit_stack)

    def test_screens_and_their_signals(self):
        terminal = self.start(before=f"ulimit -s {STACK_KB}")
        terminal.click_on("New match")
        terminal.click_on("Start the match")
        terminal.wait_for(YOUR_TURN)
        terminal.resize(140, 45)
        terminal.press("?")
        terminal.wait_for("Keys")
        os.kill(terminal.pid, signal.SIGTERM)
        self.assertEqual(terminal.wait_for_exit(), 0)


if __name__ == "__main__":
    unittest.main()
