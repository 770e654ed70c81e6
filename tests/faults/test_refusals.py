"""Each build that cannot run is refused once, and the next one that cannot is refused again."""

import unittest

from harness import HostTest, mode_source


class Refusals(HostTest):
    def test_a_folder_that_does_not_compile_is_refused_once(self):
        self.write("mode/mode.c", mode_source())
        script = self.script("mode")
        script.ok("tick 3")
        for body in "oops;", "oops; ":
            self.write("mode/mode.c", mode_source(update=body))
            self.assertRegex(script.ask("reload"), "^error .*oops")
            self.assertEqual(script.ask("reload"), "ok")
        script.ok("tick")
        self.assertEqual(script.ok("get count"), "4")

    def test_an_empty_library_is_not_the_missing_one_before_it(self):
        library = self.compile(mode_source())
        script = self.script(library)
        script.ok("tick")
        library.unlink()
        self.assertRegex(script.ask("reload"), "^error cannot read")
        self.assertEqual(script.ask("reload"), "ok")
        library.touch()
        self.assertRegex(script.ask("reload"), "^error .*it is empty")


if __name__ == "__main__":
    unittest.main()
