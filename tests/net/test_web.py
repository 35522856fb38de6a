"""The server's side of play in a browser: its files, its WebSocket and its limits."""

import contextlib
import gzip
import http.client
import socket
import unittest
from pathlib import Path

from friends import LOOPBACK, ServerTest, play_until
from program import PATIENCE, SOURCE
from terminal import process_fact, wait_until
from web_client import BINARY, MORE, PING, Browsers, frame, needs_web, upgrade


def is_over(state):
    return state["phase"] == "over"


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return children + [lower for child in children for lower in descendants(child)]


@needs_web
class WebTest(Browsers, ServerTest):
    def get(self, port, path, method="GET", **headers):
        with contextlib.closing(http.client.HTTPConnection(LOOPBACK, port, PATIENCE)) as link:
            link.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
            answer = link.getresponse()
            return answer, answer.read()

    def connect(self, port):
        link = socket.create_connection((LOOPBACK, port), PATIENCE)
        self.addCleanup(link.close)
        return link

    def answer_to(self, port, request):
        """All that comes before the server hangs up."""
        link, answer = self.connect(port), b""
        with contextlib.suppress(ConnectionError):
            link.sendall(request)
            while piece := link.recv(4096):
                answer += piece
        return answer


class PageTest(WebTest):
    def test_the_page_is_built_in_and_nothing_else_is_served(self):
        port = self.serve("--open").web_port
        answer, page = self.get(port, "/?from=chat")
        self.assertEqual(page, (SOURCE / "web/index.html").read_bytes())
        self.assertEqual(answer.headers["Content-Type"], "text/html; charset=utf-8")
        policy = answer.headers["Content-Security-Policy"]
        self.assertRegex(policy, "^default-src 'none';.* script-src 'self';")
        self.assertNotRegex(policy, r"unsafe|\*")
        self.assertEqual(gzip.decompress(self.get(port, "/", Accept_Encoding="br, gzip")[1]), page)
        self.assertEqual(self.get(port, "/", Connection="Upgrade", Upgrade="h2c")[1], page)
        self.assertTrue(self.answer_to(port, b"HEAD / HTTP/1.1\r\n\r\n").endswith(b"\r\n\r\n"))
        odd_host = self.get(port, "/", Host="a; script-src *")[0]
        self.assertNotIn("*", odd_host.headers["Content-Security-Policy"])
        for path in ("/.gongzhurc", "/../.gongzhurc", f"/{self.home}/.gongzhurc", "/index", "/%ff"):
            self.assertEqual(self.get(port, path)[0].status, 404, path)
        self.assertEqual(self.get(port, "/", "POST")[0].status, 405)

    def test_a_taken_port_is_told_of_and_ssh_goes_on(self):
        taken = self.serve("--open").web_port
        server = self.serve("--open", "--web-port", taken)
        self.assertIn(f"port {taken}: ", server.process.stderr.readline().decode())
        for server in (server, self.serve("--open", "--no-web")):
            self.assertNotIn("web_port", server.listening)
            self.assertNotIn("link", self.table(server.port)[1][0].state)

    def test_the_invitation_is_at_the_public_address_if_there_is_one(self):
        def page(*options):
            server = self.serve("--open", *options)
            code, (ada,) = self.table(server.port)
            return ada.state["link"].replace(code, "CODE").replace(str(server.web_port), "PORT")

        self.assertEqual(page(), "http://127.0.0.1:PORT/#CODE")
        self.write(".gongzhurc", 'public_url = "HTTPS://Pig.example:443";')
        self.assertEqual(page(), "https://pig.example/#CODE")
        self.assertEqual(page("--public-url", "http://[::1]:80/A"), "http://[::1]/A/#CODE")
        self.assertEqual(page("--public-url="), "http://127.0.0.1:PORT/#CODE")
        for wrong in ("pig.example", "https://", "https://a/#b", "https://a b", "ftp://a"):
            errors = self.gongzhu("serve", "--public-url", wrong, status=2).stderr
            self.assertIn(f'--public-url: "{wrong}" is not an address', errors)


class TableTest(WebTest):
    def test_browsers_play_beside_ssh_and_no_frame_has_a_hidden_card(self):
        server = self.serve("--open")
        ada = self.browser(server.web_port, "new")
        ada.send("open", rules="exposing=true,selling=true", deals=2)
        code = ada.expect("opened")["code"]
        bo, watcher = self.browser(server.web_port, code), self.browser(server.web_port, code)
        players = [ada, bo, self.client(server.port, code)]
        for player, name in zip(players, ("Ada", "<b>博</b>", "Cy")):
            player.do("sit", name=name)
        watcher.do("watch")
        ada.do("start")
        last = play_until(players, is_over)
        self.assertIn("<b>博</b>", last["names"])
        for client in (*players, watcher):
            self.assertEqual(client.wait(is_over)["totals"], last["totals"])
            self.check_secrecy(client)
        again = self.browser(server.web_port, bo.token)
        again.do("sit")
        self.assertEqual(again.state["seat"], bo.state["seat"])

    def test_a_wrong_code_a_full_table_and_a_closed_server_are_told_in_the_protocol(self):
        server = self.serve("--open")
        code, _ = self.table(server.port, 4)
        for wrong in (code[:-1], "", "%E7%8C%AA" * 200):
            guest = self.browser(server.web_port, wrong)
            refusal = {"is": "error", "text": "No table has this code.", "closing": True}
            self.assertEqual((guest.rest(), guest.closed_with), ([refusal], 1000))
        self.assertIn("seat", self.browser(server.web_port, code).refusal("sit", name="Ed"))
        closed = self.browser(self.serve().web_port, "new")
        self.assertIn("may not open", closed.expect("error", closing=True)["text"])

    def test_only_the_page_itself_and_programs_get_a_socket(self):
        port = self.serve("--open", "--public-url", "https://pig.example/a").web_port
        own = f"http://{LOOPBACK}:{port}"
        for origin in (own, "https://pig.example"):
            self.assertEqual(self.browser(port, "new", Origin=origin).status, 101, origin)
        others = "null", "https://pig.exam", "https://pig.example.org", "http://pig.example"
        for origin in (*others, own + "0", f"http://{LOOPBACK}", "https:/", "http://"):
            self.assertEqual(self.browser(port, "new", Origin=origin).status, 403, origin)
        self.assertIn(b" 404 ", self.answer_to(port, upgrade(port, "/tables")))

    def test_limits_count_the_last_forwarded_address_together_with_ssh(self):
        server = self.serve("--open", "--max-per-address", 1)
        code, _ = self.table(server.port)

        def refusal(**headers):
            guest = self.browser(server.web_port, code, **headers)
            with contextlib.suppress(ConnectionError):
                guest.send("watch", id=1)
            return guest.until(lambda message: message["is"] in ("done", "error")).get("text")

        crowded = "This server has too many connections from your address."
        self.assertEqual(refusal(), crowded)
        self.assertEqual(refusal(X_Forwarded_For="nonsense"), crowded)
        self.assertEqual(refusal(X_Forwarded_For="192.0.2.1"), None)
        self.assertEqual(refusal(X_Forwarded_For="192.0.2.2, 192.0.2.1"), crowded)
        self.assertEqual(refusal(X_Forwarded_For="192.0.2.1, 2001:db8::1"), None)
        self.assertEqual(refusal(X_Forwarded_For="[2001:db8::2]:99"), crowded)
        server.until(lambda entry: entry.get("address") == "2001:db8::")

    def test_past_the_limit_in_all_a_browser_is_told_so(self):
        server = self.serve("--open", "--max-guests", 1)
        self.table(server.port)
        answer, text = self.get(server.web_port, "/")
        self.assertEqual(answer.status, 503)
        self.assertIn(b"too many connections", text)


class MannersTest(WebTest):
    def setUp(self):
        super().setUp()
        self.server = self.serve("--open")
        self.port = self.server.web_port
        self.code, self.players = self.table(self.server.port, 2, deals=1)

    def tearDown(self):
        self.players[0].do("start")
        play_until(self.players, is_over)

    def test_a_message_is_one_line_however_it_is_cut(self):
        guest = self.browser(self.port, self.code)
        guest.write(frame(b'{\r\n"do":', is_last=False) + frame(b"", PING))
        guest.write(frame(b'\n"watch","id":1}\n', MORE))
        guest.expect("done", id=1)
        line = b'{"do":"say","text":"still here"}'
        for text, words in ((b"hello", "not JSON"), (line.ljust(16 * 1024 + 1), "too long")):
            guest.write(frame(text))
            self.assertIn(words, guest.expect("error")["text"])
        guest.write(frame(line.ljust(16 * 1024)))
        guest.expect("said", text="still here")

    def test_malformed_frames_end_the_connection(self):
        for data in (
            frame(b"{}", BINARY),
            frame(b"\xff\xfe"),
            frame(b"{}", 3),
            frame(b"{}", MORE),
            frame(b"x" * 200, PING),
            frame(b"", size=1 << 63),
        ):
            with self.subTest(data=data[:12]):
                guest = self.browser(self.port, self.code)
                guest.write(data)
                self.assertEqual(guest.rest(), [])

    def test_floods_and_endless_messages_are_cut_off_and_kept_nowhere(self):
        piece = b"x" * 60000
        for start, more in (
            (b"", frame(b'{"do":"watch"}') * 100),
            (b"", frame(b"", PING) * 10000),
            (frame(b"", is_last=False), frame(b"", MORE, is_last=False) * 10000),
            (frame(b"", size=1 << 31), piece),
            (frame(b"", is_last=False), frame(piece, MORE, is_last=False)),
        ):
            before = set(descendants(self.server.process.pid))
            guest = self.browser(self.port, self.code)
            (pid,) = set(descendants(self.server.process.pid)) - before
            guest.write(start)
            sizes = []
            with self.assertRaises(ConnectionError):
                for _ in range(100000):
                    with contextlib.suppress(TypeError):  # a process that is ending has no size
                        sizes.append(int(process_fact(pid, "RssAnon")))
                    guest.write(more)
            self.assertLess(max(sizes) - sizes[0], 2048, "kB")
            wait_until(lambda: process_fact(pid, "State") is None, lambda: "it lives on")

    def test_bad_and_slow_requests_are_hung_up_on(self):
        slow = self.connect(self.port)
        slow.sendall(b"GET / HTTP/1.1\r\nHost: ")
        for request in (
            b"GET /" + b"a" * 100000,
            b"GET / HTTP/1.1\r\n" + b"Cookie: a\r\n" * 100000,
            b"POST / HTTP/1.1\r\nContent-Length: 999999999999\r\n\r\n",
            f"CONNECT {LOOPBACK}:{self.port} HTTP/1.1\r\n\r\n".encode(),
            b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
            b"SSH-2.0-OpenSSH\r\n",
            bytes(range(256)),
        ):
            with self.subTest(request=request[:20]):
                self.assertRegex(self.answer_to(self.port, request), rb"^(HTTP/1\.. 4|$)")
        self.assertEqual(slow.recv(1), b"")

    def test_a_guests_process_is_confined_before_it_reads(self):
        before = set(descendants(self.server.process.pid))
        self.connect(self.port)
        (pid,) = wait_until(lambda: set(descendants(self.server.process.pid)) - before, str)
        filters = int(process_fact(self.server.process.pid, "Seccomp_filters"))
        wait_until(lambda: process_fact(pid, "Seccomp_filters") == str(filters + 1), str)


if __name__ == "__main__":
    unittest.main()
