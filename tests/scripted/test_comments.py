"""A comment gets no answer, whatever bytes it holds."""

import unittest

from harness import HostTest


class Comments(HostTest):
    def test_a_comment_in_an_unknown_encoding_is_still_a_comment(self):
        script = self.script("match3")
        script.process.stdin.buffer.write(b" # caf\xe9\n")
        self.assertEqual(script.ask("get score"), "ok 0")
        self.assertEqual(script.close(), 0)


if __name__ == "__main__":
    unittest.main()
