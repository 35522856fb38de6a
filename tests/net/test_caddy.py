"""The Caddy recipes of docs/hosting.md, as they stand there, on the loopback address."""

import re
import shutil
import socket
import ssl
import subprocess
import unittest
import urllib.request

from friends import LOOPBACK, ServerTest, play_until
from program import SOURCE
from terminal import wait_until
from web_client import Browsers, needs_web

# Its certificate is its own, and is installed nowhere.
OFFLINE = f"""{{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind {LOOPBACK}
}}
"""
RECIPES = re.findall(r"```caddyfile\n(.*?)```", (SOURCE / "docs/hosting.md").read_text(), re.S)


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


@needs_web
@unittest.skipUnless(shutil.which("caddy"), "needs caddy")
class CaddyTest(Browsers, ServerTest):
    def setUp(self):
        super().setUp()
        self.port = free_port()
        self.site = f"localhost:{self.port}"

    def serve_behind(self, *options):
        return self.serve("--open", "--public-url", f"https://{self.site}", *options)

    def start_caddy(self, recipe, servers):
        for port, server in enumerate(servers, 2627):
            recipe = recipe.replace(f"127.0.0.1:{port}", f"{LOOPBACK}:\0{server.web_port}")
        recipe = recipe.replace("\0", "").replace("pig.example.org", self.site)
        log = self.home / "caddy.log"
        with log.open("w") as out:
            command = ["caddy", "run", "--config", self.write("Caddyfile", OFFLINE + recipe)]
            caddy = subprocess.Popen(command, env=self.env, stdout=out, stderr=out)
        self.addCleanup(caddy.wait)
        self.addCleanup(caddy.kill)
        self.assertIn(b"<html", wait_until(lambda: self.page(caddy, log), log.read_text))

    def page(self, caddy, log):
        self.assertIsNone(caddy.poll(), log.read_text())
        root = self.home / ".local/share/caddy/pki/authorities/local/root.crt"
        try:
            self.tls = ssl.create_default_context(cafile=root)
            return self.get()
        except OSError:
            return None

    def get(self):
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=self.tls)
        with urllib.request.build_opener(*handlers).open(f"https://{self.site}/") as answer:
            return answer.read()

    def visit(self, code, **headers):
        origin = f"https://{self.site}"
        return self.browser(self.port, code, tls=self.tls, Host=self.site, Origin=origin, **headers)

    def open_table(self, guest):
        guest.send("open", deals=1)
        return guest.expect("opened")["code"]

    def test_a_match_is_played_over_https(self):
        server = self.serve_behind()
        self.start_caddy(RECIPES[0], [server])
        ada = self.visit("new", X_Forwarded_For="192.0.2.1")
        code = self.open_table(ada)
        ada.do("sit", name="Ada")
        self.assertEqual(ada.state["link"], f"https://{self.site}/#{code}")
        self.assertEqual(server.until(lambda entry: entry["event"] == "sat")["address"], LOOPBACK)
        ada.do("start")
        play_until([ada], lambda state: state["phase"] == "over")

    def test_codes_lead_to_their_servers_and_one_outlives_the_other(self):
        servers = []
        for prefix in "ab":
            self.env["XDG_DATA_HOME"] = str(self.home / prefix)
            servers.append(self.serve_behind("--prefix", prefix))
        del self.env["XDG_DATA_HOME"]
        self.start_caddy(RECIPES[1], servers)
        codes = [self.table(server.port, deals=1)[0] for server in servers]
        lost, kept = (self.visit(code.upper()) for code in codes)
        for guest, code in zip((lost, kept), codes):
            guest.do("sit", name="Bo")
            self.assertEqual(guest.state["code"], code)
        servers[0].kill()
        lost.rest()
        self.assertEqual(self.visit(codes[0]).status, 502)
        kept.do("say", text="still here")
        for _ in range(4):
            self.assertIn(b"<html", self.get())
            self.assertRegex(self.open_table(self.visit("new")), "^b-")


if __name__ == "__main__":
    unittest.main()
