"""The manual pages and the completion, against what the program itself says it has."""

import re
import shlex
import subprocess
import unittest

from program import GONGZHU, SOURCE, ProgramTest


def page(name):
    return (SOURCE / "man" / name).read_text().replace("\\-", "-").replace("\\&", "")


def words_after(macro, text):
    """Every word on the lines that use a macro."""
    lines = re.findall(rf"^\.(?:.* )?{macro} (.*)$", text, re.M)
    return {word for line in lines for word in line.split()}


class ManualTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.overview = self.gongzhu("--help").stdout
        self.commands = re.findall(r"^  ([a-z]+) ", self.overview, re.M)
        self.families = re.findall(r"^  (Mr\w+) ", self.overview, re.M)
        self.assertIn("score", self.commands)
        self.assertIn("MrGreed", self.families)

    def test_every_command_has_an_example_and_a_section_with_its_flags(self):
        manual = page("gongzhu.6")
        shared = manual[manual.index(".Sh OPTIONS") : manual.index(".Sh COMMANDS")]
        for command in self.commands:
            with self.subTest(command):
                text = self.gongzhu(command, "--help").stdout
                self.assertRegex(text, r"Example:\n  gongzhu")
                section = re.search(rf"^\.Ss {command}\b.*?(?=^\.S[sh])", manual, re.M | re.S)
                self.assertIsNotNone(section)
                known = set(re.findall(r"^\..*?Fl (.*)$", shared + section[0], re.M))
                flags = set(re.findall(r"^  -(-[a-z-]+)", text, re.M))
                self.assertEqual(flags - set(" ".join(known).split()), set())

    def test_every_key_is_listed(self):
        manual = page("gongzhu.6")
        listed = words_after("Ic", manual[manual.index(".Sh KEYS") :])
        bindings = "".join(re.findall(r"X\(ACTION_.*", (SOURCE / "src/tui/term/keys.h").read_text()))
        keys = set(re.findall(r"'([^ ,.])'", bindings))
        self.assertIn("q", keys)
        self.assertEqual(keys - listed, set())

    def test_every_setting_and_parameter_is_listed(self):
        profiles = "".join(f'my{family} = "{family}";' for family in self.families)
        self.write(".gongzhurc", f"strength = 1; profiles = {{ {profiles} }};")
        names = set(re.findall(r"\b([a-z_]+) = ", self.gongzhu("config").stdout))
        self.assertLessEqual({"delay", "samples", "target"}, names)
        self.assertEqual(names - words_after("Ic", page("gongzhurc.5")), set())
        self.assertEqual(set(self.families) - words_after("Cm", page("gongzhu.6")), set())

    def test_the_example_configuration_is_sound(self):
        example = re.search(r"EXAMPLES\n.Bd -literal\n(.*)\.Ed", page("gongzhurc.5"), re.S)[1]
        self.write(".gongzhurc", example)
        self.assertEqual(self.json_lines("config")[0]["name"], "Ada")

    def complete(self, line):
        words = [str(GONGZHU)] + [word for word in re.split(" |(=)", line) if word is not None]
        script = f"""
            source {shlex.quote(str(SOURCE / "data/completions/gongzhu"))}
            COMP_WORDS=({shlex.join(words)}) COMP_CWORD={len(words) - 1}
            COMP_LINE={shlex.quote("gongzhu " + line)}
            _gongzhu
            echo "${{COMPREPLY[*]}}"
        """
        output = subprocess.check_output(["bash", "-c", script], env=self.env, cwd=self.home)
        return output.decode().split()

    def test_completion(self):
        self.write(".gongzhurc", 'profiles = { shark = "MrIf"; };')
        self.write("club.hands", "")
        self.assertEqual(self.complete(""), self.commands)
        self.assertEqual(self.complete("score --ex"), ["--exposed", "--explain"])
        self.assertEqual(self.complete("--seed 1 match sh"), ["shark"])
        self.assertEqual(self.complete("play --seat 2=MrG"), ["MrGreed"])
        self.assertEqual(self.complete("play --rules=tai"), ["taiwan"])
        self.assertEqual(self.complete("play --hands cl"), ["club.hands"])
        self.assertEqual(self.complete("match --deals "), [])


if __name__ == "__main__":
    unittest.main()
