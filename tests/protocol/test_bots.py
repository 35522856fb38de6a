"""gongzhu engine, exec: players that behave and that do not, and the bots that we ship."""

import os
import resource
import select
import shlex
import subprocess
import sys
import unittest

from program import GONGZHU, PATIENCE, SOURCE, ProgramTest
from terminal import TerminalTest, wait_until

PYTHON = f"{shlex.quote(sys.executable)} -B"
DUCK = f"{PYTHON} {shlex.quote(str(SOURCE / 'bots/duck.py'))}"
ADAPTER = f"{PYTHON} {shlex.quote(str(SOURCE / 'bots/society.py'))}"
ENGINE = f"exec:{shlex.quote(str(GONGZHU))} engine"
HAND = "hand=S4,S9,SQ,H2,H7,HK,D3,D8,DQ,C5,C6,CJ,CA"

SOCIETY_BOT = """
print("loading")
class Bot:
    def __init__(self, room, place, name):
        self.place = place
    def pick_a_card(self):
        print(self.place, self.cards_list, self.history, self.cards_on_table, self.scores)
        led = [card[0] for card in self.cards_on_table[1:2]]
        return ([card for card in self.cards_list if card[0] in led] or self.cards_list)[0]
"""

LISTENING_BOT = SOCIETY_BOT + """
import sys
class Listener(Bot):
    def note(self, hook):
        print(hook, self.state, len(self.initial_cards), len(self.cards_list), len(self.history),
              *self.cards_on_table)
    def shuffle(self):
        self.note("shuffle")
        open(sys.argv[0].rpartition(".")[0] + ".log", "a").close()
    def update(self):
        self.note("update")
    def trickend(self):
        self.note("trickend")
"""

NEW_OPTIONS = (
    "mainland,selling=true,expose_order=turns,own_pig=true,hearts=face",
    "exposing=true,pooling=true,fourth_follows=true,opening=S3,opening_card=led",
)


class HouseRulesTest(ProgramTest):
    def margin(self, rules, player, others="MrRandom"):
        arguments = ("--rules", rules, "--deals", 12, "--threads", 1, "--seed", 5)
        return self.json_lines("match", player, others, *arguments)[-1]["gap"]

    def test_the_engine_sells_and_wins_through_the_protocol(self):
        engine = f"exec:tee -a requests | {shlex.quote(str(GONGZHU))} engine MrGreed:samples=2"
        for rules in NEW_OPTIONS:
            self.assertGreater(self.margin(rules, engine)["mean"], 0)
        requests = (self.home / "requests").read_text()
        self.assertRegex(requests, r"(?m)^expose .* first=\d exposed=\d:\w+\+ face_down=")

    def test_the_shipped_bots_keep_the_rules(self):
        self.write("Bot.py", SOCIETY_BOT)
        for rules in NEW_OPTIONS:
            for bot in (DUCK, f"{ADAPTER} Bot.py"):
                self.margin(rules, f"exec:{bot}", others="MrGreed:expose=2,samples=1")

    def test_the_old_rules_bring_no_new_key(self):
        spy = f"exec:tee -a requests | {DUCK}"
        for rules in ("standard", "traditional", "mainland", "taiwan"):
            self.margin(rules, spy)
        requests = (self.home / "requests").read_text()
        keys = {word.partition("=")[0] for word in requests.split()}
        self.assertEqual(
            keys, {"play", "expose", "first", "seat", "hand", "played", "exposed", "rules"}
        )
        self.assertNotIn("+", requests)


class EngineTest(ProgramTest):
    def test_one_line_for_each_line(self):
        requests = [
            f"play first=0 {HAND} played=S7,SJ",
            "nonsense",
            "x" * 100_000,
            "",
            f"expose seat=2 {HAND}",
            f"expose seat=2 {HAND} rules=mainland\r",
            f"play first=0 {HAND} played=S7,S7",
        ]
        answers = self.gongzhu("engine", "MrGreed", stdin="\n".join(requests)).stdout.splitlines()
        self.assertEqual(len(answers), len(requests))
        number = r"-?\d+\.\d"
        self.assertRegex(answers[0], f"^card S[49] values=S4:{number},S9:{number},SQ:{number}$")
        self.assertEqual(answers[1], 'error unknown request "nonsense"')
        self.assertEqual(answers[4], "cards")
        self.assertIn(answers[5], ("cards", "cards SQ"))
        self.assertEqual([answers[i].split()[0] for i in (2, 3, 6)], ["error"] * 3)

    def test_totals_reach_the_player_only_if_they_are_given(self):
        echo = "exec:while read -r r; do echo $r >&2; case $r in p*) echo card S4;; *) echo cards; esac; done"
        play, expose = f"play first=0 {HAND} played=S7,SJ", f"expose seat=2 {HAND} rules=mainland"
        requests = [play, f"{play} totals=0,0,0,0", f"{expose} totals=-940,120,0,35", expose]
        run = self.gongzhu("engine", echo, stdin="\n".join(requests))
        self.assertEqual(run.stderr.splitlines(), requests)
        for totals in ("", "1,2,3", "1,2,3,4,5", "1,2,3,4,", "1,,3,4", "1,2,3,x", "9999999999,0,0,0"):
            answer = self.gongzhu("engine", "MrIf", stdin=f"{play} totals={totals}").stdout
            self.assertRegex(answer, "^error totals= takes a whole number .* each of the 4 seats", totals)

    def test_match_against_an_engine_repeats_on_any_threads(self):
        match = ("match", f"{ENGINE} MrRandom", "MrIf", "--rules", "taiwan", "--seed", 1)
        (one,) = self.json_lines(*match, "--deals", 12, "--threads", 1)
        (many,) = self.json_lines(*match, "--deals", 12, "--threads", 3)
        self.assertEqual((one["games"], one["seats"]), (48, many["seats"]))

    def test_many_bots_fit_under_a_low_soft_limit_on_files(self):
        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        match = ("match", f"{ENGINE} MrIf", f"{ENGINE} MrIf", "--threads", 2, "--deals", 2)
        limit = (resource.RLIMIT_NOFILE, (16, hard))
        (result,) = self.json_lines(*match, preexec_fn=lambda: resource.setrlimit(*limit))
        self.assertEqual(result["games"], 4)


class ShippedBotTest(ProgramTest):
    def games(self, bot, rules):
        match = ("match", f"exec:{bot}", "MrRandom", "--threads", 1, "--deals", 8, "--seed", 1)
        return self.json_lines(*match, "--rules", rules)[0]["games"]

    def test_example_plays_legally(self):
        self.assertEqual([self.games(DUCK, rules) for rules in ("standard", "taiwan")], [16, 32])

    def test_adapter_plays_legally(self):
        self.write("mine/Bot.py", SOCIETY_BOT)
        self.assertEqual(self.games(f"{ADAPTER} mine/Bot.py", "standard"), 16)
        self.assertEqual(self.games(f"{ADAPTER} mine.Bot:Bot", "mainland"), 32)

    def test_adapter_gives_the_societys_view(self):
        self.write("bot.py", SOCIETY_BOT)
        request = "play first=3 hand=CA,S10,S9,H2,H7,HK,D3,D8,DQ,C5,C6,CJ played=S2,H3,SA,SQ,D2,D4"
        run = self.gongzhu("engine", f"exec:{ADAPTER} bot.py:Bot", stdin=request)
        self.assertEqual(run.stdout, "card D3\n")
        hand = "S9 S10 H2 H7 HK D3 D8 DQ C5 C6 CJ CA".split()
        view = f"3 {hand} [[3, 'S2', 'H3', 'SA', 'SQ']] [1, 'D2', 'D4'] [[], ['H3', 'SQ'], [], []]"
        self.assertEqual(run.stderr.splitlines(), ["loading", view])

    def test_adapter_calls_the_hooks_once_for_each_event(self):
        self.write("mine/bot.py", LISTENING_BOT)
        rest = "hand=CA,S10,S9,H2,H7,HK,D3,D8,DQ,C5,C6,CJ"
        first = f"play first=2 {rest},S2 played=S3\n"
        second = f"play first=2 {rest} played=S3,S2,S4,SA,D2,D4\n"
        bot = f"exec:{ADAPTER} mine/bot.py:Listener"
        lines = self.gongzhu("engine", bot, stdin=first + second + first).stderr.splitlines()
        opening = ["shuffle trick_before_play 13 13 0", "update trick_before_play 13 13 0 2 S3"]
        since = [
            "update trick_after_play 13 12 0 2 S3 S2",
            "update trick_after_play 13 12 0 2 S3 S2 S4",
            "update trick_after_play 13 12 0 2 S3 S2 S4 SA",
            "trickend trick_before_play 13 12 1",
            "update trick_before_play 13 12 1 1 D2",
            "update trick_before_play 13 12 1 1 D2 D4",
        ]
        self.assertEqual([line for line in lines if "trick_" in line], opening + since + opening)
        self.assertTrue((self.home / "mine/bot.log").exists())

    def test_a_command_is_whatever_the_shell_takes(self):
        self.write("bot.sh", DUCK)
        for command in (". ./bot.sh", f"eval {DUCK}", f"A=1 {DUCK}", f"2>err {DUCK}",
                        f"command {DUCK}", f"exec {DUCK}", f"{DUCK} # mine", f"! {DUCK}"):
            (result,) = self.json_lines("match", f"exec:{command}", *["MrIf"] * 3, "--deals", 1,
                                        "--rotations", 1)
            self.assertEqual(result["games"], 1, command)


class BadBotTest(ProgramTest):
    """Each bot starts a sleeper, and both hold a FIFO open: its end shows that none is left."""

    def watched(self, script):
        fifo = self.home / "alive"
        fifo.unlink(missing_ok=True)
        os.mkfifo(fifo)
        self.alive = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, self.alive)
        self.write("bot.sh", f"exec 9>alive; trap '' TERM HUP; sleep 600 & echo >&9\n{script}\n")
        return ("match", "MrIf", "exec:sh bot.sh", "MrIf", "MrIf", "--threads", "1", "--seed", "1")

    def next_from_fifo(self):
        self.assertTrue(select.select([self.alive], [], [], PATIENCE)[0], "a process was left")
        return os.read(self.alive, 1)

    def assert_nothing_left(self):
        while self.next_from_fifo():
            pass

    def check(self, script, cause, *more):
        run = self.gongzhu(*self.watched(script), *more, status=1)
        self.assertRegex(run.stderr.splitlines()[-1], f"exec:sh bot.sh in seat 1 .*{cause}")
        self.assertEqual(run.stdout, "")
        self.assert_nothing_left()

    def test_dies(self):
        self.check("echo no model >&2; exit 3", 'status 3.*"no model"')

    def test_crashes(self):
        self.check("kill -KILL $$", "signal 9")

    def test_hangs(self):
        self.check("read r; printf 'card S2'; wait", "timed out", "--bot-timeout", 0.3)

    def test_floods_lines(self):
        self.check("yes 'card S2'", "flooded")

    def test_floods_one_line(self):
        self.check("read r; cat /dev/zero", "flooded")

    def test_floods_standard_error(self):
        self.check("yes noise | head -n 100000 >&2", 'status 0.*"noise"')

    def test_talks_nonsense(self):
        self.check(r"read r; printf '\033[2Jhello\n'; wait", r'answered "\?\[2Jhello"')

    def test_cheats(self):
        self.check("while read r; do echo card S2; done", "illegal card S2")

    def test_exposes_what_it_may_not(self):
        self.check("read r; echo cards S3; wait", "illegal card S3", "--rules", "mainland")

    def test_will_not_leave(self):
        self.gongzhu(*self.watched(f"{DUCK}; wait"), "--deals", 1)
        self.assert_nothing_left()

    def test_outlives_nothing_when_gongzhu_is_killed(self):
        command = [GONGZHU, *self.watched("wait"), "--bot-timeout", "600"]
        with subprocess.Popen(command, cwd=self.home, env=self.env) as process:
            self.assertEqual(self.next_from_fifo(), b"\n")
            process.kill()
        self.assert_nothing_left()

    def test_does_not_exist(self):
        error = self.gongzhu("match", "MrIf", "exec:./no-such-bot", status=1).stderr
        self.assertRegex(error, "exec:./no-such-bot in seat . exited with status 127")


class BotAtTheTableTest(TerminalTest):
    def test_standard_error_stays_off_the_screen(self):
        noisy = f"exec:echo noise | tr a-z A-Z >&2; {DUCK}"
        terminal = self.start("play", "--seat", "1=human", "--seat", f"0={noisy}")
        self.assertNotIn("NOISE", terminal.wait_for("Follow|You have no"))

    def test_leaving_ends_a_bot_that_is_thinking(self):
        thinker = "exec:read request; echo $$ >bot; exec sleep 600"
        terminal = self.start("play", "--seat", "1=human", "--seat", f"0={thinker}")
        path = self.home / "bot"
        pid = wait_until(lambda: path.exists() and path.read_text(), terminal.screen)
        terminal.press("C-c")
        terminal.wait_for_exit()
        self.assertRaises(ProcessLookupError, os.kill, int(pid), 0)


if __name__ == "__main__":
    unittest.main()
