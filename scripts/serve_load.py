#!/usr/bin/env python3
"""Loads a server on the loopback address with OpenSSH and WebSocket clients, and measures it.

    GONGZHU_BUILD=build scripts/serve_load.py [--tables 250] [--seconds 45] [--idle 30]
        [--terminals] [--web-tables 0] [--pages]

Four guests sit at each table, and each plays a card a second after its turn comes. The latency is
from writing a play to the last of the four seats hearing of it, and so includes the clients and this
script. With --terminals the guests have the whole table on a terminal, a key is the play, and a
seat has heard when it is next drawn on. With --pages the WebSocket guests are told
everything in words, as the page is. A guest's memory is PSS and page tables: that of its process,
and its share of the rest. It needs Linux's /proc, and for the memory of confined processes, root.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import resource
import struct
import subprocess
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

Message = dict[str, Any]
GONGZHU = Path(os.environ.get("GONGZHU_BUILD", "build")) / "gongzhu"
AT_ONCE = 25  # tables that are being set up
UPGRADE = (
    "GET /table/{} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
TEXT, PING, PONG = 0x81, 0x89, 0x8A


def ssh_command(port: int, user: str, terminal: str) -> list[str]:
    settings = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"]
    settings += ["PubkeyAuthentication=no", "KexAlgorithms=curve25519-sha256"]
    flags = [word for setting in settings for word in ("-o", setting)]
    return ["ssh", "-F", "/dev/null", terminal, *flags, "-p", str(port), f"{user}@127.0.0.1"]


def start_server(
    home: str, port: int, *flags: str, program: Path = GONGZHU
) -> tuple["subprocess.Popen[bytes]", Message]:
    command = [str(program), "serve", "--open", "--json", "--delay", "0", "--listen", "127.0.0.1"]
    environment = {"HOME": home, "LANG": "C.UTF-8"}
    server = subprocess.Popen(
        [*command, "--port", str(port), "--web-port", "0", *flags], stdout=subprocess.PIPE, env=environment
    )
    assert server.stdout
    return server, json.loads(server.stdout.readline())


class Guest:
    """An ssh client."""

    async def connect(self, command: list[str]) -> "Guest":
        environment = dict(os.environ, TERM="xterm-256color")
        self.ssh = await asyncio.create_subprocess_exec(
            *command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        assert self.ssh.stdin and self.ssh.stdout
        self.keys, self.output = self.ssh.stdin, self.ssh.stdout
        self.state: Message = {}
        return self

    def send(self, verb: str, **members: object) -> None:
        self.keys.write(json.dumps({"do": verb, **members}).encode() + b"\n")

    async def receive(self) -> bytes:
        return await self.output.readline()

    async def close(self) -> None:
        self.ssh.kill()
        await self.ssh.communicate()

    async def expect(self, kind: str) -> Message:
        while True:
            message: Message = json.loads(await self.receive())
            assert message["is"] != "error", message
            if message["is"] == "state":
                self.state = message
            if message["is"] == kind:
                return message

    async def hear_of(self, game: int, ply: int) -> None:
        while (self.state.get("game", 0), self.state.get("ply", 0)) < (game, ply):
            await self.expect("state")

    async def see(self, words: bytes) -> None:
        await self.output.readuntil(words)

    async def drain(self) -> None:
        """Until nothing has been drawn for a moment."""
        try:
            while await asyncio.wait_for(self.output.read(1 << 16), 0.05):
                pass
        except asyncio.TimeoutError:
            pass


class WebGuest(Guest, asyncio.Protocol):
    """A WebSocket client, with just enough of the format for this server."""

    def __init__(self) -> None:
        self.state = {}
        self.unread, self.is_open = b"", False
        self.messages: asyncio.Queue[bytes] = asyncio.Queue()

    async def dial(self, port: int, code: str) -> Guest:
        loop = asyncio.get_running_loop()
        self.link, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        self.link.write(UPGRADE.format(code).encode())
        answer = await self.receive()
        assert answer.startswith(b"HTTP/1.1 101"), answer
        return self

    def data_received(self, data: bytes) -> None:
        self.unread += data
        if not self.is_open and b"\r\n\r\n" in self.unread:
            answer, self.unread = self.unread.split(b"\r\n\r\n", 1)
            self.messages.put_nowait(answer)
            self.is_open = True
        while self.is_open and len(self.unread) >= 2:
            kind, start, size = self.unread[0], 2, self.unread[1]
            if size == 126:
                start, size = 4, int.from_bytes(self.unread[2:4], "big")
            if len(self.unread) < start + size:
                return
            payload, self.unread = self.unread[start : start + size], self.unread[start + size :]
            if kind == PING:
                self.send_frame(PONG, payload)
            else:
                self.messages.put_nowait(payload)

    def connection_lost(self, cause: Exception | None) -> None:
        self.messages.put_nowait(b'{"is":"error","text":"the connection was lost"}')

    def send_frame(self, kind: int, payload: bytes) -> None:
        self.link.write(struct.pack("BB4x", kind, 128 | len(payload)) + payload)

    def send(self, verb: str, **members: object) -> None:
        self.send_frame(TEXT, json.dumps({"do": verb, **members}).encode())

    async def receive(self) -> bytes:
        return await self.messages.get()

    async def close(self) -> None:
        self.link.abort()


class Table:
    """The first guest opens it. With terminals, that is a fifth one, who watches.

    Over SSH there is no query.
    """

    def __init__(self, port: int, query: str | None, has_terminals: bool) -> None:
        self.port, self.query, self.has_terminals = port, query, has_terminals
        self.guests: list[Guest] = []
        self.latencies: list[float] = []

    async def open(self) -> None:
        owner = await self.add_program("new")
        owner.send("open", deals=1000)
        code = (await owner.expect("opened"))["code"]
        for seat in range(4):
            if self.has_terminals:
                await self.seat_terminal(await self.add(ssh_command(self.port, code, "-tt")), seat)
            else:
                guest = await self.add_program(code) if seat else owner
                guest.send("sit", name=f"Guest {seat}", seat=seat)
                await guest.expect("seated")
        owner.send("start")
        await owner.hear_of(1, 1)

    async def add(self, command: list[str]) -> Guest:
        self.guests.append(await Guest().connect(command))
        return self.guests[-1]

    async def add_program(self, code: str) -> Guest:
        if self.query is None:
            return await self.add([*ssh_command(self.port, code, "-T"), "protocol"])
        self.guests.append(await WebGuest().dial(self.port, code + self.query))
        return self.guests[-1]

    async def seat_terminal(self, guest: Guest, seat: int) -> None:
        await guest.see(b"call you")
        guest.keys.write(f"G{seat}\r".encode())
        await guest.see(b"Your token")

    async def play(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        owner, seats = self.guests[0], self.guests[-4:]
        await asyncio.sleep(random.random())
        while time.monotonic() < until:
            state = owner.state
            if state["phase"] == "score" and self.has_terminals:
                return
            if state["phase"] == "score":
                for guest in seats:
                    guest.send("ready")
                await owner.hear_of(state["game"] + 1, 1)
            elif self.has_terminals:
                await self.press_enter(seats, state)
            else:
                await self.play_a_card(seats, state)

    async def play_a_card(self, seats: list[Guest], state: Message) -> None:
        player = seats[state["turn"]]
        await player.hear_of(state["game"], state["ply"])
        await asyncio.sleep(1)
        start = time.monotonic()
        player.send("play", cards=[random.choice(player.state["legal"])], ply=state["ply"])
        for guest in seats:
            await guest.hear_of(state["game"], state["ply"] + 1)
        self.latencies.append(time.monotonic() - start)

    async def press_enter(self, seats: list[Guest], state: Message) -> None:
        """Any offer to finish the game is declined first."""
        await asyncio.sleep(0.9)
        for guest in seats:
            try:
                if b"Finish now" in await asyncio.wait_for(guest.output.read(1 << 20), 0.01):
                    guest.keys.write(b"m")
            except asyncio.TimeoutError:
                pass
        await asyncio.gather(*(guest.drain() for guest in seats))
        start = time.monotonic()
        seats[state["turn"]].keys.write(b"\r")
        await self.guests[0].hear_of(state["game"], state["ply"] + 1)
        for guest in seats:
            await guest.output.read(1)
        self.latencies.append(time.monotonic() - start)


def family_of(root: int) -> list[int]:
    tasks = Path(f"/proc/{root}/task").glob("*/children")
    return [
        root,
        *(
            pid
            for task in tasks
            for child in task.read_text().split()
            for pid in family_of(int(child))
        ),
    ]


def megabytes(pids: list[int]) -> float:
    files = (Path(f"/proc/{pid}/{name}") for pid in pids for name in ("smaps_rollup", "status"))
    lines = (line for file in files for line in file.read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith(("Pss:", "VmPTE:"))) / 1024


def cpu_seconds(pids: list[int]) -> float:
    tasks = (task for pid in pids for task in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


async def share_of_a_core(pids: list[int], work: Callable[[], Awaitable[Any]]) -> float:
    before, start = cpu_seconds(pids), time.monotonic()
    await work()
    seconds = time.monotonic() - start
    return 100 * (cpu_seconds(pids) - before) / seconds


def report(way: str, tables: list[Table], memory: float | None) -> None:
    times = sorted(1000 * latency for table in tables for latency in table.latencies)
    median, high = times[len(times) // 2], times[len(times) * 99 // 100]
    print(f"{way}: {len(tables)} tables, {4 * len(tables)} guests, {len(times)} plays")
    print(f"latency: median {median:.1f} ms, 99th percentile {high:.1f} ms, most {times[-1]:.1f} ms")
    if memory is not None:
        print(f"memory: {memory:.2f} MB a guest")


async def seat_all(tables: list[Table], server: int) -> list[int]:
    """Returns the processes that the server has started for them."""
    before = set(family_of(server))
    for first in range(0, len(tables), AT_ONCE):
        await asyncio.gather(*(table.open() for table in tables[first : first + AT_ONCE]))
    return list(set(await asyncio.to_thread(family_of, server)) - before)


async def measure(server: int, listening: Message, options: argparse.Namespace) -> None:
    query = "?narrate=zh-CN" if options.pages else ""
    ways = {
        "SSH": [Table(listening["port"], None, options.terminals) for _ in range(options.tables)],
        "WebSocket": [Table(listening["web_port"], query, False) for _ in range(options.web_tables)],
    }
    tables = [table for some in ways.values() for table in some]
    try:
        own = {way: await seat_all(some, server) for way, some in ways.items() if some}
        pids = await asyncio.to_thread(family_of, server)  # pings are answered meanwhile
        gc.disable()  # its pauses would count as the server's
        busy = await share_of_a_core(
            pids, lambda: asyncio.gather(*(table.play(options.seconds) for table in tables))
        )
        rest = list(set(pids).difference(*own.values()))
        for way, processes in own.items():
            memory = None
            if os.geteuid() == 0:
                memory = (megabytes(processes) / len(ways[way]) + megabytes(rest) / len(tables)) / 4
            report(way, ways[way], memory)
        idle = await share_of_a_core(pids, lambda: asyncio.sleep(options.idle))
        print(f"CPU: {busy:.1f}% of a core in play, {idle:.2f}% idle")
    finally:
        for guest in (guest for table in tables for guest in table.guests):
            await guest.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--web-tables", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=45)
    parser.add_argument("--idle", type=float, default=30)
    parser.add_argument("--terminals", action="store_true")
    parser.add_argument("--pages", action="store_true")
    options = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with tempfile.TemporaryDirectory() as home:
        guests = str(5 * (options.tables + options.web_tables))
        server, listening = start_server(
            home, 0, "--max-per-address", guests, "--max-guests", guests, "--max-tables", guests
        )
        try:
            asyncio.run(measure(server.pid, listening, options))
        finally:
            server.terminate()
            server.communicate()


if __name__ == "__main__":
    main()
