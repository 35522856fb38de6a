#!/usr/bin/env python3
"""Draws docs/table.png: plays a seeded game in tmux, and renders the screen with its colours.

It needs tmux, rsvg-convert and the font DejaVu Sans Mono.

example:
  scripts/screenshot.py build/gongzhu docs/table.png
"""

import argparse
import html
import os
import re
import subprocess
import sys
import tempfile
import time
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, BASELINE, MARGIN = 9, 17, 13, 6
FONT = 'font-family="DejaVu Sans Mono" font-size="15"'
INK, PAPER = "#d8d8d8", "#18181a"
SETTINGS = 'name = "Ada"; display = { delay = 0; };\n'
ARGUMENTS = ["play", "--seed", "21"]
TRICK = 6
PATIENCE_SECONDS = 60


class Pen(NamedTuple):
    ink: str = INK
    paper: str = PAPER
    bold: bool = False
    underlined: bool = False
    reversed: bool = False


def colour(number: int) -> str:
    """One of xterm's 256, from 16 up: the game uses none of the terminal's own 16."""
    if number >= 232:
        return "#" + f"{8 + 10 * (number - 232):02x}" * 3
    levels = ((number - 16) // size % 6 for size in (36, 6, 1))
    return "#" + "".join(f"{55 + 40 * level if level else 0:02x}" for level in levels)


def changed(pen: Pen, parameters: str) -> Pen:
    """The pen after the sequence ESC [ parameters m."""
    codes = iter(int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 0:
            pen = Pen()
        elif code in (38, 48):
            _, number = next(codes), next(codes)
            pen = pen._replace(ink=colour(number)) if code == 38 else pen._replace(paper=colour(number))
        else:
            pen = Pen(
                INK if code == 39 else pen.ink,
                PAPER if code == 49 else pen.paper,
                pen.bold or code == 1,
                pen.underlined or code == 4,
                pen.reversed or code == 7,
            )
    return pen


def box(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>'


def shapes(character: str, pen: Pen, x: int, y: int, width: int) -> Iterator[str]:
    """A cell's paper, and then its ink. Half blocks are drawn, since a font's leave gaps."""
    ink, paper = (pen.paper, pen.ink) if pen.reversed else (pen.ink, pen.paper)
    half = CELL_HEIGHT // 2
    blocks = {"▀": (0, half), "▄": (half, CELL_HEIGHT - half), "█": (0, CELL_HEIGHT)}
    yield box(x, y, width, CELL_HEIGHT, paper)
    if character in blocks:
        yield box(x, y + blocks[character][0], width, blocks[character][1], ink)
    elif character != " ":
        style = f'fill="{ink}" font-weight="{"bold" if pen.bold else "normal"}"'
        yield f'<text x="{x}" y="{y + BASELINE}" {style}>{html.escape(character)}</text>'
    if pen.underlined:
        yield box(x, y + BASELINE + 2, width, 1, ink)


def picture(screen: str) -> bytes:
    """A PNG of what `tmux capture-pane -peN` printed."""
    papers, inks, pen, widest = [], [], Pen(), 0
    lines = screen.splitlines()
    for row, line in enumerate(lines):
        x = MARGIN
        for match in re.finditer(r"\033\[([\d;]*)m|.", line):
            if match[1] is not None:
                pen = changed(pen, match[1])
                continue
            width = CELL_WIDTH * (2 if unicodedata.east_asian_width(match[0]) in ("W", "F") else 1)
            paper, *ink = shapes(match[0], pen, x, MARGIN + row * CELL_HEIGHT, width)
            papers.append(paper)
            inks += ink
            x += width
        widest = max(widest, x)
    size = widest + MARGIN, len(lines) * CELL_HEIGHT + 2 * MARGIN
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" {FONT}>'
        f'{box(0, 0, *size, PAPER)}{"".join(papers + inks)}</svg>'
    )
    return subprocess.check_output(["rsvg-convert"], input=svg.encode())


def play(program: Path, home: Path) -> str:
    """Presses Enter up to the person's turn in TRICK, and returns the screen."""
    (home / ".gongzhurc").write_text(SETTINGS)
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}

    def tmux(*arguments: str) -> str:
        command = ["tmux", "-u", "-f", os.devnull, "-S", str(home / "tmux"), *arguments]
        return subprocess.check_output(command, env=environment, encoding="utf-8")

    def wait_for_turn(trick: int) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not re.search(rf"(?s)trick {trick}\b.*Enter play", tmux("capture-pane", "-p")):
            if time.monotonic() > deadline:
                sys.exit(f"no turn in trick {trick} on:\n{tmux('capture-pane', '-p')}")
            time.sleep(0.05)

    size = "-x", str(COLUMNS), "-y", str(ROWS)
    tmux("new", "-d", *size, "env", "TERM=xterm-256color", str(program), *ARGUMENTS)
    try:
        for trick in range(1, TRICK):
            wait_for_turn(trick)
            tmux("send-keys", "Enter")
        wait_for_turn(TRICK)
        return tmux("capture-pane", "-peN")
    finally:
        tmux("kill-server")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", type=Path, help="the built gongzhu")
    parser.add_argument("output", type=Path, help="the PNG to write")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        screen = play(arguments.program.resolve(), Path(home))
    arguments.output.write_bytes(picture(screen))


if __name__ == "__main__":
    main()
