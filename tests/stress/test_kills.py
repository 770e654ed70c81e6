"""Whatever happens while a game is being saved, a whole save is left.

PLAYHOST_LONG=1 makes it 1,000 kills.
"""

import random
import resource
import signal
import subprocess
import time
import unittest

from harness import LONG, PATIENCE, PLAYHOST, WINE, HostTest, mode_source

KILLS = 1000 if LONG else 25
CELLS = 4000

# Every cell holds the count, so a file that mixed two saves would show it.
SOURCE = mode_source(
    state=f"int count, cells[{CELLS}];",
    update=f"s->count++; for (int i = 0; i < {CELLS}; i++) s->cells[i] = s->count;",
    save='PH_FIELD(ar, "count", s->count); PH_ARRAY(ar, "cells", s->cells);',
)


@unittest.skipIf(WINE, "it needs Linux's signals and limits")
class Saving(HostTest):
    def setUp(self):
        super().setUp()
        self.mode = self.compile(SOURCE)
        self.judge = self.script(self.mode)

    def start_saving(self, times):
        """A host that has saved once, and goes on saving as fast as it can."""
        lines = self.write("saving.script", "tick 1\nsave game.save\n" * times)
        host = subprocess.Popen(
            [*PLAYHOST, "script", self.mode, lines],
            stdout=subprocess.PIPE,
            bufsize=0,
            cwd=self.folder,
            env=self.environment,
        )
        self.addCleanup(host.__exit__, None, None, None)
        self.addCleanup(host.kill)
        self.assertEqual([host.stdout.readline() for _ in range(2)], [b"ok\n"] * 2)
        return host

    def count_in(self, name):
        """The count in a save, which must be whole."""
        self.judge.ok(f"load {name}")
        count = self.judge.ok("get count")
        self.assertEqual(self.judge.ok("get cells").split(), [count] * CELLS)
        return int(count)

    def test_a_kill_loses_no_save_that_was_answered(self):
        delays = random.Random(1)
        for _ in range(KILLS):
            host = self.start_saving(5000)
            time.sleep(delays.uniform(0, 0.02))
            host.kill()
            answered = 1 + len(host.communicate(timeout=PATIENCE)[0].split()) // 2
            self.assertEqual(host.returncode, -signal.SIGKILL)
            self.assertGreaterEqual(self.count_in("game.save"), answered)
            if (self.folder / "game.save.bak").exists():
                self.count_in("game.save.bak")

    def test_two_hosts_save_to_one_file(self):
        hosts = [self.start_saving(150), self.start_saving(150)]
        while any(host.poll() is None for host in hosts):
            self.count_in("game.save")
        self.assertEqual([host.returncode for host in hosts], [0, 0])
        self.assertEqual(self.count_in("game.save"), 150)
        self.count_in("game.save.bak")

    def test_a_full_disk_leaves_both_saves_and_the_game(self):
        """A limit on the size of files makes a write stop half way, as a full disk does."""
        host = self.script(self.mode)
        for line in "tick 1", "save game.save", "tick 1", "save game.save", "tick 1":
            host.ok(line)
        files = set(self.folder.iterdir())
        limits = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (CELLS, limits[1]))
        self.assertRegex(host.ask("save game.save"), "^error .*game.save")
        self.assertEqual([self.count_in("game.save"), self.count_in("game.save.bak")], [2, 1])
        self.assertEqual(set(self.folder.iterdir()), files)

        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, limits)
        host.ok("save game.save")
        self.assertEqual(self.count_in("game.save"), 3)


if __name__ == "__main__":
    unittest.main()
