"""scripts/check_includes.py refuses what it says it does, in small trees made for the purpose."""

import subprocess
import sys
import unittest

from program import SOURCE, ProgramTest

CHECKER = SOURCE / "scripts/check_includes.py"


class Includes(ProgramTest):
    def faults(self, files, *named):
        for name, headers in files.items():
            self.write(f"src/{name}", "".join(f"#include {header}\n" for header in headers.split()))
        run = subprocess.run(
            [sys.executable, CHECKER, *named], cwd=self.home, capture_output=True, text=True
        )
        self.assertEqual((run.returncode, run.stderr), (1 if run.stdout else 0, ""))
        for name in files:
            (self.home / "src" / name).unlink()
        return run.stdout

    def test_a_sound_tree_passes(self):
        tree = {
            "core/a.c": '"core/a.h" "core/b.h" <stdio.h>',
            "tui/term/keys.c": '"core/a.h" <ncursesw/curses.h>',
            "tui/screen/menu.c": '"tui/term/keys.h"',
            "net/ssh/door.c": "<libssh/server.h>",
            "config/file.c": "<libconfig.h>",
        }
        self.assertEqual(self.faults(tree), "")

    def test_includes_run_one_way(self):
        for name, header in [
            ("io/child.c", '"ai/family.h"'),
            ("ai/spec.c", '"ai/zero/net.h"'),
            ("tui/widget/list.h", '"tui/screen/menu.h"'),
            ("core/a.c", '"../cli/main.h"'),
            ("core/a.c", "<cli/main.h>"),
        ]:
            found = self.faults({name: header, "cli/main.h": ""})
            self.assertRegex(found, f"^src/{name}:1: .* may not include {header[1:-1]}\n$")
        self.assertIn("misc has no place", self.faults({"misc/a.c": "<stdio.h>"}))

    def test_each_library_stays_in_its_folder(self):
        for header, owner in [
            ("<curses.h>", "tui/term"),
            ("<ncursesw/term.h>", "tui/term"),
            ("<libconfig.h>", "config"),
            ("<libssh/libssh.h>", "net/ssh"),
            ("<json-c/json.h>", "io"),
            ("<cblas.h>", "train"),
        ]:
            self.assertIn(f"only {owner} may", self.faults({"tui/widget/a.c": header}))

    def test_a_source_and_its_header_are_one_module(self):
        tree = {"core/a.c": '"core/b.h"', "core/b.h": '"core/c.h"', "core/c.c": '"core/a.h"'}
        self.assertIn("a circle: core/a -> core/b -> core/c -> core/a", self.faults(tree))
        self.assertEqual(self.faults(tree, "src/core/b.h").count("a circle"), 1)
        self.assertEqual(self.faults(tree, "src/core/d.c"), "")


if __name__ == "__main__":
    unittest.main()
