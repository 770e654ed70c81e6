"""What a mode reads from its kept files goes into the recording, faithfully and within a limit."""

import unittest

from harness import HostTest, mode_source


class Reads(HostTest):
    def verdict(self, mode):
        return self.playhost("replay", "game.rec", mode, "--verify").stdout.strip()

    def test_a_file_read_before_and_after_a_write_replays_both_answers(self):
        step = """int before = ph_kept_int("n", 0);
            ph_keep_int("n", before + 1);
            s->count += 10 * before + ph_kept_int("n", 0);"""
        mode = self.compile(mode_source(init=step, update=step))
        answers = self.answers(mode, ["tick 3", "get count", "record game.rec"])
        self.assertEqual(answers, ["ok", "ok 70", "ok"])
        self.assertEqual(self.verdict(mode), "ok: all 3 ticks are as recorded")

    def test_a_recording_that_is_heavy_with_reads_begins_anew(self):
        update = """ph_keep_file("big", "%300000d", s->count);
            s->count = atoi(ph_kept_file("big")) + 1;"""
        mode = self.compile(mode_source(update=update))
        answers = self.answers(mode, ["tick 260", "get count", "record game.rec"])
        self.assertEqual(answers, ["ok", "ok 260", "ok"])
        self.assertEqual(self.verdict(mode), "ok: all 4 ticks are as recorded")


if __name__ == "__main__":
    unittest.main()
