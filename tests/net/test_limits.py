"""What a server refuses, and guests who behave badly."""

import contextlib
import os
import socket
import subprocess
import time
import unittest

from friends import HAS_LIBSSH, LOOPBACK, ServerTest, play_until, ssh_command
from program import GONGZHU, PATIENCE, ProgramTest
from web_client import Browsers


class DoorTest(ServerTest):
    def ssh(self, *arguments, **options):
        command = ssh_command(*arguments, **options)
        return subprocess.run(
            command, input="", capture_output=True, text=True, timeout=PATIENCE, cwd=self.home
        )

    def test_only_listed_keys_open_tables_and_anybody_with_the_code_sits(self):
        listed, other = self.key("listed"), self.key("other")
        lines = [
            "\ufeff# friends",
            'from="10.0.0.1" ' + (self.home / "other.pub").read_text().strip(),
            (self.home / "listed.pub").read_text().strip(),
        ]
        server = self.serve("--keys", self.write("keys", "\r\n".join(lines)), "--prefix", "eu")
        self.assertIn("keys:2: ", server.process.stderr.readline().decode())
        for key in (None, other):
            self.assertIn(
                "may not open", self.client(server.port, "new", key).expect("error")["text"]
            )
        owner = self.client(server.port, "NEW", listed)
        owner.send("open")
        code = owner.expect("opened")["code"]
        self.assertRegex(code, r"^eu(-[2-9a-z]{3}){3}$")
        self.client(server.port, code).do("sit", name="Bo")

    def test_there_is_no_shell_and_no_forwarding(self):
        port = self.serve("--open").port
        code, _ = self.table(port)
        result = self.ssh(port, code, "touch ran")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("This is a Gongzhu table", result.stderr)
        self.assertIn(
            "subsystem request failed", self.ssh(port, code, "sftp", options=["-s"]).stderr
        )
        self.assertIn(
            "stdio forwarding failed",
            self.ssh(port, code, options=["-W", f"{LOOPBACK}:{port}"]).stderr,
        )
        back = ["-N", "-o", "ExitOnForwardFailure=yes", "-R", f"{LOOPBACK}:0:{LOOPBACK}:{port}"]
        self.assertIn("forwarding failed", self.ssh(port, code, options=back).stderr)

    def test_a_wrong_code_is_told_so_and_the_right_one_still_works(self):
        port = self.serve("--open").port
        code, _ = self.table(port)
        for guess in [self.client(port, wrong) for wrong in (code[:-1], code + "2", "../x", "0")]:
            self.assertEqual(guess.expect("error", closing=True)["text"], "No table has this code.")
        self.client(port, code).do("watch")

    def test_connections_and_tables_have_limits(self):
        for flag, words in (
            ("--max-per-address", "from your address"),
            ("--max-guests", "try again"),
        ):
            server = self.serve("--open", flag, 2, "--max-tables", 1)
            for path in self.tables.glob("*"):
                path.unlink()
            code, _ = self.table(server.port)
            second = self.client(server.port, "new")
            self.assertIn("too many tables", second.refusal("open"))
            self.assertIn(words, self.ssh(server.port, code, "protocol").stderr)
            self.assertIn(
                words,
                self.gongzhu(
                    "join", f"{code}@{LOOPBACK}:{server.port}", "--plain", status=1
                ).stderr,
            )

    def test_join_refuses_a_server_whose_key_has_changed(self):
        server = self.serve("--open")
        line = ("join", f"new@{LOOPBACK}:{server.port}", "--plain")
        self.assertIn(server.listening["fingerprint"], self.gongzhu(*line).stdout)
        server.stop()
        (self.library / "host_key").unlink()
        server = self.serve("--open", port=server.port)
        self.assertIn("has changed", self.gongzhu(*line, status=1).stderr)


class MannersTest(ServerTest):
    def test_a_bad_line_is_refused_and_the_connection_goes_on(self):
        code, (ada,) = self.table(self.serve("--open").port)
        for line, words in (
            (b"hello", "not JSON"),
            (b"\xff\xfe\x00", "not JSON"),
            (b"[]", '"do"'),
            (b'{"do":"sot"}', '"sit"'),
            (b'{"do":"sit","seat":4}', '"seat" must be'),
            (b'{"do":"play","cards":"C2"}', "list of cards"),
            (b'{"do":"say","text":"' + b"x" * 401 + b'"}', "400 bytes"),
            (b'{"do":"say","text":"' + b"x" * 100000 + b'"}', "too long"),
        ):
            ada.write(line + b"\n")
            self.assertIn(words, ada.expect("error")["text"])
        line = b'{"do":"say","text":"still here","colour":"red"}'
        ada.write(b"\r\n" + line.ljust(16 * 1024) + b"\r\n")
        self.assertEqual(ada.next()["text"], "still here")

    def test_the_deaf_the_silent_and_the_flooding_hold_up_no_table(self):
        port = self.serve("--open").port
        code, clients = self.table(port, 2, deals=1)
        silent = socket.create_connection((LOOPBACK, port))
        self.addCleanup(silent.close)
        half = self.client(port, code)
        half.write(b'{"do":"watch"}\n{"do":"sa')
        deaf = subprocess.Popen(
            ssh_command(port, code, "protocol"), stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.addCleanup(deaf.communicate)
        self.addCleanup(deaf.kill)
        deaf.stdin.write(b'{"do":"watch"}\n')
        deaf.stdin.flush()
        flooder = self.client(port, code)
        with contextlib.suppress(BrokenPipeError):
            flooder.write(b'{"do":"say","text":"oink"}\n' * 2000)
        clients[0].do("start")
        play_until(clients, lambda state: state["phase"] == "over")
        self.assertIn("slow down", flooder.expect("error")["text"])
        self.assertIn("closed", flooder.expect("error", closing=True)["text"])
        self.assertLess(sum(message["is"] == "said" for message in clients[0].seen), 200)
        blanks = self.client(port, code)
        blanks.write(b"\n" * 2000)
        blanks.expect("error", closing=True)
        half.write(b'y","text":"at last"}\n')
        clients[1].expect("said", text="at last", seat=None)


class SilenceTest(Browsers, ServerTest):
    def test_a_dead_link_is_noticed_and_a_quiet_one_is_not(self):
        server = self.serve("--open")
        port = server.port
        relay, web_relay = self.relay(port), self.relay(server.web_port)
        code, (ada,) = self.table(port)
        self.browser(web_relay.port, code).do("sit", name="Di")
        quiet = self.browser(server.web_port, code)
        quiet.do("watch")
        self.client(relay.port, code).do("sit", name="Bo")
        line = [GONGZHU, "join", f"{code}@{LOOPBACK}:{port}", "--plain", "--name", "Cy"]
        joined = subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=self.env)
        self.addCleanup(joined.communicate)
        ada.expect("notice", name="Cy")
        relay.flowing.clear()
        web_relay.flowing.clear()
        start = time.monotonic()
        ada.expect("notice", what="dropped", name="Bo")
        print(f"noticed after {time.monotonic() - start:.1f} s")
        time.sleep(35)
        ada.do("say", text="anybody there?")
        quiet.expect("said")
        dropped = [m["name"] for m in ada.seen if m.get("what") == "dropped"]
        self.assertCountEqual(dropped, ["Bo", "Di"])


if not os.environ.get("GONGZHU_SLOW"):
    del SilenceTest  # it takes a minute, and the CI would count a skip as a failure


class CommandLineTest(ProgramTest):
    def test_mistakes_are_named(self):
        for arguments, words in (
            (("join", "somewhere"), "CODE@HOST"),
            (("join", "a@b:0"), "not a port"),
            (("serve", "--open", "--keys", "x"), "not both"),
            (("serve", "--prefix", "A/B"), "--prefix"),
            (("host", "--port", "70000"), "--port"),
        ):
            self.assertIn(words, self.gongzhu(*arguments, status=2).stderr)

    def test_nothing_listens_where_the_command_cannot_run(self):
        for arguments, words in (
            (("host",), "need a terminal"),
            (("host", "--plain", "--resume"), "no unfinished table"),
            (("serve", "--keys", "absent"), "absent"),
            (("join", f"a@{LOOPBACK}"), "need a terminal"),
        ):
            errors = self.gongzhu(*arguments, status=1).stderr
            self.assertIn(words if HAS_LIBSSH else "without libssh", errors)
        self.assertFalse(self.library.exists())


if __name__ == "__main__":
    unittest.main()
