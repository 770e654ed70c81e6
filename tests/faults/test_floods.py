"""An endless loop that keeps the host busy is a hang like any other, with its line."""

import unittest

from harness import HostTest, line_of, mode_source

LOOPS = (
    'for (int i = 0;; i++) { char name[16]; sprintf(name, "k%d", i); ph_keep_int(name, i); }',
    'for (int i = 0;; i++) { ph_keep_file("a", "%90000d", i); ph_kept_file("a"); }',
)


class Floods(HostTest):
    def test_a_loop_of_calls_to_the_host(self):
        config = self.write("quick.ini", "[playhost]\nhang_seconds = 0.5\n")
        for loop in LOOPS:
            with self.subTest(loop):
                source = mode_source(update=f"if (++s->count == 3)\n{loop}")
                mode = self.compile(source)
                fault, count = self.answers(mode, ["tick 5", "get count"], "--config", config)
                self.assertRegex(fault, rf"^fault hang.*mode\.c:{line_of(source, loop)}$")
                self.assertEqual(count, "ok 2")


if __name__ == "__main__":
    unittest.main()
