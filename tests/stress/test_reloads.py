"""Reload after reload, a tenth of them faulty, with no growth. PLAYHOST_LONG=1 makes it 10,000."""

import unittest
from pathlib import Path

from harness import LONG, HostTest, mode_source

RELOADS = 10000 if LONG else 200
GOOD = ["s->count++;", "s->count += 1; ph_undo_point();"]
FAULTY = ["*(volatile int *)0 = 1;", "abort();", "exit(1);"]


class Reloads(HostTest):
    def footprint(self, host):
        process = Path(f"/proc/{host}")
        return {
            "descriptors": len(list((process / "fd").iterdir())),
            "processes": len((process / f"task/{host}/children").read_text().split()),
            "files": len(list(self.temporary.rglob("*"))) + len(list(self.home.rglob("*"))),
        }

    def resident_kib(self, host):
        return int(Path(f"/proc/{host}/statm").read_text().split()[1]) * 4

    def test_nothing_grows(self):
        good = [self.compile(mode_source(update=code)).read_bytes() for code in GOOD]
        faulty = [self.compile(mode_source(update=code)).read_bytes() for code in FAULTY]
        faulty.append(good[0][:5000])
        library = self.write("mode.so", good[1])
        game = self.script(library)

        def reload_many(count):
            for i in range(count):
                is_faulty = i % 10 == 4
                library.write_bytes(faulty[i // 10 % len(faulty)] if is_faulty else good[i % 2])
                self.assertRegex(game.ask("reload"), "^(fault|error) " if is_faulty else "^ok$")
                game.ok("tick 1")
            self.assertEqual(game.ok("get count"), str(count))
            game.ok("restart")  # history is meant to grow, up to its limit

        reload_many(100)
        before, memory = self.footprint(game.process.pid), self.resident_kib(game.process.pid)
        for _ in range(RELOADS // 100):
            reload_many(100)
        self.assertEqual(self.footprint(game.process.pid), before)
        growth = self.resident_kib(game.process.pid) - memory
        print(
            f"{RELOADS} reloads: {before}; the host's memory went from {memory} KiB by {growth:+}"
        )
        self.assertEqual(game.close(), 1)
        self.assertNotIn("Sanitizer", game.stderr())


if __name__ == "__main__":
    unittest.main()
