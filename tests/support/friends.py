"""A real server on the loopback address, the real OpenSSH client, and a relay between them."""

import json
import os
import queue
import random
import re
import shutil
import socket
import subprocess
import threading
import time
import unittest

from program import BUILD, GONGZHU, PATIENCE, ProgramTest

LOOPBACK = "127.0.0.1"
CARD = r"\b[SHDC](?:10|[2-9JQKA])\b"
HAS_LIBSSH = "#define HAVE_LIBSSH" in (BUILD / "config.h").read_text()
needs_ssh = unittest.skipUnless(HAS_LIBSSH and shutil.which("ssh"), "needs libssh and ssh")


def ssh_command(port, user, *words, key=None, options=()):
    """Reads none of the tester's own configuration, keys or agent."""
    settings = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"]
    settings += ["IdentityAgent=none", "IdentitiesOnly=yes", "KexAlgorithms=curve25519-sha256"]
    settings.append(f"IdentityFile={key}" if key else "PubkeyAuthentication=no")
    flags = [word for setting in settings for word in ("-o", setting)]
    return [
        "ssh",
        "-F",
        "/dev/null",
        *options,
        *flags,
        "-p",
        str(port),
        f"{user}@{LOOPBACK}",
        *words,
    ]


class Lines:
    """A program whose output is read as it comes, a line of JSON at a time."""

    def __init__(self, command, **options):
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.process = subprocess.Popen(command, bufsize=0, **pipes, **options)
        self.seen = []
        self.waiting = queue.Queue()
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()

    def read(self):
        with open(os.dup(self.process.stdout.fileno()), "rb") as lines:
            for line in lines:
                if line.endswith(b"\n"):
                    self.waiting.put(line)
        self.waiting.put(None)

    def next(self):
        """The next object, or None at the end."""
        try:
            line = self.waiting.get(timeout=PATIENCE)
        except queue.Empty:
            raise AssertionError(f"nothing came after {self.seen[-3:]}") from None
        if line is None:
            self.waiting.put(None)
            return None
        self.seen.append(json.loads(line))
        return self.seen[-1]

    def until(self, condition):
        while (message := self.next()) is not None:
            if condition(message):
                return message
        raise AssertionError(f"it ended after {self.seen[-3:]}: {self.process.stderr.read()}")

    def kill(self):
        """Returns what it wrote on standard error."""
        if self.process.stderr.closed:
            return ""
        self.process.kill()
        self.process.wait()
        self.reader.join(PATIENCE)
        errors = self.process.stderr.read().decode(errors="replace")
        for stream in (self.process.stdin, self.process.stdout, self.process.stderr):
            stream.close()
        return errors


class Server(Lines):
    def __init__(self, env, *options, port=0):
        command = [GONGZHU, "serve", "--json", "--listen", LOOPBACK, "--port", port]
        command += ["--web-port", 0, *options]
        super().__init__(list(map(str, command)), env=env)
        self.listening = self.until(lambda entry: True)
        self.port, self.web_port = self.listening["port"], self.listening.get("web_port")

    def stop(self):
        """As a service manager does. Returns the exit status, and what it wrote on standard error."""
        self.process.terminate()
        return self.process.wait(PATIENCE), self.kill()


class Client(Lines):
    """`ssh ... protocol`. `state` is the latest that has been read."""

    def __init__(self, port, code, key=None):
        super().__init__(ssh_command(port, code, "protocol", key=key, options=["-T"]))
        self.state = self.token = None
        self.ids = 0

    def next(self):
        message = super().next()
        if message and message["is"] == "state":
            self.state = message
        if message and message["is"] == "seated":
            self.token = message["token"]
        return message

    def write(self, data):
        self.process.stdin.write(data)

    def send(self, verb, **members):
        self.write(json.dumps({"do": verb, **members}).encode() + b"\n")

    def expect(self, kind, **members):
        wanted = {"is": kind, **members}
        return self.until(lambda message: wanted.items() <= message.items())

    def refusal(self, verb, **members):
        """The text of the refusal, or None if it was done. Either way `state` is up to date."""
        self.ids += 1
        if verb == "sit":
            self.send("ask")
        self.send(verb, id=self.ids, **members)
        return self.until(lambda message: message.get("id") == self.ids).get("text")

    def do(self, verb, **members):
        refusal = self.refusal(verb, **members)
        assert refusal is None, f"{verb} {members}: {refusal}"

    def wait(self, condition):
        """Returns the first state, from the latest on, that meets the condition."""
        if not (self.state and condition(self.state)):
            self.until(lambda message: message["is"] == "state" and condition(message))
        return self.state

    def is_awaited(self, state):
        return state["seat"] in state["awaited"]

    def act(self):
        """Takes the turn that the latest state asks for: it exposes all, and plays the lowest."""
        state = self.state
        if state["phase"] == "expose":
            self.do("expose", cards=state["legal"])
        elif state["phase"] == "play":
            self.do("play", cards=state["legal"][:1], ply=state["ply"])
        else:
            self.do("ready")


def moment(state):
    phases = ["lobby", "expose", "play", "score", "over"]
    return state["match"], state["game"], phases.index(state["phase"]), state["ply"]


def play_until(clients, condition):
    """Takes the clients' turns until a state meets the condition, and returns that."""
    leader = clients[0]
    while True:
        seats = {client.state["seat"]: client for client in clients}
        state = leader.wait(lambda state: condition(state) or seats.keys() & state["awaited"])
        if condition(state):
            return state
        seat = min(seats.keys() & state["awaited"])
        seats[seat].wait(
            lambda own: moment(own) > moment(state)
            or (moment(own) == moment(state) and seat in own["awaited"])
        )
        if moment(seats[seat].state) == moment(state):
            seats[seat].act()
        leader.wait(lambda later: moment(later) != moment(state) or seat not in later["awaited"])


class Relay:
    """Passes connections on to a port in small pieces, now and then late, and can cut them."""

    def __init__(self, port):
        self.target = port
        self.listener = socket.create_server((LOOPBACK, 0))
        self.port = self.listener.getsockname()[1]
        self.sockets = []
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        while True:
            try:
                near = self.listener.accept()[0]
            except OSError:
                return
            try:
                far = socket.create_connection((LOOPBACK, self.target))
            except OSError:
                near.close()
                continue
            self.sockets += [near, far]
            for source, sink in ((near, far), (far, near)):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                threading.Thread(target=self.carry, args=(source, sink), daemon=True).start()

    def carry(self, source, sink):
        chance = random.Random(len(self.sockets))
        try:
            while piece := source.recv(chance.choice((1, 7, 100, 4000))):
                self.flowing.wait()
                if chance.random() < 0.02:
                    time.sleep(0.005)
                sink.sendall(piece)
            self.flowing.wait()
            sink.shutdown(socket.SHUT_WR)
        except OSError:
            self.hang_up(source, sink)

    def hang_up(self, *sockets):
        for end in sockets:
            try:
                end.shutdown(socket.SHUT_RDWR)
            except OSError:
                pass

    def cut(self):
        self.hang_up(*self.sockets)

    def close(self):
        self.flowing.set()
        self.hang_up(self.listener, *self.sockets)
        for end in (self.listener, *self.sockets):
            end.close()


class Friends:
    """For a ProgramTest: all that it starts is stopped with it."""

    def serve(self, *options, port=0):
        server = Server(self.env, "--delay", 0, *options, port=port)
        self.addCleanup(self.check_end, server)
        return server

    def check_end(self, server):
        """The sanitizers report on standard error, from the guests' processes too."""
        if server.process.poll() is None:
            status, errors = server.stop()
            self.assertEqual(status, 0, errors)
            self.assertNotRegex(errors, "Sanitizer|runtime error")

    def check_secrecy(self, client):
        """Each game's deal comes with its last state, and tells whose each card was."""
        deals = {m["game"]: m["deal"] for m in client.seen if "deal" in m}
        state = None
        for message in client.seen:
            state = message if message["is"] == "state" else state
            if state is None or "deal" in state:
                continue
            named = set(re.findall(CARD, json.dumps(message)))
            own = (
                deals[state["game"]][state["seat"]]
                if state["game"] and state["seat"] is not None
                else []
            )
            shown = [card[:-1] for card in state["exposed"] if card.endswith("+")]
            shown = shown if "selling=true" in state["rules"] else state["exposed"]
            self.assertLessEqual(named, {*own, *state["played"], *shown}, message)

    def client(self, port, code, key=None):
        client = Client(port, code, key)
        self.addCleanup(client.kill)
        return client

    def relay(self, port):
        relay = Relay(port)
        self.addCleanup(relay.close)
        return relay

    def key(self, name):
        path = self.home / name
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
        return path

    def table(self, port, people=1, **settings):
        """Opens a table, and returns its code and so many clients, seated from 0 on."""
        clients = [self.client(port, "new")]
        clients[0].send("open", **settings)
        code = clients[0].expect("opened")["code"]
        clients += [self.client(port, code) for _ in range(people - 1)]
        for seat, client in enumerate(clients):
            client.do("sit", name=["Ada", "Bo", "Cy", "Di"][seat], seat=seat)
        return code, clients


@needs_ssh
class ServerTest(Friends, ProgramTest):
    """The computer players answer at once."""

    def setUp(self):
        super().setUp()
        self.write(".gongzhurc", 'opponents = "MrIf"; partner = "MrIf";')
        self.tables = self.library / "tables"
