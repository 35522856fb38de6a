"""The loader binds a name to its first definition, which is the program's. Nothing may clash."""

import re
import subprocess
import unittest

from friends import HAS_LIBSSH
from program import BUILD, GONGZHU

MODULE = BUILD / "net.so"


def output_of(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def names(*arguments):
    """Less those of the linker and the sanitizers, which begin with an underscore."""
    lines = output_of("nm", "--extern-only", "--defined-only", *arguments)
    return set(re.findall(r"^\w+ \w ([A-Za-z]\w*)", lines, re.M))


@unittest.skipUnless(HAS_LIBSSH, "needs libssh")
class NamesTest(unittest.TestCase):
    def test_the_module_exports_only_its_table(self):
        self.assertEqual(names("--dynamic", MODULE), {"NET_MODULE"})

    def test_the_program_exports_no_name_of_a_library(self):
        """A sanitizer's malloc() does so on purpose, so only our own objects count."""
        ours = names("--dynamic", GONGZHU) & names(*(BUILD / "src").rglob("*.o"))
        libraries = set(re.findall(r"=> (/\S+)", output_of("ldd", GONGZHU, MODULE)))
        theirs = names("--dynamic", *libraries)
        self.assertIn("error_set", ours)
        self.assertIn("ssh_new", theirs)
        self.assertEqual(ours & theirs, set())


if __name__ == "__main__":
    unittest.main()
