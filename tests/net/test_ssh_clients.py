"""The server's side of SSH: other clients, terminals, files of keys, and a guest's process."""

import os
import resource
import shlex
import socket
import subprocess
import sys
import unittest
from pathlib import Path

from friends import LOOPBACK, Friends, ServerTest, needs_ssh, ssh_command
from program import PATIENCE
from terminal import QUICK, TerminalTest

OPEN = b'{"do":"open"}\n'

# Each is given the port and perhaps a key, opens a table, and prints the answer.
PARAMIKO = f"""
import paramiko, sys
client = paramiko.SSHClient()
client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
client.connect("{LOOPBACK}", int(sys.argv[1]), "new", password="", key_filename=sys.argv[2:],
               allow_agent=False)
requests, answers, _ = client.exec_command("protocol")
requests.write({OPEN})
print(next((line for line in answers if "opened" in line or "error" in line), ""))
"""
PARAMIKO_TRANSPORT = f"""
import paramiko, sys
transport = paramiko.Transport(("{LOOPBACK}", int(sys.argv[1])))
transport.connect()
transport.auth_none("new")
channel = transport.open_session()
channel.exec_command("protocol")
channel.sendall({OPEN})
print(next(line for line in channel.makefile() if "opened" in line or "error" in line))
"""
ASYNCSSH = f"""
import asyncio, asyncssh, sys
async def main():
    async with asyncssh.connect("{LOOPBACK}", int(sys.argv[1]), LOGIN, known_hosts=None, config=None,
                                client_keys=sys.argv[2:] or None, agent_path=None) as connection:
        process = await connection.create_process("protocol", encoding=None)
        process.stdin.write({OPEN})
        async for line in process.stdout:
            if b"opened" in line or b"error" in line:
                return print(line.decode())
asyncio.run(main())
"""


def python_with(module):
    """Debian's packages are for its own Python, which may not be the one that runs this."""
    probe = f"import importlib.util, sys; sys.exit(not importlib.util.find_spec('{module}'))"
    for python in (sys.executable, "/usr/bin/python3"):
        if os.path.exists(python) and subprocess.run([python, "-c", probe]).returncode == 0:
            return python
    raise unittest.SkipTest(f"needs {module}")


def guest_processes(server):
    def children(pid):
        tasks = Path(f"/proc/{pid}/task").glob("*/children")
        return [child for task in tasks for child in task.read_text().split()]

    return [guest for door in children(server.process.pid) for guest in children(door)]


class ClientsTest(ServerTest):
    def output(self, command, typed=""):
        options = dict(capture_output=True, text=True, timeout=PATIENCE, env=self.env)
        result = subprocess.run(list(map(str, command)), input=typed, **options)
        return result.stdout + result.stderr

    def check_library(self, module, keyless, with_key):
        """Only a client that is known by its key can open a table on the second server."""
        python, key = python_with(module), self.key("ada")
        port = self.serve("--open").port
        for script in keyless:
            self.assertIn('"opened"', self.output([python, "-c", script, port]))
        port = self.serve("--keys", f"{key}.pub").port
        self.assertIn('"opened"', self.output([python, "-c", with_key, port, key]))

    def test_paramiko_comes_in_without_a_key_and_is_known_by_one(self):
        self.check_library("paramiko", [PARAMIKO, PARAMIKO_TRANSPORT], PARAMIKO)

    def test_asyncssh_comes_in_without_a_key_and_is_known_by_one(self):
        by_password = ASYNCSSH.replace("LOGIN", 'username="new", password=""')
        by_name = ASYNCSSH.replace("LOGIN", 'username="new+nokey"')
        self.check_library("asyncssh", [by_password, by_name], by_password)

    def test_openssh_in_batch_mode(self):
        key = self.key("ada")
        port = self.serve("--keys", f"{key}.pub").port

        def say(user, request, key=None):
            command = ssh_command(port, user, "protocol", key=key, options=["-oBatchMode=yes"])
            return self.output(command, request + "\n")

        self.assertIn("may not open", say("new+nokey", '{"do":"open"}'))
        owner = self.client(port, "new", key)
        owner.send("open")
        code = owner.expect("opened")["code"]
        self.assertIn('"seated"', say(f"{code}+NoKey", '{"do":"sit","name":"Bo"}'))
        self.assertIn('"opened"', say("new", '{"do":"open"}', key))

    def test_a_file_of_keys_that_is_empty_or_joined_is_told_of_and_can_be_mended(self):
        ada, bo = (Path(f"{self.key(name)}.pub").read_text().strip() for name in ("ada", "bo"))
        for text, warning in (
            ("", "keys: warning: there is no key"),
            ("# friends\n\n", "keys: warning: there is no key"),
            (f"{ada} {bo}\n", "keys:1: warning: a second key"),
            (f"\n{ada}{bo}", "keys:2: warning: a second key"),
        ):
            server = self.serve("--keys", self.write("keys", text))
            self.assertIn(warning, server.process.stderr.readline().decode())
        self.assertIsNone(self.client(server.port, "new", self.home / "ada").refusal("open"))
        self.client(server.port, "new", self.home / "bo").expect("error")
        self.write("keys", f"{ada}\n{bo}\n")
        self.assertIsNone(self.client(server.port, "new", self.home / "bo").refusal("open"))

    def test_a_percent_sign_in_a_path_is_only_that(self):
        home = self.write("100%d%h/keys", Path(f"{self.key('ada')}.pub").read_text()).parent
        self.env["HOME"] = str(home)
        port = self.serve("--keys", home / "keys").port
        self.assertIsNone(self.client(port, "new", self.home / "ada").refusal("open"))
        self.assertTrue((home / ".local/share/gongzhu/host_key").exists())

    @unittest.skipUnless(sys.platform == "linux", "needs /proc")
    def test_a_guests_process_is_confined_before_it_greets_or_the_server_says_that_it_is_not(self):
        server = self.serve("--open")
        with socket.create_connection((LOOPBACK, server.port), PATIENCE) as connection:
            self.assertEqual(connection.recv(4), b"SSH-")
            (guest,) = guest_processes(server)
            own, theirs = (Path(f"/proc/{p}/status").read_text() for p in ("self", guest))
        filters = [int(status.split("Seccomp_filters:")[1].split()[0]) for status in (own, theirs)]
        if "not confined" not in server.stop()[1]:
            self.assertEqual(filters[1], filters[0] + 1)

    @unittest.skipUnless(sys.platform == "linux", "needs /proc")
    def test_guests_are_told_why_before_a_server_that_is_stopped_has_ended(self):
        """A service manager kills what is left then."""
        server = self.serve("--open")
        command = ssh_command(server.port, "new", options=["-T"])
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        with subprocess.Popen(command, **pipes) as ssh:
            ssh.stdin.write(b"Ada\n")
            server.until(lambda entry: entry["event"] == "sat")
            (guest,) = guest_processes(server)
            self.assertEqual(server.stop()[0], 0)
            self.assertFalse(Path(f"/proc/{guest}").exists())
            self.assertIn(b"connection to the table is lost", ssh.stdout.read())


@needs_ssh
class TerminalsTest(Friends, TerminalTest):
    def setUp(self):
        super().setUp()
        self.write(".gongzhurc", QUICK)

    def ssh(self, port, code, *words, terminal="xterm-256color"):
        command = ["env", f"TERM={terminal}", *ssh_command(port, code, *words, options=["-t"])]
        return self.shell(shlex.join(command) + '; echo "exit status $?"; exec cat')

    def test_either_erase_key_takes_a_whole_character_off_the_line_and_the_screen(self):
        port = self.serve("--open").port
        code, (ada,) = self.table(port)
        guest = self.ssh(port, code, "plain")
        guest.wait_for("Your name")
        guest.type("wrong")
        guest.press("C-u")
        guest.type("小猪猪e\u0301猪")
        guest.press("BSpace", "C-h", "Left", "BSpace")
        guest.type("! two words")
        guest.press("C-w", "C-w", "C-h")
        guest.wait_for(r"Your name\? 小猪! *\n")
        guest.press("Enter")
        self.assertEqual(ada.wait(lambda state: state["names"][1])["names"][1], "小猪!")

    def test_keys_that_end_the_plain_game_give_a_status_and_no_core(self):
        limits = resource.getrlimit(resource.RLIMIT_CORE)
        self.addCleanup(resource.setrlimit, resource.RLIMIT_CORE, limits)
        self.addCleanup(os.chdir, os.getcwd())
        resource.setrlimit(resource.RLIMIT_CORE, (limits[1], limits[1]))
        os.chdir(self.home)
        port = self.serve("--open").port
        for key, status in (("C-c", 130), ("C-\\", 131), ("C-d", 0)):
            guest = self.ssh(port, "new", "plain")
            guest.wait_for("Your name")
            guest.press(key)
            self.assertEqual(guest.wait_for_exit(), status)
        self.assertEqual(list(self.home.glob("core*")), [])

    def test_a_terminal_that_is_unknown_here_has_256_colours(self):
        port = self.serve("--open").port
        for terminal in ("alacritty", "foot", "unheard-of"):
            guest = self.ssh(port, "new", terminal=terminal)
            guest.wait_for("call you")
            self.assertIn("38;5;", guest.screen(colours=True))

    def test_a_guest_changes_language(self):
        guest = self.ssh(self.serve("--open").port, "new")
        guest.wait_for("call you")
        guest.type("Bo")
        guest.press("Enter")
        guest.wait_for("Bo \\(you")
        guest.press("o")
        guest.click_on("Language")
        guest.wait_for("› Language +‹ +English")
        for words in ("› 语言", "› 語言"):
            guest.press("Right")
            guest.wait_for(words)


if __name__ == "__main__":
    unittest.main()
