#!/usr/bin/env python3
"""Loads a server on the loopback address with real OpenSSH clients, and prints what it measures.

    GONGZHU_BUILD=build scripts/serve_load.py [--tables 250] [--seconds 45] [--idle 30]
        [--terminals]

Four guests sit at each table, and each plays a card a second after its turn comes. The latency is
from writing a play to the last of the four seats hearing of it, and so includes the clients and this
script. With --terminals the guests have the whole table on a terminal, a key is the play, and a
seat has heard when it is next drawn on. Memory and CPU are those of the server and all that it
started. It needs Linux's /proc, and for the memory of confined processes, root.
"""

import argparse
import asyncio
import json
import os
import random
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

Message = dict[str, Any]
GONGZHU = Path(os.environ.get("GONGZHU_BUILD", "build")) / "gongzhu"
AT_ONCE = 25  # tables that are being set up


def ssh_command(port: int, user: str, terminal: str) -> list[str]:
    settings = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"]
    settings += ["PubkeyAuthentication=no", "KexAlgorithms=curve25519-sha256"]
    flags = [word for setting in settings for word in ("-o", setting)]
    return ["ssh", "-F", "/dev/null", terminal, *flags, "-p", str(port), f"{user}@127.0.0.1"]


def start_server(home: str, port: int, *flags: str) -> tuple["subprocess.Popen[bytes]", int]:
    command = [str(GONGZHU), "serve", "--open", "--json", "--delay", "0", "--listen", "127.0.0.1"]
    environment = {"HOME": home, "LANG": "C.UTF-8"}
    server = subprocess.Popen(
        [*command, "--port", str(port), *flags], stdout=subprocess.PIPE, env=environment
    )
    assert server.stdout
    return server, json.loads(server.stdout.readline())["port"]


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

    async def expect(self, kind: str) -> Message:
        while True:
            message: Message = json.loads(await self.output.readline())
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


class Table:
    """The first guest opens it. With terminals, that is a fifth one, who watches."""

    def __init__(self, has_terminals: bool) -> None:
        self.has_terminals = has_terminals
        self.guests: list[Guest] = []
        self.latencies: list[float] = []

    async def open(self, port: int) -> None:
        owner = await self.add([*ssh_command(port, "new", "-T"), "protocol"])
        owner.send("open", deals=1000)
        code = (await owner.expect("opened"))["code"]
        for seat in range(4):
            if self.has_terminals:
                await self.seat_terminal(await self.add(ssh_command(port, code, "-tt")), seat)
            else:
                guest = (
                    await self.add([*ssh_command(port, code, "-T"), "protocol"]) if seat else owner
                )
                guest.send("sit", name=f"Guest {seat}", seat=seat)
                await guest.expect("seated")
        owner.send("start")
        await owner.hear_of(1, 1)

    async def add(self, command: list[str]) -> Guest:
        self.guests.append(await Guest().connect(command))
        return self.guests[-1]

    async def seat_terminal(self, guest: Guest, seat: int) -> None:
        await guest.see(b"call you")
        guest.keys.write(f"G{seat}\r".encode())
        await guest.see(b"Your token")

    async def play(self, until: float) -> None:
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
    lines = (
        line for pid in pids for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    )
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def cpu_seconds(pids: list[int]) -> float:
    tasks = (task for pid in pids for task in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


async def share_of_a_core(pids: list[int], work: "asyncio.Future[Any]") -> float:
    start, before = time.monotonic(), cpu_seconds(pids)
    await work
    return 100 * (cpu_seconds(pids) - before) / (time.monotonic() - start)


async def measure(server: int, port: int, options: argparse.Namespace) -> None:
    tables = [Table(options.terminals) for _ in range(options.tables)]
    try:
        for first in range(0, len(tables), AT_ONCE):
            await asyncio.gather(*(table.open(port) for table in tables[first : first + AT_ONCE]))
        pids = family_of(server)
        until = time.monotonic() + options.seconds
        busy = await share_of_a_core(pids, asyncio.gather(*(table.play(until) for table in tables)))
        memory = megabytes(pids) if os.geteuid() == 0 else None
        idle = await share_of_a_core(pids, asyncio.ensure_future(asyncio.sleep(options.idle)))
    finally:
        for guest in (guest for table in tables for guest in table.guests):
            guest.ssh.kill()
            await guest.ssh.communicate()
    times = sorted(1000 * latency for table in tables for latency in table.latencies)
    guests = 4 * len(tables)
    print(f"{len(tables)} tables, {guests} guests, {len(times)} plays")
    print(
        f"latency: median {times[len(times) // 2]:.1f} ms, 99th percentile {times[len(times) * 99 // 100]:.1f} ms, most {times[-1]:.1f} ms"
    )
    if memory is not None:
        print(f"memory: {memory / guests:.2f} MB (PSS) a guest")
    print(f"CPU: {busy:.1f}% of a core in play, {idle:.2f}% idle")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=float, default=45)
    parser.add_argument("--idle", type=float, default=30)
    parser.add_argument("--terminals", action="store_true")
    options = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with tempfile.TemporaryDirectory() as home:
        guests = str(5 * options.tables)
        server, port = start_server(
            home, 0, "--max-per-address", guests, "--max-guests", guests, "--max-tables", guests
        )
        try:
            asyncio.run(measure(server.pid, port, options))
        finally:
            server.terminate()
            server.communicate()


if __name__ == "__main__":
    main()
