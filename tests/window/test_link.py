"""Link-match in the real window."""

import unittest

from screen import WindowTest


class LinkWindow(WindowTest):
    def tiles(self):
        """Which cells of a board of one row of four show a tile, going by its pale top edge."""
        picture = self.look()
        return [picture.at(336 + 96 * col - 24, 302)[0] > 200 for col in range(4)]

    def until_tiles(self, wanted):
        self.until(lambda: self.tiles() == wanted, f"the tiles {wanted}")

    def test_three_clicks_at_once_leave_two_tiles(self):
        self.open("play", "link", "--do", "board AAAA")
        self.until_tiles([True] * 4)
        burst = [("mousemove", x, 340, "click", "--delay", 0, 1) for x in (336, 432, 528)]
        self.xdotool(*(word for click in burst for word in click))
        self.until_still()
        self.assertEqual(self.tiles(), [False, False, True, True])

    def test_a_pause_hides_the_board(self):
        paused = []
        for position in "AAAA", "BCCB":
            self.open("play", "link", "--seed", 1, "--do", "board " + position)
            self.until_tiles([True] * 4)
            self.keys("p")
            self.until(lambda: not self.tiles()[0], "the pause")
            paused.append(self.until_still())
            self.quit()
        self.assertTrue(paused[0] == paused[1], "the two boards can be told apart")


if __name__ == "__main__":
    unittest.main()
