"""The pages link to what exists, and the README lists them all."""

import re
import unittest

from program import SOURCE

PAGES = [*SOURCE.glob("README*.md"), *SOURCE.glob("docs/*.md")]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    return re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8"))


class Docs(unittest.TestCase):
    def test_every_link_leads_to_a_file_and_a_heading(self):
        for page in PAGES:
            for name, anchor in links(page):
                with self.subTest(page=page.name, link=f"{name}#{anchor}"):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_both_readmes_list_every_page(self):
        pages = {f"docs/{page.name}" for page in SOURCE.glob("docs/*.md")}
        self.assertGreater(len(pages), 5)
        for readme in "README.md", "README.zh.md":
            self.assertEqual(pages - {name for name, _ in links(SOURCE / readme)}, set(), readme)


if __name__ == "__main__":
    unittest.main()
