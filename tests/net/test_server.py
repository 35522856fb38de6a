"""Tables, through the table protocol."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import threading
import time
import unittest
from collections import Counter

from friends import LOOPBACK, ServerTest, moment, play_until, ssh_command
from program import GONGZHU, PATIENCE, SOURCE



def is_over(state):
    return state["phase"] == "over"


class MatchTest(ServerTest):
    def test_a_match_shows_nobody_a_hidden_card_and_keeps_to_its_seals(self):
        server = self.serve("--open")
        self.assertRegex(server.listening["fingerprint"], r"^SHA256:[A-Za-z0-9+/]{43}$")
        self.assertEqual((self.library / "host_key").stat().st_mode & 0o777, 0o600)
        relay = self.relay(server.port)
        code, clients = self.table(relay.port, 3, rules="exposing=true,selling=true", deals=2)
        watcher = self.client(server.port, code.upper().replace("-", ""))
        watcher.do("watch")
        clients[0].do("start")
        last = play_until(clients, is_over)
        for client in (*clients, watcher):
            self.assertEqual(client.wait(is_over)["totals"], last["totals"])
            self.check_secrecy(client)
        states = [m for m in watcher.seen if m["is"] == "state" and m["game"] == 2]
        text = "|".join([last["salt"], *(" ".join(hand) for hand in last["deal"])])
        self.assertEqual(
            {s["deal_hash"] for s in states}, {hashlib.sha256(text.encode()).hexdigest()}
        )
        self.assertEqual([s for s in states if s["hand"] or ("salt" in s) != is_over(s)], [])
        games = self.json_lines("replay", self.tables / f"{code}-1.gongzhu")
        self.assertEqual(
            [sum(scores) for scores in zip(*(g["scores"] for g in games))], last["totals"]
        )
        for client in clients:
            client.do("rematch")
        again = clients[0].wait(lambda state: state["match"] == 2)
        self.assertEqual((again["game"], again["totals"]), (1, [0, 0, 0, 0]))
        self.assertNotEqual(again["deal_hash"], last["deal_hash"])

    def test_nobody_acts_for_another_or_twice(self):
        code, (ada, bo) = self.table(self.serve("--open").port, 2)
        for verb, members in (("start", {}), ("set", {"clock": 5}), ("remove", {"seat": 0})):
            self.assertIn("owner", bo.refusal(verb, **members))
        for player in ("exec:touch ran", "MrZeroTree:network=/etc/passwd", "MrGreed:samples=99999"):
            self.assertIn("built-in", ada.refusal("computer", seat=2, player=player))
        self.assertIn("taken", bo.refusal("sit", seat=0))
        ada.do("computer", seat=2, player="mrrandom")
        ada.do("start")
        self.assertEqual(ada.state["computers"], ["", "", "MrRandom", "MrIf"])
        card, second = ada.state["legal"][:2]
        self.assertIn("not your turn", bo.refusal("play", cards=[card], ply=1, seat=0))
        self.assertIn("does not hold", ada.refusal("play", cards=bo.state["hand"][:1], ply=1))
        self.assertIn("ply", ada.refusal("play", cards=[card]))
        self.assertIn("during a match", bo.refusal("sit", seat=3))
        self.assertIn("without hints", ada.refusal("hint"))
        ada.do("play", cards=[card], ply=1)
        self.assertIn("without hints", ada.refusal("undo"))
        self.assertIn("not your turn", ada.refusal("play", cards=[second], ply=1))
        ada.do("set", help=True)
        ada.do("undo")
        bo.expect("notice", what="undo", name="Ada")
        ada.act()
        bo.wait(lambda state: state["ply"] == 2)
        bo.do("hint")
        ada.expect("notice", what="hint", name="Bo")
        bo.act()
        self.assertIn("another person", ada.refusal("undo"))

    def test_a_program_with_nothing_to_expose_is_passed_for_and_nobody_can_tell(self):
        port = self.serve("--open").port
        code, (ada,) = self.table(port, rules="mainland")
        programs = [self.client(port, code) for _ in range(3)]
        for seat, program in enumerate(programs, 1):
            program.send("sit", name=f"program {seat}", seat=seat)
            program.expect("seated")
        ada.do("start")
        for program in programs:
            if program.wait(lambda state: state["phase"] == "expose")["legal"]:
                program.do("expose", cards=[])
        ada.do("expose", cards=[])
        ada.wait(lambda state: state["phase"] == "play")
        self.assertLessEqual(
            {tuple(m["awaited"]) for m in ada.seen if m.get("phase") == "expose"}, {(0,), ()}
        )

    def test_names_and_chat_stay_text(self):
        server = self.serve("--open")
        code, (ada,) = self.table(server.port)
        guest = self.client(server.port, code)
        guest.do("sit", name='小"猪\x1b[2J\n%s\u202e')
        guest.send("say", text="你好，\x1b]0;x\x07<b>%n")
        said = ada.expect("said", seat=1)
        self.assertEqual((said["name"], said["text"]), ('小"猪?[2J?%s?', "你好，?]0;x?<b>%n"))
        self.assertEqual(
            server.until(lambda entry: entry.get("name", "Ada") != "Ada")["name"], said["name"]
        )

    def test_the_client_on_the_protocols_page_plays_a_match(self):
        page = (SOURCE / "docs/table-protocol.md").read_text()
        client = self.write("client.py", re.search(r"```python\n(.*?)```", page, re.S)[1])
        port = self.serve("--open", "--rules", "mainland,target=300").port
        command = [sys.executable, client, *ssh_command(port, "new", options=["-T"])]
        output = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
        self.assertRegex(output.stdout, r"totals \[.*\]\n$", output.stderr)
        self.assertNotIn("refused", output.stdout)


class AbsenceTest(ServerTest):
    def stand_ins(self, code):
        return self.json_lines("replay", self.tables / f"{code}-1.gongzhu")[0].get("stand_ins")

    def test_a_hand_comes_back_by_key_or_token_and_never_by_the_owners_say(self):
        port = self.serve("--open").port
        code, (ada,) = self.table(port)
        key = self.key("bo")
        old = self.client(port, code, key)
        old.do("sit", name="Bo")
        ada.do("start")
        hand = old.wait(lambda state: state["hand"])["hand"]

        by_key = self.client(port, code, key)
        self.assertIn("has a seat", by_key.refusal("sit", name="Peeper", seat=3))
        by_key.do("sit")
        self.assertEqual(by_key.state["hand"], hand)
        self.assertIn("another connection", old.expect("error", closing=True)["text"])
        self.assertIsNone(old.next())

        by_token = self.client(port, code)
        self.assertIn("No seat", by_token.refusal("sit", token="2222-2222-2222-2222"))
        by_token.do("sit", token=by_key.token.upper())
        self.assertEqual(by_token.state["hand"], hand)
        by_token.kill()
        ada.wait(lambda state: state["presence"][1] == "away")

        stranger = self.client(port, code, self.key("stranger"))
        self.assertIn("being asked", stranger.refusal("sit", name="bo"))
        self.assertEqual((stranger.state["seat"], stranger.state["hand"]), (None, []))
        ada.do("refuse")
        self.assertIn("Nobody", ada.refusal("admit"))
        stranger.refusal("sit", name="Bo")
        ada.do("admit", seat=1)
        stranger.wait(lambda state: state["next_seat"] == 1)
        self.assertEqual((stranger.state["seat"], stranger.state["hand"]), (None, []))

        by_line = self.client(port, by_key.token)
        by_line.do("ask")
        self.assertEqual((by_line.state["hand"], by_line.state["code"]), (hand, code))
        stranger.wait(lambda state: state["name"] == "Bo 2" and state["next_seat"] is None)

    def test_a_computer_holds_a_seat_and_the_record_says_so(self):
        port = self.serve("--open", "--grace", 0).port
        code, (ada, bo) = self.table(port, 2, deals=1)
        ada.do("start")
        ada.kill()
        bo.wait(lambda state: state["owner"] == 1 and state["yours"] and state["ply"] == 2)
        self.assertEqual(bo.state["presence"][0], "covered")
        back = self.client(port, code)
        back.do("sit", token=ada.token)
        self.assertTrue(back.state["yours"])
        play_until([bo, back], lambda state: state["ply"] > 8 and state["awaited"])
        self.assertEqual(self.stand_ins(code), {"cards": bo.state["played"][:1], "exposing": []})

    def test_a_latecomer_sits_from_the_next_deal_and_removal_outlasts_a_restart(self):
        server = self.serve("--open")
        code, (ada,) = self.table(server.port, deals=2)
        ada.do("start")
        late = self.client(server.port, code, self.key("late"))
        self.assertIn("being asked", late.refusal("sit", name="Cy", seat=2))
        ada.wait(lambda state: (state.get("claimant"), state["claimed"]) == ("Cy", 2))
        ada.do("admit")
        self.assertEqual(ada.state["waiting"], ["", "", "Cy", ""])
        play_until([ada], lambda state: state["game"] == 2)
        first = late.wait(lambda state: state["hand"])
        self.assertEqual((first["game"], first["seat"], first["first_game"]), (2, 2, 2))
        self.assertEqual(len(self.stand_ins(code)["cards"]), 13)
        late.send("leave")
        ada.expect("notice", what="left")
        ada.do("remove", seat=2)

        server.kill()
        port = self.serve("--open").port
        by_key = self.client(port, code, self.home / "late")
        self.assertIn("removed", by_key.refusal("sit", name="X"))
        keyless = self.client(port, code)
        self.assertIn("removed", keyless.refusal("sit", token=late.token))
        self.assertIn("being asked", keyless.refusal("watch", name="X"))
        self.assertIn("no seat", keyless.refusal("say", text="It is me again"))
        back = self.client(port, ada.token)
        back.do("refuse", name="X")
        self.assertEqual(play_until([back], is_over)["presence"][2], "vacant")

    def test_one_who_has_dropped_stays_the_owner_and_cannot_be_removed(self):
        port = self.serve("--open", "--grace", 600).port
        _, (ada, bo, cy) = self.table(port, 3)
        ada.do("start")
        cy.kill()
        ada.wait(lambda state: state["presence"][2] == "away")
        self.assertIn("waited for", ada.refusal("remove", seat=2))
        ada.kill()
        bo.wait(lambda state: state["presence"][0] == "away")
        self.assertIn("owner", bo.refusal("remove", seat=0))
        self.assertEqual(bo.state["owner"], 0)

    def test_names_differ_to_the_eye(self):
        port = self.serve("--open").port
        code, (_, bo) = self.table(port, 2)
        guest = self.client(port, code)
        for name in ("ada", "Ada\u3000", "Ａｄａ", "A\u200bda", "\u3000"):
            for client, verb in ((bo, "sit"), (guest, "sit"), (guest, "watch")):
                self.assertIn("name", client.refusal(verb, name=name))
        bo.do("sit", name="BO")
        self.assertEqual(bo.state["names"], ["Ada", "BO", "", ""])

    def test_a_shared_key_proves_nobody(self):
        port = self.serve("--open").port
        code, (ada,) = self.table(port)
        key = self.key("family")
        for name in ("Bo", "Cy"):
            guest = self.client(port, code, key)
            guest.do("sit", name=name)
            guest.kill()
        ada.do("start")
        ada.wait(lambda state: state["presence"][1:3] == ["away", "away"])
        guest = self.client(port, code, key)
        self.assertIn("name", guest.refusal("sit"))
        self.assertIn("being asked", guest.refusal("sit", name="Bo"))
        self.assertEqual((guest.state["known_seat"], guest.state["hand"]), (None, []))

    def test_guesses_at_a_token_are_slowed_and_no_token_is_logged(self):
        server = self.serve("--open")
        code, (ada,) = self.table(server.port)
        guest = self.client(server.port, code)
        began = time.monotonic()
        for _ in range(4):
            self.assertIn("No seat", guest.refusal("sit", token="2222-2222-2222-2222"))
        guest.do("sit", name=ada.token)
        self.assertGreater(time.monotonic() - began, 1.9)  # a busy machine only adds to it
        self.assertEqual(guest.state["names"][0], "Ada")
        server.until(lambda entry: entry["event"] == "back")
        self.assertNotIn(ada.token, json.dumps(server.seen))

    def test_the_clock_takes_one_turn_and_a_pause_stops_it(self):
        code, (ada, bo) = self.table(self.serve("--open").port, 2, clock=600)
        ada.do("start")
        self.assertLessEqual(bo.wait(lambda state: "time_left" in state)["time_left"], 600000)
        bo.do("pause")
        ada.do("set", clock=1)
        self.assertNotIn("time_left", ada.state)
        self.assertIn("paused", ada.refusal("play", cards=ada.state["legal"][:1], ply=1))
        ada.do("resume")
        bo.expect("notice", what="late", name="Ada")
        first = bo.wait(lambda state: state["played"])["played"][0]
        bo.do("pause")
        self.assertIn(first, self.stand_ins(code)["cards"])

    def test_a_claim_lapses_when_its_person_comes_back(self):
        port = self.serve("--open").port
        code, (ada, bo) = self.table(port, 2)
        bo.kill()
        ada.wait(lambda state: state["presence"][1] == "away")
        self.assertIn("being asked", self.client(port, code).refusal("sit", name="Bo", seat=1))
        self.client(port, code).do("sit", token=bo.token)
        self.assertIn("Nobody", ada.refusal("admit"))

    def test_a_seat_in_the_lobby_is_not_kept_for_a_ghost(self):
        code, (ada, bo) = self.table(self.serve("--open", "--grace", 0).port, 2)
        ada.wait(lambda state: state["names"][1] == "Bo")
        bo.kill()
        ada.wait(lambda state: state["names"] == ["Ada", "", "", ""])
        self.assertEqual(ada.state["presence"][1], "computer")


class RestartTest(ServerTest):
    def test_every_table_comes_back_after_kill_9(self):
        server = self.serve("--open")
        lobby, (waiting,) = self.table(server.port, rules="taiwan")
        code, clients = self.table(server.port, 2, rules="mainland", deals=2)
        clients[0].do("start")
        for place in (lambda s: s["ply"] > 20, lambda s: s["phase"] == "score", is_over):
            told = play_until(clients, lambda s: place(s) and (s["awaited"] or is_over(s)))
            fingerprint = server.listening["fingerprint"]
            server.kill()
            server = self.serve("--open", port=server.port)
            self.assertEqual(server.listening["fingerprint"], fingerprint)
            tokens = [client.token for client in clients]
            clients = [self.client(server.port, code) for _ in tokens]
            for client, token in zip(clients, tokens):
                client.do("sit", token=token)
            for key in ("hand", "played", "exposed", "totals", "deal_hash", "owner", "names"):
                self.assertEqual(clients[0].state[key], told[key], key)
            self.assertEqual(moment(clients[0].state), moment(told))
        for client in clients:
            client.do("rematch")
        server.kill()
        (self.tables / f"{code}-2.gongzhu").write_text("")  # as if cut off as the rematch began
        server = self.serve("--open")
        again = self.client(server.port, code)
        again.do("sit", token=clients[0].token)
        self.assertEqual((again.state["match"], len(again.state["hand"])), (2, 13))
        back = self.client(server.port, lobby)
        back.do("sit", token=waiting.token)
        self.assertEqual((back.state["rules"], back.state["yours"]), ("taiwan", True))

    def test_people_with_only_their_names_go_on_from_the_next_deal(self):
        server = self.serve("--open")
        code, (ada, _) = self.table(server.port, 2, deals=2)
        ada.do("start")
        server.kill()
        port = self.serve("--open").port
        ada, bo = self.client(port, code), self.client(port, code)
        ada.do("sit", name="Ada")
        bo.do("sit", name="Bo")
        for seat, client in enumerate((ada, bo)):
            first = client.wait(lambda state: state["hand"])
            self.assertEqual((first["seat"], first["game"]), (seat, 2))
        play_until([ada, bo], is_over)

    def test_a_table_of_the_first_format_opens_beside_a_damaged_one(self):
        shutil.copytree(SOURCE / "tests/fixtures/tables-1", self.tables)
        self.tables.chmod(0o700)
        for path in self.tables.iterdir():
            path.chmod(0o600)
        saved = json.loads(next(self.tables.glob("*.table")).read_text())
        damaged = self.write(self.tables / "damaged.table", '{"gongzhu":"table","vers')
        server = self.serve("--open")
        self.assertIn(
            "damaged.table", server.until(lambda entry: entry["event"] == "trouble")["text"]
        )
        client = self.client(server.port, saved["code"])
        client.do("sit", token=saved["seats"][0]["token"])
        self.assertEqual(
            [client.state[key] for key in ("game", "rules", "clock", "help")],
            [2, "mainland", 600, True],
        )
        self.assertEqual(client.state["deal_hash"], saved["seals"][0]["hash"])
        self.assertEqual(damaged.read_text(), '{"gongzhu":"table","vers')


def is_lobby(state):
    return state["phase"] == "lobby"


class EveningTest(ServerTest):
    def play_match(self, clients, expected):
        """Adds what the states say of it to the expected tally."""
        clients[0].do("start")
        for client in clients:
            client.wait(lambda state: state["match"] > 0)
        state = play_until(clients, is_over)
        totals = state["totals"]
        has_teams = len(totals) == 4 and "teams=false" not in state["rules"]
        sides = [own + (totals[seat - 2] if has_teams else 0) for seat, own in enumerate(totals)]
        self.assertIn("standard", state["rules"])
        for seat, name in enumerate(state["names"]):
            if name:
                row = expected.setdefault(name, Counter())
                row.update(matches=1, games=state["game"], points=totals[seat])
                row.update(won=int(sides[seat] == max(sides) > min(sides)))
                row.update(pig=int(sides[seat] == min(sides) < max(sides)))

    def assert_tally(self, client, expected):
        client.do("ask")
        self.assertCountEqual(
            client.state["evening"], [{"name": name, **row} for name, row in expected.items()]
        )

    def test_two_matches_under_one_code_with_a_kill_between_them(self):
        server = self.serve("--open")
        code, (ada, bo, cy) = self.table(server.port, 3, rules="standard", deals=2)
        expected = {}
        self.play_match([ada, bo, cy], expected)
        ada.do("lobby")
        ada.do("swap", seats=[1, 2])
        ada.do("set", rules="decks=2,exposing=true", deals=1)
        self.assertEqual(bo.expect("notice", what="rules")["text"], "exposing=true,decks=2")
        server.kill()

        port = self.serve("--open").port
        ada, bo = (self.client(port, client.token) for client in (ada, bo))
        cy = self.client(port, code)
        cy.do("sit", name="cy")
        for client in (ada, bo):
            client.do("ask")
        self.assertEqual((bo.state["phase"], bo.state["names"]), ("lobby", ["Ada", "cy", "Bo", ""]))
        self.assert_tally(bo, expected)
        cy.do("sit", name="Cy")
        self.play_match([ada, bo, cy], expected)
        self.assertEqual((ada.state["match"], ada.state["code"]), (2, code))
        self.assertEqual([row["games"] for row in expected.values()], [3, 3, 3])
        self.assert_tally(cy, expected)
        self.assertEqual(len(self.json_lines("replay", self.tables / f"{code}-2.gongzhu")), 1)

    def test_a_match_is_left_only_if_all_agree(self):
        _, (ada, bo) = self.table(self.serve("--open").port, 2)
        ada.do("start")
        ada.do("lobby")
        self.assertEqual((ada.state["phase"], ada.state["to_lobby"]), ("play", [0]))
        bo.do("stay")
        bo.do("lobby")
        self.assertEqual((bo.state["phase"], bo.state["to_lobby"]), ("play", [1]))
        ada.do("lobby")
        state = bo.wait(is_lobby)
        self.assertEqual((state["hand"], state["evening"], state["seat"]), ([], [], 1))

    def test_a_proposal_keeps_its_number_and_the_next_has_another(self):
        _, (ada, bo, cy) = self.table(self.serve("--open").port, 3)

        def put_to(client):
            client.do("ask")
            return client.state["proposal"]

        numbers = [put_to(ada)]
        for _ in range(2):
            bo.refusal("sit", seat=0)
            numbers.append(put_to(ada))
            bo.refusal("sit", seat=0)
            self.assertEqual((put_to(ada), put_to(bo), put_to(cy)), (numbers[-1], 0, 0))
            ada.do("stay")
        ada.do("start")
        for _ in range(2):
            bo.do("lobby")
            numbers.append(put_to(ada))
            cy.do("lobby")
            self.assertEqual((put_to(ada), put_to(bo), put_to(cy)), (numbers[-1], 0, 0))
            ada.do("stay")
        self.assertEqual((numbers[0], put_to(ada), len(set(numbers))), (0, 0, 5))

    def test_whoever_has_no_seat_is_first_in_line(self):
        port = self.serve("--open").port
        code, (ada, bo, _, di) = self.table(port, 4)
        ed = self.client(port, code)
        self.assertIn("you can watch", ed.refusal("sit", name="Ed"))
        ed.do("watch", name="Ed")
        ada.do("set", rules="seats=3")
        self.assertEqual((ada.state["names"], ada.state["line"]), (["Ada", "Bo", "Cy"], ["Ed", "Di"]))
        di.expect("welcome")
        self.assertIn("from 0 to 2", di.refusal("sit", seat=3))
        ada.do("set", rules="seats=4")
        self.assertEqual((ada.state["names"][3], ada.state["line"]), ("Ed", ["Di"]))
        self.assertIn("owner", bo.refusal("swap", seats=[0, 1]))
        for wrong in ([1], [1, 1], [1, 4], [0, 1, 2], "12"):
            self.assertIn("seats", ada.refusal("swap", seats=wrong))
        ada.do("draw")
        self.assertIn("Di", ada.state["names"])
        self.assertCountEqual(ada.state["names"] + ada.state["line"], "Ada Bo Cy Di Ed".split())

    def test_a_taken_seat_is_asked_for(self):
        _, (ada, bo) = self.table(self.serve("--open").port, 2)
        for answer, names in (("stay", ["Ada", "Bo"]), ("swap", ["Bo", "Ada"])):
            self.assertIn("asked to swap", bo.refusal("sit", seat=0))
            ada.do("ask")
            self.assertEqual((ada.state["swap_asker"], bo.state["wanted_seat"]), ("Bo", 0))
            ada.do(answer)
            self.assertEqual((ada.state["names"][:2], ada.state.get("swap_asker")), (names, None))

    def test_whoever_sits_gets_the_last_fifty_remarks_once(self):
        port = self.serve("--open").port
        code, clients = self.table(port, 4)
        for number in range(55):
            clients[number % 4].do("say", text=str(number))
        late = self.client(port, code)
        late.do("ask")
        clients[0].do("say", text="55")
        late.do("watch", name="Ed")
        late.do("watch", name="Eddy")
        said = [(m["text"], m["earlier"]) for m in late.seen if m["is"] == "said"]
        self.assertEqual(said, [("55", False)] + [(str(n), True) for n in range(6, 55)])


class HostedTest(ServerTest):
    def host(self, *options):
        """Returns the process of `host --plain`, and the port and the code of its table."""
        command = [GONGZHU, "host", "--plain", "--listen", LOOPBACK, "--port", "0", "--no-web"]
        command += options
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        host = subprocess.Popen(command, env=self.env, text=True, bufsize=1, **pipes)
        self.addCleanup(host.communicate)
        self.addCleanup(host.kill)
        return host, *self.said(host, r"-p (\d+) (\S+)@").groups()

    def said(self, host, pattern):
        watchdog = threading.Timer(PATIENCE, host.kill)
        watchdog.start()
        try:
            return next(found for line in host.stdout if (found := re.search(pattern, line)))
        finally:
            watchdog.cancel()

    def test_a_waiting_join_comes_back_when_the_host_resumes(self):
        host, port, code = self.host()
        print("Ada", file=host.stdin)
        self.said(host, "Seat 0: Ada|Ada has taken")
        command = [GONGZHU, "join", f"{code}@{LOOPBACK}:{port}", "--plain", "--name", "Bo"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        joined = subprocess.Popen(command, env=self.env, text=True, **pipes)
        self.addCleanup(joined.communicate)
        self.addCleanup(joined.kill)
        self.said(host, "Bo has taken a seat")
        print("say before\nstart", file=host.stdin)
        self.said(joined, ": before")
        self.said(host, "Your card|hand")
        print("quit\nyes", file=host.stdin)
        self.said(joined, "The host has stopped the table")
        host.wait()
        host, _, _ = self.host("--resume", "--port", port)
        self.said(host, "Bo is back")

    def test_the_lobby_tells_of_prepared_deals_and_keeps_to_their_number(self):
        hands = self.write("two.hands", self.gongzhu("deal", "--deals", 2).stdout)
        host, port, code = self.host("--hands", hands)
        guest = self.client(port, code)
        guest.do("sit", name="Bo")
        self.assertEqual((guest.state["prepared"], guest.state["deals"]), (True, 2))
        print("games 1\nstart", file=host.stdin)
        self.assertEqual(guest.wait(lambda state: state["hand"])["deals"], 2)
        self.said(host, "length is fixed")

    def test_tables_that_1_1_saved_come_back_whole(self):
        stored = SOURCE / "tests/fixtures/1.1/served"
        for path in stored.glob("*/*"):
            self.write(self.library / path.relative_to(stored), path.read_bytes())
        told = json.loads((stored / "told.json").read_text(encoding="utf-8"))
        hosted = next(stored.glob("hosted/*.table")).stem
        for _ in ("as 1.1 saved them", "as this release has saved them again"):
            server = self.serve("--open", "--grace", 600)
            host, port, _ = self.host("--resume")
            self.said(host, "Your card|hand")
            for token, state in told.items():
                client = self.client(port if state["code"] == hosted else server.port, token)
                client.do("ask")
                for key in state.keys() - {"presence", "time_left"}:
                    self.assertEqual(client.state[key], state[key], (state["code"], key))
            server.kill()
            host.kill()
            host.wait()
        for path in stored.glob("*/*.table"):
            old = json.loads(path.read_bytes())["seats"]
            new = json.loads((self.library / path.relative_to(stored)).read_bytes())["people"]
            self.assertEqual(
                [(person["token"], person["key"]) for person in new],
                [(seat["token"], seat["key"]) for seat in old if seat["token"]],
            )


if __name__ == "__main__":
    unittest.main()
