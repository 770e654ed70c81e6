"""The README's mode works, and no page of the documentation links to nothing."""

import re
import unittest

from harness import SOURCE, HostTest

READMES = sorted(SOURCE.glob("README*.md"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Documents(HostTest):
    def test_the_readmes_mode_plays(self):
        self.assertEqual(len(READMES), 2)
        for readme in READMES:
            source = re.search(r"(?s)```c\n(.*?)```", readme.read_text("utf-8"))[1]
            answers = self.answers(self.compile(source), ["get score", "key space", "get score"])
            self.assertEqual(int(answers[2][3:]), int(answers[0][3:]) + 1)

    def test_every_link_leads_somewhere(self):
        for page in READMES + sorted(SOURCE.glob("docs/*.md")):
            text = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
            for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", text):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    self.assertIn(anchor, anchors(target), page.name)


if __name__ == "__main__":
    unittest.main()
