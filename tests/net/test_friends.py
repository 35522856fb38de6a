"""People at terminals: the host, plain ssh, join, and join --plain."""

import functools
import os
import re
import shlex
import signal
import subprocess
import time
import unittest

from friends import LOOPBACK, Friends, needs_ssh, play_until, ssh_command
from program import PATIENCE
from terminal import QUICK, YOUR_TURN, TerminalTest, moment, wait_until

INVITATION = r"ssh -p (\d+) (\S+)@127\.0\.0\.1"
ASKS_FOR_A_KEY = rf"{YOUR_TURN}|Enter done|› (Next game|Go on|Finish now) ‹"
THE_END = "The match is over|or type review or rematch"


class AtTerminals(Friends, TerminalTest):
    def setUp(self):
        super().setUp()
        self.env["GONGZHU_LISTEN"] = LOOPBACK
        self.write(".gongzhurc", QUICK + 'name = "Ada";')

    def host(self, *arguments):
        host = self.start("host", "--web-port", 0, *arguments)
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
            re.search(ASKS_FOR_A_KEY, screen)
            if "? help" in screen
            else last.endswith(("type review.", "Press Enter."))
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


@needs_ssh
class FriendsTest(AtTerminals):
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
        host.press("q", "q")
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
        host.click_on("Open a table ‹")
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
        host.wait_for("Close the table")
        host.press("Enter")
        host.wait_for("trick 1", absent="Close the table")
        host.press("q", "q")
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


@needs_ssh
class PeopleTest(AtTerminals):
    def match_under_way(self, *arguments):
        host, port, code = self.host("--port", 0, *arguments)
        host.press("Enter")
        host.wait_for("Your lead")
        return host, port, code

    def token_behind(self, guest):
        """From the line on the terminal's ordinary screen, while the game has the other."""
        ordinary = functools.partial(guest.tmux, "capture-pane", "-p", "-a", "-q")
        return wait_until(lambda: re.search(INVITATION, ordinary()), ordinary)[2]

    def answer_door(self, terminal, key, pattern):
        """The window, which is on the screen already, is deaf for 0.6 seconds at most."""
        time.sleep(0.61)
        terminal.press(key)
        terminal.wait_for(pattern, absent="at the door")

    def test_the_line_back_is_on_the_ordinary_screen_and_outlasts_a_crash(self):
        host, port, code = self.host("--port", 0)
        guest, plain = self.ssh(port, code), self.ssh(port, code, "plain")
        self.give_name(guest, "Bo")
        guest.wait_for(r"Bo \(you")
        self.give_name(plain, "Cy", "Your name")
        self.assertNotEqual(re.search(INVITATION, plain.wait_for(INVITATION))[2], code)
        token = self.token_behind(guest)
        guest.wait_for(f"Your token +{token}")
        host.wait_for("Seat 2 +Cy")
        host.press("Enter")
        host.wait_for("Your lead")
        host.press("Enter")
        hand = guest.wait_for(YOUR_TURN).splitlines()[-7:-1]
        os.kill(host.pid, signal.SIGKILL)
        guest.wait_for("The game has stopped")
        guest.press("Enter")
        self.assertIn(f"ssh -p {port} {token}@{LOOPBACK}", guest.wait_for("exit status 1"))
        self.start("host", "--resume").wait_for("Bo")
        screen = self.ssh(port, token).wait_for(YOUR_TURN)
        self.assertEqual(screen.splitlines()[-7:-1], hand)

    def test_a_refused_name_is_asked_for_again(self):
        _, port, code = self.host("--port", 0)
        guest = self.ssh(port, code)
        for name, cause in (("\u3000", "name is empty"), ("ａDA", "name is taken")):
            self.give_name(guest, name)
            guest.wait_for(rf"(?s)call you.*{cause}")
            guest.press("C-u")
        self.give_name(guest, "Bo")
        guest.wait_for(r"Bo \(you")
        joined, _ = self.join("cy", f"{code}@{LOOPBACK}:{port}", "--name", "bo")
        joined.wait_for("(?s)call you.*name is taken")

    def test_a_latecomer_waits_for_the_owner_and_then_for_the_next_deal(self):
        host, port, code = self.match_under_way("--deals", 2)
        guest = self.ssh(port, code)
        self.give_name(guest, "Bo")
        guest.wait_for("Waiting for the owner's answer")
        host.wait_for("Bo would like seat 1, from the next deal")
        self.answer_door(host, "Enter", "Esc to answer")
        host.press("Escape")
        host.wait_for("Bo would like seat 1")
        self.answer_door(host, "p", "Your lead")
        guest.wait_for("You play from the next deal", absent="Seat 0")
        self.assertNotEqual(self.token_behind(guest), code)
        self.play_until([host], "Scores of game 1")
        self.assertNotRegex(guest.wait_for("Scores of game 1"), r"│ +You ")
        self.play_until([host, guest], rf"(?s)game 2.*({YOUR_TURN})", any)
        guest.press("Escape")
        guest.wait_for(r"Seat 1 +Bo \(you\)")

    def test_line_by_line_a_latecomer_plays_from_the_next_deal(self):
        server = self.serve("--open")
        code, (ada,) = self.table(server.port, deals=2)
        ada.do("start")
        guest, _ = self.join("bo", f"{code}@{LOOPBACK}:{server.port}", "--plain", "--name", "Bo")
        guest.wait_for("Waiting for the owner's answer", absent="Your name")
        ada.do("admit")
        guest.wait_for("You play from the next deal")
        play_until([ada], lambda state: state["game"] == 2 and 1 in state["awaited"])
        guest.wait_for("Your card")

    def test_keys_that_were_meant_for_the_cards_do_not_answer(self):
        host, port, code = self.match_under_way()
        host.press("c")
        host.wait_for("ready phrases")
        guest = self.client(port, code)
        guest.refusal("sit", name="Bo")
        host.wait_for("Bo asks the owner", absent="at the door")
        host.press("Enter", "Left", "Enter", "p")
        host.wait_for("› Later ‹")
        guest.kill()
        host.wait_for("Your lead", absent="at the door|next deal")

    def test_line_by_line_the_owner_refuses_and_admits(self):
        host = self.start("host", "--plain", "--port", 0, "--web-port", 0, size=(160, 50))
        port, code = re.search(INVITATION, host.wait_for("Type start")).groups()
        host.type("start\r")
        host.wait_for("Your card")
        guest = self.ssh(port, code, "plain")
        self.give_name(guest, "Bo", "Your name")
        guest.wait_for("Waiting for the owner's answer")
        host.wait_for("Bo would like seat 1.*\nType admit or refuse")
        host.type("refuse\r")
        self.give_name(guest, "Cy", "(?s)said no to Bo.*Your name")
        host.wait_for("Cy would like seat 1")
        host.type("admit\r")
        guest.wait_for("You play from the next deal")
        host.type("remove cy\r")
        guest.wait_for("removed")

    def test_one_who_is_away_is_shown_so_and_cannot_be_removed(self):
        host, port, code = self.host("--port", 0)
        guest = self.client(port, code)
        guest.do("sit", name="Bo")
        host.press("Enter")
        host.wait_for("Your lead")
        guest.kill()
        host.wait_for(r"Bo +│.*\n.*\(away\)")
        host.press("Escape")
        host.wait_for(r"Bo \(away\)")
        host.press("Down", "Down", "Down")
        host.wait_for("nobody can remove them")


if __name__ == "__main__":
    unittest.main()
