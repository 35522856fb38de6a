"""How join dials: the user's ssh configuration and keys, and the server's key."""

import os
import subprocess
import unittest

from friends import LOOPBACK, Friends, needs_ssh
from program import GONGZHU, PATIENCE
from terminal import QUICK, TerminalTest, wait_until


@needs_ssh
class JoinTest(Friends, TerminalTest):
    def setUp(self):
        super().setUp()
        self.env.pop("SSH_AUTH_SOCK", None)
        self.guest_home = self.write("100% guest/.gongzhurc", QUICK).parent
        self.ssh_folder = self.guest_home / ".ssh"
        self.ssh_folder.mkdir()

    def private_key(self, name, passphrase="", kind="ed25519"):
        """Returns the public key, of which it leaves no file."""
        path = self.ssh_folder / name
        command = ["ssh-keygen", "-q", "-a", "1", "-t", kind, "-N", passphrase, "-f", path]
        subprocess.run(command, check=True)
        public = path.with_suffix(".pub").read_text()
        path.with_suffix(".pub").unlink()
        return public

    def serve_only(self, public_key, port=0):
        return self.serve("--keys", self.write("listed", public_key), port=port)

    def join(self, where):
        return subprocess.run(
            [GONGZHU, "join", where, "--plain", "--name", "Bo"],
            env=dict(self.env, HOME=str(self.guest_home)),
            input="quit\n",
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )

    def assert_joins(self, where):
        output = self.join(where)
        self.assertIn("Bo (you, owner)", output.stdout, output.stderr)
        return output

    def test_a_key_is_offered_and_nothing_is_written_beside_it(self):
        server = self.serve_only(self.private_key("id_ecdsa", kind="ecdsa"))
        self.assert_joins(f"new@{LOOPBACK}:{server.port}")
        self.assertEqual(os.listdir(self.ssh_folder), ["id_ecdsa"])
        known_hosts = self.guest_home / ".local/state/gongzhu/known_hosts"
        self.assertIn(f"[{LOOPBACK}]:{server.port} ", known_hosts.read_text())

    def test_an_alias_gives_the_host_the_port_and_every_key(self):
        self.private_key("first")
        self.private_key("last")
        server = self.serve_only(self.private_key("listed"))
        (self.ssh_folder / "config").write_text(
            f"Host my_pig\n HostName {LOOPBACK}\n Port {server.port}\n User someone\n"
            " IdentityFile ~/.ssh/first\n IdentityFile %d/.ssh/listed\n"
            f"Host elsewhere\n HostName {LOOPBACK}\n Port 1\n IdentityFile ~/.ssh/listed\n"
            "Host *\n IdentityFile ~/.ssh/last\n UserKnownHostsFile ~/.ssh/known_hosts\n"
        )
        self.assertIn(f"ssh -p {server.port} ", self.assert_joins("new@my_pig").stdout)
        self.assert_joins(f"new@elsewhere:{server.port}")
        self.assertCountEqual(os.listdir(self.ssh_folder), ["config", "first", "listed", "last"])

    def test_a_proxy_command_is_used(self):
        server = self.serve("--open")
        proxy = self.write(
            "proxy.py",
            "import os, select, socket, sys\n"
            "far = socket.create_connection((sys.argv[1], int(sys.argv[2])))\n"
            "sinks = {0: far.fileno(), far.fileno(): 1}\n"
            "while data := os.read(source := select.select(sinks, [], [])[0][0], 4096):\n"
            "    os.write(sinks[source], data)\n",
        )
        (self.ssh_folder / "config").write_text(
            f"Host pig\n HostName {LOOPBACK}\n Port 1\n"
            f" ProxyCommand python3 '{proxy}' %h {server.port}\n"
        )
        self.assert_joins("new@pig")

    def test_a_broken_configuration_is_named(self):
        (self.ssh_folder / "config").write_text("Host pig\n Prot 1\n")
        output = self.join(f"new@{LOOPBACK}:1")
        self.assertEqual(output.returncode, 1)
        self.assertIn("config: line 2", output.stderr)

    def test_a_passphrase_is_asked_for_once(self):
        server = self.serve_only(self.private_key("id_ed25519", "oink oink"))
        relay = self.relay(server.port)
        where = f"new@{LOOPBACK}:{relay.port}"
        self.assertIn("id_ed25519 is left out: it needs its passphrase", self.join(where).stderr)
        guest = self.start("join", where, "--plain", "--name", "Bo", HOME=self.guest_home)
        for prompts, passphrase in enumerate(("wrong", "oink oink"), 1):
            guest.wait_for(f"(?s)(Passphrase.*){{{prompts}}}")
            guest.type(passphrase + "\r")
        self.assertNotIn("oink", guest.wait_for("Type start"))
        relay.cut()
        guest.wait_for("The connection is back")

    def test_a_key_in_the_agent_needs_no_passphrase(self):
        server = self.serve_only(self.private_key("id_ed25519"))
        key, socket = self.ssh_folder / "id_ed25519", self.home / "agent"
        agent = subprocess.Popen(["ssh-agent", "-D", "-a", socket], stdout=subprocess.DEVNULL)
        self.addCleanup(agent.wait)
        self.addCleanup(agent.terminate)
        wait_until(socket.exists, lambda: "no agent")
        subprocess.run(["ssh-add", "-q", key], env={**self.env, "SSH_AUTH_SOCK": socket}, check=True)
        subprocess.run(["ssh-keygen", "-q", "-p", "-N", "oink oink", "-f", key], check=True)
        (self.ssh_folder / "config").write_text(f"IdentityAgent {socket}\n")
        self.assertEqual(self.assert_joins(f"new@{LOOPBACK}:{server.port}").stderr, "")

    def test_a_changed_host_key_stops_the_dialling(self):
        server = self.serve("--open")
        where = f"new@{LOOPBACK}:{server.port}"
        guest = self.start("join", where, "--name", "Bo", HOME=self.guest_home)
        guest.wait_for(r"Bo \(you")
        server.kill()
        for key in self.home.glob(".local/*/gongzhu/*key*"):
            key.unlink()
        self.serve("--open", port=server.port)
        self.assertEqual(guest.wait_for_exit(), 1)
        self.assertIn(f"the key of {LOOPBACK} has changed", guest.screen())
        self.assertIn("has changed", self.join(where).stderr)


if __name__ == "__main__":
    unittest.main()
