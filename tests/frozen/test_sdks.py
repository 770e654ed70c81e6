"""A mode that was written or built with any released SDK keeps working."""

import shutil
import unittest

from harness import SOURCE, HostTest

RELEASES = sorted((SOURCE / "tests/frozen").glob("sdk-*"))


class Released(HostTest):
    def setUp(self):
        super().setUp()
        self.assertTrue(RELEASES)
        self.write("assets/levels/one.txt", "first\n")
        self.write("assets/dot.svg", '<svg viewBox="0 0 2 2"><circle r="1"/></svg>')
        shutil.copy(SOURCE / "assets/sounds/move.wav", self.folder / "assets/blip.wav")

    def check_plays(self, release, include):
        library = self.compile((release / "mode.c").read_text(), include=include)
        result = self.playhost("script", library, release / "play.script", "--seed", 1)
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertEqual(result.stderr, "pressed 1\npressed 2\n")
        self.assertIn("presses: 0", self.playhost("console", library).stdout)

    def test_a_mode_built_with_that_sdk(self):
        for release in RELEASES:
            self.check_plays(release, release / "include")

    def test_its_source_built_with_todays(self):
        for release in RELEASES:
            self.check_plays(release, SOURCE / "sdk/include")

    def test_todays_headers_keep_its_layout(self):
        for release in RELEASES:
            self.compile((release / "layout.c").read_text())


if __name__ == "__main__":
    unittest.main()
