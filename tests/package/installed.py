"""What the tests of installing and packaging share."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
TREE = Path(os.environ["PLAYHOST_TREE"])


def documented(language, word):
    """The example in docs/installing.md that has `word`, so that the page itself is tested."""
    page = (SOURCE / "docs/installing.md").read_text(encoding="utf-8")
    examples = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    return next(example for example in examples if word in example)


class InstalledCase(unittest.TestCase):
    """Has a scratch folder, `work`, in which commands run with a user's folder of their own."""

    def setUp(self):
        self.work = Path(tempfile.mkdtemp(prefix="playhost-package-")).resolve()
        self.addCleanup(shutil.rmtree, self.work)

    def command(self, *words, cwd=None, text="", **variables):
        """Runs a command that must succeed, and returns its standard output."""
        done = subprocess.run(
            [str(word) for word in words],
            cwd=cwd or self.work,
            env={**os.environ, "PLAYHOST_HOME": str(self.work / "home"), **variables},
            input=text,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        self.assertEqual(done.returncode, 0, f"{words}:\n{done.stdout}{done.stderr}")
        return done.stdout

    def install_and_move(self, name):
        first = self.work / "first"
        self.command("cmake", "--install", TREE, "--prefix", first)
        return first.rename(self.work / name)

    def snake_project(self, cmake_lists=""):
        """A folder with the example snake, an asset and a data file."""
        folder = self.work / "snake"
        shutil.copytree(SOURCE / "sdk/examples/snake", folder)
        for name in ("assets/note.txt", "data/scores.txt"):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text("first")
        (folder / "CMakeLists.txt").write_text(cmake_lists)
        return folder

    def assert_plays(self, playhost, mode):
        self.assertEqual(self.command(playhost, "script", mode, text="tick 30\n"), "ok\n")
