"""A WebSocket client that can also say what no library would."""

import json
import queue
import socket
import struct
import threading
import types
import unittest

from friends import LOOPBACK, Client
from program import BUILD, PATIENCE

HAS_WEB = "#define HAVE_WEB" in (BUILD / "config.h").read_text()
needs_web = unittest.skipUnless(HAS_WEB, "needs libwebsockets and libqrencode")
MORE, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10


def frame(payload, opcode=TEXT, is_last=True, size=None):
    """Masked with zeros. `size` is what it claims."""
    size = len(payload) if size is None else size
    head = bytes([is_last << 7 | opcode])
    if size < 126:
        head += bytes([128 | size])
    elif size < 1 << 16:
        head += struct.pack("!BH", 128 | 126, size)
    else:
        head += struct.pack("!BQ", 128 | 127, size)
    return head + bytes(4) + payload


def upgrade(port, path, **headers):
    headers = {
        "Host": f"{LOOPBACK}:{port}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
        **{name.replace("_", "-"): value for name, value in headers.items()},
    }
    lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode()


class WebClient(Client):
    """`status` is the handshake's, and `closed_with` the code of the server's closing frame."""

    def __init__(self, port, code, tls=None, **headers):
        self.socket = socket.create_connection((LOOPBACK, port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_hostname="localhost")
        self.socket.sendall(upgrade(port, f"/table/{code}", **headers))
        self.input = self.socket.makefile("rb")
        self.status = int(self.input.readline().split()[1])
        while self.input.readline().strip():
            pass
        self.socket.settimeout(None)
        self.process = types.SimpleNamespace(stderr=types.SimpleNamespace(read=str))
        self.seen, self.waiting, self.writing = [], queue.Queue(), threading.Lock()
        self.state = self.token = self.closed_with = None
        self.ids = 0
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()

    def read_frame(self):
        first, size = self.input.read(2)
        if size == 126:
            size = struct.unpack("!H", self.input.read(2))[0]
        return first & 15, self.input.read(size)

    def read(self):
        try:
            while self.status == 101 and self.closed_with is None:
                opcode, payload = self.read_frame()
                if opcode == TEXT:
                    self.waiting.put(payload)
                elif opcode == PING:
                    self.write(frame(payload, PONG))
                elif opcode == CLOSE:
                    self.closed_with = int.from_bytes(payload[:2], "big")
                    self.write(frame(payload, CLOSE))
        except (OSError, ValueError):
            pass
        self.waiting.put(None)

    def write(self, data):
        with self.writing:
            self.socket.sendall(data)

    def send(self, verb, **members):
        self.write(frame(json.dumps({"do": verb, **members}).encode()))

    def rest(self):
        """All that comes until the connection ends."""
        return list(iter(self.next, None))

    def kill(self):
        try:
            self.socket.shutdown(socket.SHUT_RDWR)
        except OSError:
            pass
        self.reader.join(PATIENCE)
        self.input.close()
        self.socket.close()


class Browsers:
    """For a ProgramTest."""

    def browser(self, port, code, **headers):
        client = WebClient(port, code, **headers)
        self.addCleanup(client.kill)
        return client
