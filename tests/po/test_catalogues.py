"""The catalogues are complete and sound. After a text changes, run po/update and translate it."""

import gettext
import re
import subprocess
import unittest

from program import BUILD, PATIENCE, SOURCE
from terminal import cells

LANGUAGES = sorted(path.stem for path in (SOURCE / "po").glob("*.po"))


def run(*command, stdin=""):
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=PATIENCE
    )


def messages(language):
    """The built catalogue's pairs of English and translation."""
    catalogue = gettext.translation("gongzhu", BUILD / "locale", [language])._catalog
    return [(key if isinstance(key, str) else key[0], catalogue[key]) for key in catalogue if key]


class CatalogueTest(unittest.TestCase):
    def test_every_marked_text_is_translated_with_its_formats(self):
        template = run(SOURCE / "po/update", "--template").stdout
        self.assertIn('msgid "Your lead."', template)
        self.assertEqual(LANGUAGES, ["zh_CN", "zh_TW"])
        for language in LANGUAGES:
            with self.subTest(language):
                catalogue = SOURCE / f"po/{language}.po"
                missing = run("msgcmp", "--no-fuzzy-matching", catalogue, "-", stdin=template)
                self.assertEqual(missing.returncode, 0, f"run po/update\n{missing.stderr}")
                merged = run("msgmerge", "--quiet", catalogue, "-", stdin=template).stdout
                formats = run("msgfmt", "--check", "--output-file=/dev/null", "-", stdin=merged)
                self.assertEqual(formats.returncode, 0, formats.stderr)

    def test_no_reason_says_whose_an_unseen_card_is(self):
        for language in LANGUAGES:
            for _, text in messages(language):
                self.assertNotRegex(text, r"的 ?\{winner\}")

    def test_flags_and_cards_survive_translation(self):
        literal = re.compile(r"--[a-z][-a-z]*|(?:10|[2-9JQKA])[♠♥♦♣]")
        for language in LANGUAGES:
            for english, text in messages(language):
                self.assertEqual(set(literal.findall(text)), set(literal.findall(english)), text)

    def test_a_suit_has_a_spare_cell_after_it(self):
        """Some fonts draw the suits two cells wide, which only punctuation can bear."""
        for language in LANGUAGES:
            for _, text in messages(language):
                self.assertNotRegex(text, r"[♠♥♦♣]\w")

    def test_no_space_comes_before_punctuation(self):
        for language in LANGUAGES:
            for text in (text for pair in messages(language) for text in pair):
                self.assertNotRegex(text, r"(%s|\$s|[♠♥♦♣]) [，。？：！；）、,.?:!;)](?![.])")

    def test_lines_broken_for_80_columns_still_fit(self):
        for language in LANGUAGES:
            for english, text in messages(language):
                if "\n" in english.strip() and max(map(len, english.splitlines())) <= 80:
                    self.assertLessEqual(max(map(cells, text.splitlines())), 80, text)

    def test_each_catalogue_keeps_to_its_own_characters(self):
        for language, encoding in ("zh_CN", "gb2312"), ("zh_TW", "big5"):
            for _, text in messages(language):
                characters = re.sub("[^一-鿿]", "", text)
                self.assertEqual(characters.encode(encoding, "replace").count(b"?"), 0, text)


if __name__ == "__main__":
    unittest.main()
