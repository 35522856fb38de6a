"""Runs the built gongzhu for script tests, with a scratch HOME and a fixed locale."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ.get("GONGZHU_SOURCE", Path(__file__).resolve().parents[2]))
BUILD = Path(os.environ.get("GONGZHU_BUILD", SOURCE / "build"))
GONGZHU = BUILD / "gongzhu"

# Only a hang takes this long, even under the sanitizers on a loaded machine.
PATIENCE = int(os.environ.get("GONGZHU_PATIENCE", 120))


def seeded(arguments):
    """The arguments as text, with a seed wherever the program would pick one and so deal by luck."""
    words = [str(argument) for argument in arguments]
    deals = not words or words[0] in ("play", "ladder", "match", "rate")
    if not deals or {"--seed", "--resume", "--shard"} & {word.split("=")[0] for word in words}:
        return words
    return [*words[:1], "--seed", "1", *words[1:]]


class ProgramTest(unittest.TestCase):
    """Each test has its own `home`, which is also the working directory, and its own `env`."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="gongzhu-test-")
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.library = self.home / ".local/share/gongzhu"
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("XDG_", "LC_", "LANG", "NO_COLOR", "TMUX"))
        }
        self.env.update(HOME=str(self.home), LANG="C.UTF-8")
        # Under TERM=linux, ncurses would load libgpm, which leaks and looks for the real console.
        self.env["NCURSES_GPM_TERMS"] = ""

    def write(self, name, content):
        """Writes text or bytes to a file under `home`, exactly, and returns its path."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def gongzhu(self, *arguments, stdin="", status=0, **options):
        """Runs to the end and checks the exit status, unless that is None."""
        result = subprocess.run(
            [GONGZHU, *seeded(arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=self.env,
            cwd=self.home,
            timeout=PATIENCE,
            **options,
        )
        if status is not None:
            self.assertEqual(result.returncode, status, result.stderr)
        return result

    def json_lines(self, *arguments, **options):
        """The objects that the command prints with --json."""
        output = self.gongzhu(*arguments, "--json", **options).stdout
        return [json.loads(line) for line in output.splitlines()]
