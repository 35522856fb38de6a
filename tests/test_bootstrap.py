"""./bootstrap's choice of packages, with a PATH on which every tool that acts is a stand-in."""

import shutil
import subprocess
import unittest

from program import PATIENCE, SOURCE, ProgramTest


class BootstrapTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for name in ("cc", "make", "autoreconf", "automake", "msgfmt", "python3", "tmux", "ssh"):
            self.tool(name, "")
        for name in ("caddy", "zbarimg"):
            self.tool(name, "")
        for name in ("cat", "dirname", "env", "mkdir"):
            (self.home / "bin" / name).symlink_to(shutil.which(name))
        self.tool("pkg-config", 'case $2 in libconfig | openblas) exit 1; esac')
        self.tool("apt-get", 'echo "apt-get $*"')
        self.tool("sudo", 'printf "sudo "; "$@"')
        self.tool("id", "echo 1000")
        self.script("project/bootstrap", (SOURCE / "bootstrap").read_text())
        self.script("project/configure", '#!/bin/sh\necho "configure $*"; : >Makefile')
        self.script("project/build/gongzhu", '#!/bin/sh\necho "gongzhu $*"')
        self.write("project/Makefile.in", "")

    def script(self, name, text):
        self.write(name, text).chmod(0o755)

    def tool(self, name, body):
        self.script(f"bin/{name}", f"#!/bin/sh\n{body}\n")

    def bootstrap(self, *arguments, status=0):
        run = subprocess.run(
            [self.home / "project/bootstrap", *arguments],
            env={"PATH": str(self.home / "bin")},
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def test_play_installs_only_what_the_game_lacks(self):
        run = self.bootstrap("play", "--rules", "taiwan")
        self.assertIn("installing the missing packages: libconfig-dev\n", run.stderr)
        self.assertRegex(run.stderr, "sudo apt-get install .* libconfig-dev\n")
        self.assertEqual(run.stdout, "gongzhu --rules taiwan\n")

    def test_root_needs_no_sudo_and_check_needs_more(self):
        self.tool("id", "echo 0")
        (self.home / "bin/tmux").unlink()
        messages = self.bootstrap("check").stderr
        self.assertRegex(messages, "\napt-get install .* libconfig-dev libopenblas-dev tmux\n")
        self.assertNotIn("sudo", messages)

    def test_check_drives_a_chromium_that_is_there(self):
        self.assertNotIn("chromium", self.bootstrap("check").stderr)
        self.tool("chromium", "")
        self.assertRegex(self.bootstrap("check").stderr, "apt-get install .* chromium-driver")

    def test_nothing_is_installed_or_configured_twice(self):
        self.tool("pkg-config", "")
        self.assertIn("configure --quiet", self.bootstrap("check").stderr)
        self.assertEqual(self.bootstrap("check").stderr, "bootstrap: building\n")
        self.assertIn("--enable-werror", self.bootstrap("check", "--enable-werror").stderr)

    def test_without_sudo_or_apt_the_packages_are_named(self):
        for lacking in ("sudo", "apt-get"):
            (self.home / "bin" / lacking).unlink()
            self.assertRegex(self.bootstrap("play", status=1).stderr, f"no {lacking}.*libconfig-dev")

    def test_unknown_command(self):
        self.assertIn("Usage", self.bootstrap("ply", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
