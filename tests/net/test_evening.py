"""What one person sees of an evening, while programs play their friends' parts."""

import re
import shlex
import time
import unittest

from friends import LOOPBACK, Friends, needs_ssh, play_until, ssh_command
from program import SOURCE, ProgramTest
from terminal import QUICK, YOUR_TURN, TerminalTest, wait_until


class StatsTest(ProgramTest):
    def test_results_with_and_against_each_person(self):
        """The first record is as 1.1 wrote friends, and in the second they have changed seats."""
        old = (SOURCE / "tests/fixtures/1.1/data/friends.gongzhu").read_text()
        old = old.replace("hearts=face", "hearts=face,teams=true")
        old = old.replace("name 2: 8", "name 2: Bo").replace("1: MrGreed", "1: exec:\nname 1: Cy")
        new = old.replace("record 2", "record 3").replace("exec:", "friend")
        new = new.replace("2: Bo", "2: Di").replace("1: Cy", "1: BO")
        self.write(self.library / "1.gongzhu", old.replace("3: MrGreed", "3: exec:\nname 3: 8"))
        self.write(self.library / "2.gongzhu", new.replace("3: MrGreed", "3: exec:\nname 3: shark"))
        people = {one["name"].lower(): one for one in self.json_lines("stats")[0]["people"]}
        games = {name: (one["with"]["games"], one["against"]["games"]) for name, one in people.items()}
        self.assertEqual(games, {"bo": (1, 1), "cy": (0, 1), "di": (1, 0)})
        self.assertEqual(people["di"]["with"], people["cy"]["against"])
        self.assertEqual(people["di"]["with"]["matches_finished"], 1)
        self.assertRegex(self.gongzhu("stats").stdout, r"Against Cy +\d of 1 +1 ")


@needs_ssh
class EveningTest(Friends, TerminalTest):
    def setUp(self):
        super().setUp()
        self.port = self.serve("--open").port

    def join(self, code, *arguments, settings=QUICK, **options):
        home = self.write("bo/.gongzhurc", settings).parent
        return self.start("join", f"{code}@{LOOPBACK}:{self.port}", *arguments, HOME=home, **options)

    def ssh(self, code, *words, **options):
        command = ssh_command(self.port, code, *words, options=["-t"])
        return self.shell(shlex.join(["env", "TERM=xterm", *command]) + "; exec cat", **options)

    def give_name(self, terminal, name):
        terminal.wait_for("Your name")
        terminal.type(name)
        terminal.press("Enter")

    def come_back_after_a_game(self, arrive, deals):
        """Ada and a program named Bo play one game. Then `arrive` takes Bo's seat."""
        code, (ada, bo) = self.table(self.port, people=2, deals=deals)
        ada.do("start")
        play_until([ada, bo], lambda state: state["phase"] in ("score", "over"))
        terminal = arrive(code)
        self.give_name(terminal, bo.token)
        return ada, terminal

    def test_whatever_was_sent_is_pasted_to_join(self):
        code, (ada,) = self.table(self.port)
        line = f"ssh -p {self.port} {code}@{LOOPBACK}"
        bo = self.start()
        bo.click_on("Play with friends")
        bo.click_on("Join a table")
        bo.wait_for("Paste what")
        bo.type("see you at eight\n")
        bo.wait_for("has no CODE@HOST")
        bo.paste(f"，快来：{line}。等你")
        bo.press("Enter")
        self.give_name(bo, "Bo")
        self.start("join", "--name", "Cy", "come", "to", *line.split(), "now")
        ada.wait(lambda state: {"Bo", "Cy"} < set(state["names"]))

    def test_the_host_is_asked_for_a_name_once_and_the_bell_tells_of_a_guest(self):
        self.env["GONGZHU_LISTEN"] = LOOPBACK
        host = self.start("host", "--port", 0, "--no-web", "--seat", "0=MrIf", "--seat", "2=human")
        self.give_name(host, "Ada")
        port, code = re.search(r"-p (\d+) (\S+)@", host.wait_for(r"Seat 2 +Ada")).groups()
        output = self.write("output", "")
        host.tmux("pipe-pane", f"cat > {shlex.quote(str(output))}")
        self.client(int(port), code).do("sit", name="Bo")
        wait_until(lambda: b"\a" in output.read_bytes(), host.screen)
        self.start("host", "--port", 0, "--no-web").wait_for(r"Ada \(you")

    def answer(self, terminal, question, key):
        """A window that nobody asked for takes no key in its first moment."""
        terminal.wait_for(question)
        time.sleep(0.7)
        terminal.press(key)

    def test_after_a_match_a_guest_follows_to_the_lobby_and_leaves_with_the_tally(self):
        ada, bo = self.come_back_after_a_game(self.ssh, deals=1)
        bo.wait_for("Go on.*Replay")
        bo.press("Enter")
        bo.wait_for(r"The match is over(?s:.*)Bo: won \d of 1, pig \d, \S+ points")
        ada.do("lobby")
        bo.wait_for(r"The evening.*Bo \d \(")
        ada.do("set", rules="standard,hearts=face,seats=3")
        bo.wait_for("Ada has changed the rules", absent="Seat 3")
        bo.click_on("Seat 0")
        ada.wait(lambda state: state.get("swap_asker") == "Bo")
        ada.do("swap")
        bo.wait_for("Seat 0 +Bo")
        ada.do("start")
        bo.wait_for("trick 1")
        bo.press("q")
        bo.wait_for(r"Our evening of Gongzhu\n(\w+: won \d of 1.*\n){2}")

    def test_a_match_is_given_up_only_if_all_agree(self):
        code, (ada,) = self.table(self.port)
        bo = self.join(code, "--name", "Bo")
        ada.wait(lambda state: state["names"][1] == "Bo")
        cy = self.join(code, "--name", "Cy", "--plain", size=(160, 50))
        ada.wait(lambda state: state["names"][2] == "Cy")
        ada.do("start")
        ada.do("lobby")
        self.answer(bo, "give up this match", "Escape")
        ada.expect("notice", seat=1)
        cy.wait_for("Bo has said no")
        ada.do("lobby")
        cy.wait_for("Bo has said no(?s:.*)Type lobby or stay")
        cy.type("lobby\n")
        ada.wait(lambda state: len(state["to_lobby"]) == 2)
        self.answer(bo, "give up this match", "p")
        bo.wait_for("Start the match")
        cy.wait_for("back to the lobby(?s:.*)Waiting for the owner")
        cy.type("sit 1\n")
        self.answer(bo, "Cy would like your seat", "p")
        ada.wait(lambda state: state["names"][:3] == ["Ada", "Cy", "Bo"])

    def test_the_owner_swaps_any_two_seats(self):
        owner = self.ssh("new")
        self.give_name(owner, "Ada")
        bo = self.client(self.port, re.search(r"(\S+)@", owner.wait_for(r"Ada \(you"))[1])
        bo.do("say", text="hello")
        bo.do("sit", name="Bo")
        owner.wait_for("Seat 1 +Bo")
        owner.press("Down", "Down", "x", "Down", "Enter")
        bo.wait(lambda state: state["seat"] == 2)

    def test_a_key_takes_the_cards_back_from_the_computer(self):
        for words in ([], ["--plain"]):
            code, (ada,) = self.table(self.port)
            bo = self.join(code, "--name", "Bo", *words, size=(160, 50))
            ada.wait(lambda state: state["names"][1] == "Bo")
            ada.do("set", clock=1)
            ada.do("start")
            while ada.wait(lambda state: 0 in state["awaited"])["presence"][1] != "covered":
                ada.refusal("play", cards=ada.state["legal"][:1], ply=ada.state["ply"])
            ada.do("set", clock=0)
            bo.wait_for("A computer plays for you")
            bo.press("Enter")
            ada.wait(lambda state: state["presence"][1] == "here")

    def test_one_who_has_dropped_is_not_thinking(self):
        code, (ada,) = self.table(self.port)
        ada.do("say", text="before you came")
        bo = self.join(code, "--name", "Bo")
        bo.wait_for("Ada: before you came")
        ada.do("start")
        bo.wait_for("Ada is thinking")
        ada.kill()
        bo.wait_for("Waiting for Ada, who is away", absent="thinking")

    def test_the_score_sheet_keeps_one_in_touch(self):
        ada, bo = self.come_back_after_a_game(self.join, deals=2)
        self.assertNotIn("South", bo.wait_for("Scores of game 1(?s:.*) Ada "))
        ada.do("say", text="Well played!")
        bo.wait_for("Ada: Well played!(?s:.*)Scores of game 1")
        bo.press("c", "Down", "Enter")
        ada.expect("said", seat=1, text="Hello, everyone!")
        ada.do("ready")
        bo.wait_for("The others are ready")
        ada.do("set", clock=100)
        bo.wait_for(r"The others are ready \d:\d\d")

    def test_the_same_deal_is_played_again_against_computers(self):
        _, bo = self.come_back_after_a_game(self.join, deals=2)
        bo.click_on("Same deal")
        self.assertNotIn("Ada", bo.wait_for(YOUR_TURN))

    def test_a_guest_over_ssh_is_offered_nothing_that_needs_files_and_can_ask_for_a_rematch(self):
        ada, bo = self.come_back_after_a_game(self.ssh, deals=1)
        self.assertNotIn("Same deal", bo.wait_for("Go on.*Replay"))
        bo.press("Enter")
        self.assertNotRegex(bo.wait_for("Done.*Replay"), "[Hh]abits")
        bo.press("Enter")
        bo.wait_for("Another match(?s:.*)Seat 0")
        bo.press("Enter")
        ada.wait(lambda state: state["rematch"] == [1])
        ada.do("rematch")
        bo.wait_for(YOUR_TURN + "|Ada is thinking")

    def test_a_guest_who_quits_a_match_is_told_their_token(self):
        code, (ada, bo) = self.table(self.port, people=2)
        ada.do("start")
        for words, leaving in (([], "q"), (["plain"], "quit\n")):
            guest = self.ssh(code, *words, size=(100, 24))
            self.give_name(guest, bo.token)
            guest.wait_for("trick 1")
            guest.type(leaving)
            guest.wait_for(f"(?s)(ssh -p [0-9]+ {bo.token}@.*){{2}}")

    def test_a_turn_calls_one_back_from_the_settings_and_rings_if_the_bell_is_on(self):
        for bell in (True, False):
            code, (ada,) = self.table(self.port)
            settings = QUICK.replace("delay = 0;", f"delay = 0; bell = {bell};")
            bo = self.join(code, "--name", "Bo", settings=settings)
            ada.wait(lambda state: state["names"][1] == "Bo")
            ada.do("start")
            bo.wait_for("Ada is thinking")
            bo.press("o")
            bo.wait_for("Theme")
            output = self.write(f"output-{bell}", "")
            bo.tmux("pipe-pane", f"cat > {shlex.quote(str(output))}")
            ada.act()
            bo.wait_for(r"\A.*Your turn(?s:.*)Theme")
            wait_until(lambda path=output: b"turn" in path.read_bytes(), bo.screen)
            self.assertEqual(b"\a" in output.read_bytes(), bell)

    def test_the_question_comes_back_when_a_pause_ends(self):
        code, (ada,) = self.table(self.port)
        bo = self.join(code, "--name", "Bo")
        ada.wait(lambda state: state["names"][1] == "Bo")
        ada.do("start")
        ada.act()
        bo.wait_for(YOUR_TURN)
        ada.do("pause")
        bo.wait_for("Paused: p goes on")
        bo.press("Enter")
        bo.wait_for("The table is paused", absent=YOUR_TURN)
        ada.do("resume")
        bo.wait_for(YOUR_TURN)

    def test_a_small_lobby_keeps_its_lines_whole_and_only_enter_starts(self):
        owner = self.ssh("new", size=(60, 20))
        self.give_name(owner, "Ada")
        screen = owner.wait_for(r"Ada \(you, owner\)")
        self.assertRegex(screen, r"gongzhu join \S+@\S+:\d+\n")
        ada = self.client(self.port, re.search(r"(\S+)@", screen)[1])
        ada.do("watch")
        owner.press("Right", "Left", "Up", "Up", "Right")
        state = ada.wait(lambda state: state["help"] or state["phase"] != "lobby")
        self.assertEqual(state["phase"], "lobby")

    def test_on_the_lowest_terminal_a_remark_takes_the_title_and_no_row_of_the_table(self):
        code, (ada,) = self.table(self.port)
        bo = self.join(code, "--name", "Bo", size=(60, 20))
        ada.wait(lambda state: state["names"][1] == "Bo")
        ada.do("start")
        bo.wait_for("Ada is thinking")
        ada.do("pause")
        self.assertRegex(bo.wait_for("Paused"), r"\A.*Paused.*\n +your partner\n")

    def test_the_plain_game_tells_changes_the_clock_and_friends_by_name(self):
        code, (ada,) = self.table(self.port)
        bo = self.ssh(code, "plain", size=(160, 50))
        self.give_name(bo, "Bo")
        bo.wait_for("Waiting for the owner")
        ada.do("set", clock=100)
        self.assertEqual(bo.wait_for("Clock: 100 s a turn").count("Seat 0: Ada"), 1)
        ada.do("start")
        ada.act()
        bo.wait_for(r"Ada leads the(?s:.*)\d+ s left\. Your card\?")
        bo.type("habits\n")
        bo.wait_for("no games are kept for you")


if __name__ == "__main__":
    unittest.main()
