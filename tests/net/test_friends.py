"""People at terminals: the host, plain ssh, join, and join --plain."""

import os
import re
import shlex
import signal
import subprocess
import unittest

from friends import LOOPBACK, Friends, needs_ssh, ssh_command
from program import PATIENCE
from terminal import QUICK, YOUR_TURN, TerminalTest, moment, wait_until

INVITATION = r"ssh -p (\d+) (\S+)@127\.0\.0\.1"
ASKS_FOR_A_KEY = rf"{YOUR_TURN}|Enter done|› (Next game|Go on|Finish now) ‹"
THE_END = "The match is over|or type review or rematch"


@needs_ssh
class FriendsTest(Friends, TerminalTest):
    def setUp(self):
        super().setUp()
        self.env["GONGZHU_LISTEN"] = LOOPBACK
        self.write(".gongzhurc", QUICK + 'name = "Ada";')

    def host(self, *arguments):
        host = self.start("host", *arguments)
        port, code = re.search(INVITATION, host.wait_for(INVITATION)).groups()
        return host, int(port), code

    def ssh(self, port, code, *words, key=None, **variables):
        command = ssh_command(port, code, *words, key=key, options=["-t", "-o", "SendEnv=LANG"])
        settings = [
            f"{name}={value}" for name, value in {"TERM": "xterm-256color", **variables}.items()
        ]
        return self.shell(
            shlex.join(["env", *settings, *map(str, command)]) + '; echo "exit status $?"; exec cat'
        )

    def join(self, name, *arguments, **options):
        home = self.write(f"{name}/.gongzhurc", QUICK).parent
        return self.start("join", *arguments, HOME=home, **options), home / ".local/share/gongzhu"

    def give_name(self, terminal, name, prompt="call you"):
        terminal.wait_for(prompt)
        terminal.type(name)
        terminal.press("Enter")

    def answer(self, terminal, answered, end):
        """Takes one turn, if the terminal asks for one that has not been answered."""
        screen = terminal.whole_screen()
        last = screen.rstrip().rpartition("\n")[2]
        now = moment(screen) if "? help" in screen else screen
        if answered.get(terminal) == now or re.search(end, screen):
            return False
        if last.endswith("Your card?"):
            legal = re.search(r"You may play: (\w+) (\w+).*\n[^\n]*$", screen.rstrip())
            terminal.type(f"{legal[2]} of {legal[1]}" if legal else "")
        elif last.endswith("none."):
            terminal.type("all")
        elif not (
            re.search(ASKS_FOR_A_KEY, screen) or last.endswith(("type review.", "Press Enter."))
        ):
            return False
        terminal.press("Enter")
        answered[terminal] = now
        return True

    def play_until(self, terminals, end, enough=all):
        """Until they show the pattern."""
        answered = {}

        def is_done():
            return enough(re.search(end, terminal.screen()) for terminal in terminals)

        while not is_done():
            wait_until(
                lambda: any([self.answer(t, answered, end) for t in terminals]) or is_done(),
                lambda: "stuck at:\n" + "\n".join(t.screen() for t in terminals),
            )

    def test_four_terminals_play_a_match_and_two_drop_out_and_come_back(self):
        host, port, code = self.host("--port", 0, "--rules", "mainland", "--deals", 2)
        self.assertIn("Only this machine", host.screen())
        relay = self.relay(port)
        key = self.key("bo")
        guest = self.ssh(relay.port, code.upper(), key=key)
        self.give_name(guest, "小波")
        host.wait_for("Seat 1 +小波")
        joined, library = self.join("cy", f"{code}@{LOOPBACK}:{relay.port}", "--name", "Cy")
        host.wait_for("Seat 2 +Cy")
        plain, _ = self.join("di", f"{code}@{LOOPBACK}:{port}", "--plain", size=(160, 24))
        self.give_name(plain, "Di", "Your name")
        host.wait_for("Seat 3 +Di")
        guest.press("c", "Down", "Enter")
        plain.wait_for("小波: Hello, everyone!")
        host.press("Enter")
        terminals = [host, guest, joined, plain]
        self.play_until(terminals, "trick 3", any)

        relay.cut()
        self.assertEqual(guest.wait_for_exit(), 255)
        terminals[1] = self.ssh(relay.port, code.upper(), key=key)
        terminals[1].wait_for("You +小波")
        older, terminals[1] = terminals[1], self.ssh(port, code, key=key)
        older.wait_for("from another connection")
        self.play_until(terminals, THE_END)

        (kept,) = library.glob("*.gongzhu")
        games = self.games(kept)
        self.assertEqual(len(games), 2)
        self.assertEqual(
            [g["scores"] for g in games],
            [g["scores"] for g in self.games(next(self.library.glob("*.gongzhu")))],
        )
        self.env["HOME"] = str(self.home / "cy")
        self.assertIn("Cy", self.gongzhu("replay", "--print").stdout)
        host.press("q")
        self.assertEqual(host.wait_for_exit(), 0)
        plain.press("Enter")
        self.assertEqual(plain.wait_for_exit(), 0)

    def test_host_resume_and_join_dials_again_by_itself(self):
        host, port, code = self.host("--port", 0)
        joined, _ = self.join("bo", f"{code}@{LOOPBACK}:{port}", "--name", "Bo")
        host.wait_for("Seat 1 +Bo")
        host.press("Enter")
        host.wait_for("Your lead")
        host.press("Enter")
        hand = joined.wait_for(YOUR_TURN).splitlines()[-7:-1]
        os.kill(host.pid, signal.SIGKILL)
        joined.wait_for("Dialling again")
        host = self.start("host", "--resume")
        host.wait_for("Bo is back")
        self.assertEqual(joined.wait_for(YOUR_TURN, absent="Dialling").splitlines()[-7:-1], hand)
        joined.press("Enter")
        self.play_until([host, joined], "trick 3", any)

    def test_the_menu_opens_a_table_and_a_guest_has_their_own_terminal(self):
        host = self.start()
        host.click_on("Play with friends")
        screen = host.wait_for(INVITATION + r"(?s:.*)SHA256:")
        port, code = re.search(INVITATION, screen).groups()
        guest = self.ssh(port, code, LANG="zh_TW.UTF-8", TERM="xterm-unheard-of")
        self.give_name(guest, "Bo", "怎麼稱呼你")
        guest.wait_for("Bo \\(你")
        guest.click_on("3 號位")
        host.wait_for("Seat 3 +Bo")
        guest.resize(120, 40)
        guest.wait_for(r"\A(.*\n){39}.*q ")
        self.assertIn("38;5;", guest.screen(colours=True))
        host.press("Enter")
        host.wait_for("Your lead")
        host.press("h")
        host.wait_for("without hints")
        host.press("q")
        self.assertIn("host --resume", host.wait_for("exit status 0"))
        guest.wait_for("東道主已經關閉")

    def test_a_guest_over_ssh_reviews_the_game_and_touches_no_file(self):
        server = self.serve("--open")
        code, (ada,) = self.table(server.port, deals=1)
        ada.do("watch")
        guest = self.ssh(server.port, code)
        self.give_name(guest, "Bo")
        ada.wait(lambda state: state["names"][0] == "Bo")
        guest.press("o")
        guest.wait_for("Theme")
        guest.press("Right")
        guest.wait_for("four.colour", absent="Not remembered")
        guest.press("Escape")
        ada.do("start")
        self.play_until([guest], "Scores of game 1")
        guest.press("g")
        guest.wait_for("only at the table")
        guest.press("Escape")
        guest.wait_for("Scores of game 1", absent="only at the table")
        guest.press("e")
        guest.wait_for(r"Review.* par\b")
        kept = [path for path in (self.home / ".local").rglob("*") if path.is_file()]
        self.assertEqual(
            {path.name for path in kept}, {"host_key", f"{code}.table", f"{code}-1.gongzhu"}
        )

    def test_ssh_without_a_terminal_gets_the_plain_game(self):
        server = self.serve("--open")
        typed = "Eve\nuse taiwan\ngames 3\ncomputer 2 exec:ls\nsay 你好，猪！\nquit\n"
        output = subprocess.run(
            ssh_command(server.port, "new", options=["-T"]),
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        self.assertEqual(output.returncode, 0, output.stderr)
        for words in (
            "Seat 0: Eve (you, owner)",
            "Rules: taiwan",
            "Length: 3 games",
            "Name a built-in",
            "Eve: 你好，猪！",
        ):
            self.assertIn(words, output.stdout)


if __name__ == "__main__":
    unittest.main()
