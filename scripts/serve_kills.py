#!/usr/bin/env python3
"""Kills a server with SIGKILL at random moments of play, and checks that nothing was lost.

    GONGZHU_BUILD=build scripts/serve_kills.py [--kills 200] [--tables 3]

At each table two programs play as fast as they are asked, against two computers, match after match.
After each kill, every table must come back under its code, with each seat's token good, and with
every card that any client had been told of.
"""

import argparse
import json
import os
import random
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import Any, Optional

from serve_load import ssh_command, start_server

Message = dict[str, Any]


class Player:
    """One seat, across all its connections."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.token: Optional[str] = None
        self.told: Message = {}

    def connect(self, port: int, user: str) -> None:
        self.ssh = subprocess.Popen(
            [*ssh_command(port, user, "-T"), "protocol"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )
        assert self.ssh.stdout
        self.lines = open(self.ssh.stdout.fileno(), "rb", closefd=False)

    def send(self, verb: str, **members: object) -> None:
        assert self.ssh.stdin
        self.ssh.stdin.write(json.dumps({"do": verb, **members}).encode() + b"\n")

    def expect(self, kind: str) -> Message:
        for line in self.lines:
            message: Message = json.loads(line)
            if message["is"] == kind:
                return message
            if message["is"] == "error":
                break
        raise LookupError(f"{self.name} got no {kind}")

    def sit(self) -> Message:
        self.send("sit", **({"token": self.token} if self.token else {"name": self.name}))
        self.token = self.expect("seated")["token"]
        return self.expect("state")

    def answer(self, state: Message) -> None:
        if state["phase"] == "over":
            self.send("rematch")
        elif state["phase"] == "play":
            self.send("play", cards=[random.choice(state["legal"])], ply=state["ply"])
        elif state["phase"] == "expose":
            self.send("expose", cards=state["legal"])
        else:
            self.send("ready")

    def play(self, state: Message) -> None:
        """Until the connection ends."""
        answered = None
        try:
            while True:
                self.told = state
                if place(state) != answered and (
                    state["seat"] in state["awaited"] or state["phase"] == "over"
                ):
                    answered = place(state)
                    self.answer(state)
                state = self.expect("state")
        except (LookupError, OSError, ValueError):
            self.ssh.kill()
            self.ssh.communicate()


def place(state: Message) -> tuple[int, int, bool, int]:
    return state["match"], state["game"], state["phase"] != "expose", state["ply"]


def is_kept(told: Message, now: Message) -> bool:
    if place(told)[:2] != place(now)[:2]:
        return place(told) < place(now)
    same = now["played"][: len(told["played"])] == told["played"] and set(told["exposed"]) <= set(
        now["exposed"]
    )
    return bool(same and now["deal_hash"] == told["deal_hash"] and place(told) <= place(now))


def open_table(port: int) -> tuple[str, list[Player]]:
    players = [Player("Ada"), Player("Bo")]
    players[0].connect(port, "new")
    players[0].send("open", rules="mainland", deals=3)
    code = players[0].expect("opened")["code"]
    players[1].connect(port, code)
    for player in players:
        player.sit()
    players[0].send("start")
    for player in players:
        while not player.told.get("match"):
            player.told = player.expect("state")
    return code, players


def come_back(port: int, code: str, player: Player) -> bool:
    player.connect(port, code)
    now = player.sit()
    kept = is_kept(player.told, now)
    if not kept:
        print(f"lost at {code}: told {player.told}, and now {now}")
    player.told = now
    return kept


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        Path(home, ".gongzhurc").write_text('opponents = "MrIf"; partner = "MrIf";')
        server, listening = start_server(home, 0)
        port = listening["port"]
        tables = [open_table(port) for _ in range(options.tables)]
        seats = [(code, player) for code, players in tables for player in players]
        whole = 0
        for _ in range(options.kills):
            threads = [threading.Thread(target=p.play, args=(p.told,)) for _, p in seats]
            for thread in threads:
                thread.start()
            time.sleep(random.uniform(0, 0.2))
            server.kill()
            server.communicate()
            for thread in threads:
                thread.join()
            server, _ = start_server(home, port)
            whole += all([come_back(port, code, player) for code, player in seats])
        server.terminate()
        server.communicate()
        records = len(
            [
                name
                for name in os.listdir(Path(home, ".local/share/gongzhu/tables"))
                if name.endswith(".gongzhu")
            ]
        )
    print(
        f"{whole} of {options.kills} kills lost nothing, at {options.tables} tables and in {records} matches"
    )
    return 0 if whole == options.kills else 1


if __name__ == "__main__":
    raise SystemExit(main())
