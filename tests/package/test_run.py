"""./run and the scripts behind it, around a tiny project and with a pretend package manager."""

import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from installed import SOURCE, InstalledCase

sys.path.insert(0, str(SOURCE / "scripts"))
import lint

PROJECT = """
cmake_minimum_required(VERSION 3.21)
project(tiny C)
add_executable(playhost main.c)
set_target_properties(playhost PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin)
add_custom_target(product DEPENDS playhost)
"""

# Copies the file that it is given, and then its standard input.
PROGRAM = """
#include <stdio.h>
static void copy(FILE *from) { for (int c; (c = getc(from)) != EOF;) putchar(c); }
int main(int argc, char **argv) { copy(fopen(argv[argc - 1], "r")); copy(stdin); return 7; }
"""

# Every package is there but those in $MISSING.
DPKG_QUERY = """
shift 2
for name; do case " $MISSING " in *" $name "*) ;; *) echo "$name installed" ;; esac; done
"""


class Run(InstalledCase):
    def setUp(self):
        super().setUp()
        self.clone = self.work / "a clone"
        shutil.copytree(SOURCE / "scripts", self.clone / "scripts")
        for name in ("run", "CMakePresets.json"):
            shutil.copy(SOURCE / name, self.clone)
        (self.clone / "CMakeLists.txt").write_text(PROJECT)
        (self.clone / "main.c").write_text(PROGRAM)
        (self.work / "here.txt").write_text("file ")

        self.tools = self.work / "tools"
        self.tools.mkdir()
        self.pretend("dpkg-query", DPKG_QUERY)
        self.pretend("apt-get", 'echo "apt-get $*"; cat')
        self.pretend("sudo", 'exec "$@"')

    def pretend(self, name, script):
        (self.tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.tools / name).chmod(0o755)

    def start(self, missing="", path=None):
        return subprocess.run(
            [self.clone / "run", "script", "here.txt"],
            cwd=self.work,
            env={"PATH": path or f"{self.tools}:{os.environ['PATH']}", "MISSING": missing},
            input="input",
            capture_output=True,
            text=True,
        )

    def assert_ran(self, done):
        self.assertEqual((done.stdout, done.returncode), ("file input", 7), done.stderr)

    def test_sets_up_once_and_leaves_the_streams_to_the_program(self):
        first = self.start(missing="libinih-dev libcmocka-dev")
        self.assert_ran(first)
        self.assertIn("Installing with apt: libinih-dev\n", first.stderr)
        self.assertRegex(first.stderr, r"apt-get .* install .* libinih-dev\n")

        second = self.start()
        self.assert_ran(second)
        self.assertEqual(second.stderr, "")

        self.clone = self.clone.rename(self.work / "moved")
        self.assert_ran(self.start())

    def test_shows_why_a_build_failed(self):
        (self.clone / "main.c").write_text("#error a slip\n")
        done = self.start()
        self.assertEqual((done.stdout, done.returncode), ("", 1))
        self.assertIn("a slip", done.stderr)

    def test_without_apt_it_lists_the_packages(self):
        bare = self.work / "bare"
        bare.mkdir()
        for name in ("bash", "awk", "xargs", "dirname", "nproc", "echo"):
            (bare / name).symlink_to(shutil.which(name))
        done = self.start(path=str(bare))
        self.assertEqual((done.stdout, done.returncode), ("", 1))
        for line in ("dnf install .*SDL2-devel", "pacman .* sdl2_ttf", "ucrt-x86_64-SDL2_mixer"):
            self.assertRegex(done.stderr, line)


class Layers(unittest.TestCase):
    def test_each_rule_can_be_broken(self):
        for file, line in [
            ("host/os/path.c", '#include "wire/field.h"'),
            ("host/game/game.c", "#include <SDL.h>"),
            ("host/game/game.c", "#ifdef _WIN32"),
            ("host/game/game.c", '#include "os/posix/pipes.h"'),
            ("host/game/game.c", '#include "../shell/app.h"'),
            ("plugins/link/mode.c", '#include "base/str.h"'),
        ]:
            self.assertIsNotNone(lint.broken_rule(Path(file), line), (file, line))

    def test_an_include_may_point_down(self):
        self.assertIsNone(lint.broken_rule(Path("host/game/game.c"), '#include "os/file.h"'))


if __name__ == "__main__":
    unittest.main()
