"""The translations of gongzhu(6) have the English page's commands, flags, keys and files."""

import re
import unittest

from program import SOURCE

LANGUAGES = {"zh_CN": "gb2312", "zh_TW": "big5"}

# These mark what is typed, which is the same in every language.
LITERAL = {"Fl", "Cm", "Ic", "Ev", "Pa", "Li", "Dl"}
OTHER = {"It", "Ss", "Ar", "Op", "Ns", "No", "Ta", "Nm", "Sy", "Pq", "Sq", "An"}


def read(path):
    return (SOURCE / "man" / path).read_text(encoding="utf-8")


def literals(text):
    """Each literal word with its macro, whatever the order of the sentence."""
    found = set()
    for line in re.findall(r"^\.([A-Z].*)", text, re.M):
        macro = None
        for word in line.split():
            if word in LITERAL | OTHER:
                macro = word
            elif macro in LITERAL and word not in ",.;:":
                found.add(f"{macro} {word}")
    return sorted(found)


def outline(text):
    """For each heading: the command that it names, its items and its literal words."""
    return [
        {
            "command": re.findall(r"\A\.Ss ([a-z].*)", part),
            "items": re.findall(r"^\.It ((?:Fl|Ic|Ev|Pa) .*)", part, re.M),
            "literals": literals(part),
        }
        for part in re.split(r"^(?=\.S[hs] )", text, flags=re.M)
    ]


class TranslatedManualTest(unittest.TestCase):
    maxDiff = None

    def test_each_part_has_what_the_english_one_has(self):
        english = outline(read("gongzhu.6"))
        self.assertTrue(any("Fl \\-sheet" in part["literals"] for part in english))
        for language in LANGUAGES:
            with self.subTest(language):
                self.assertEqual(outline(read(f"{language}/gongzhu.6")), english)

    def test_each_keeps_to_its_own_characters_and_says_who_translated_it(self):
        for language, encoding in LANGUAGES.items():
            text = read(f"{language}/gongzhu.6")
            characters = re.sub("[^一-鿿]", "", text)
            self.assertEqual(characters.encode(encoding, "replace").decode(encoding), characters)
            self.assertRegex(text, "本[页頁]由[语語]言模型")


if __name__ == "__main__":
    unittest.main()
