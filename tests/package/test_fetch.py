"""A mode's own CMake project fetches the SDK from a git repository."""

import shutil
import unittest

from installed import SOURCE, TREE, InstalledCase, documented


class Fetch(InstalledCase):
    def repository(self):
        """The source as it is now, committed or not, in a repository of its own."""
        clone = self.work / "playhost"
        shutil.copytree(SOURCE, clone, ignore=shutil.ignore_patterns(".git", "build", TREE.name))
        git = ["git", "-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"]
        self.command(*git, "init", "--initial-branch=main", cwd=clone)
        self.command(*git, "add", "--all", cwd=clone)
        self.command(*git, "commit", "--message=Everything", cwd=clone)
        return clone

    def test_a_mode_builds_without_any_of_the_hosts_libraries(self):
        lists = documented("cmake", "FetchContent")
        folder = self.snake_project(lists.replace("/path/to/playhost", str(self.repository())))
        self.command("cmake", "-S", folder, "-B", "out", PKG_CONFIG_LIBDIR=str(self.work))
        self.command("cmake", "--build", "out")
        self.assertTrue((self.work / "out/assets/note.txt").is_file())
        self.assert_plays(TREE / "bin/playhost", self.work / "out/snake.so")


if __name__ == "__main__":
    unittest.main()
