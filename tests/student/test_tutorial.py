"""Follows the tutorial: its code is taken from the page, and reloaded into one running game."""

import re
import unittest

from harness import SOURCE, HostTest, line_of


def page(name):
    return (SOURCE / "docs" / name).read_text(encoding="utf-8")


def blocks(text, language=r"\w+"):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def edits():
    """For each step, its (name, code): the definition to replace, or None for the whole file."""
    pattern = r"Replace\s+(?:`([\w ]+)`|everything in `snake.c`)(?:(?!Replace).)*?```c\n(.*?)```"
    return [re.findall(pattern, step, re.S) for step in page("tutorial.md").split("\n## ")]


def replaced(source, name, code):
    if not name:
        return code
    start = f"{name} {{" if name.startswith("struct") else rf"static \w+ {name}\("
    (old,) = re.findall(rf"^{start}.*?^}};?\n", source, re.S | re.M)
    return source.replace(old, code)


class Tutorial(HostTest):
    def edit(self, changes):
        """Saves after making the changes, and reloads."""
        path = self.folder / "snake/snake.c"
        self.source = path.read_text()
        for name, code in changes:
            self.source = replaced(self.source, name, code)
        path.write_text(self.source)
        self.game.ok("reload")
        self.assertNotRegex(self.game.stderr(), r"snake\.c:\d+:\d+: warning")

    def play(self, *lines):
        for line in lines:
            self.game.ok(line)

    def test_every_step(self):
        _, _, board, moving, food, crash, game_over, *later = edits()
        self.assertEqual(sum(map(len, edits())), len(blocks(page("tutorial.md"), "c")))
        self.assertFalse(any(later))
        self.assertEqual(self.playhost("new", "snake").returncode, 0)
        self.assertIn("PH_BLUE", (self.folder / "snake/snake.c").read_text())
        self.game = self.script("snake", "--seed", 1)
        self.play("expect score 0")

        self.edit(board)
        self.assertIn("no longer names", self.game.stderr())
        self.play("restart", "key right", "expect col 9")

        self.edit(moving)
        self.play("key right", "tick 6", "expect col 10")

        self.edit(food[:-1])
        self.play("tick 8")
        self.assertIn("`save` does not name", self.game.stderr())
        self.edit(food[-1:])
        self.play("expect col 11", "expect food_col 14")

        self.edit(crash[:1])
        line = line_of(self.source, "[LONGEST] = 0")
        self.assertRegex(self.game.ask("tick 24"), f"^fault .*snake.c:{line}$")
        self.edit(crash[1:])
        self.play("tick 1", "expect col 14", "expect length 1")

        self.edit(game_over)
        self.play("edit length 5")
        for key in "up", "left", "down":
            self.play(f"key {key}", "tick 7")
        self.assertEqual(self.game.ok("outcome"), "finished 50")

        self.write("snake/tests/play.script", *blocks(page("tutorial.md"), "text"))
        for command in "check", "install":
            result = self.playhost(command, "snake")
            self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_the_chinese_page_has_the_same_code(self):
        self.assertEqual(blocks(page("tutorial.zh.md")), blocks(page("tutorial.md")))

    def test_both_pages_list_the_examples(self):
        examples = {path.name for path in SOURCE.glob("sdk/examples/[a-z]*")} - {"starter"}
        for name in "tutorial.md", "tutorial.zh.md":
            self.assertLessEqual(examples, set(re.findall(r"^\| `(\w+)` \|", page(name), re.M)))


if __name__ == "__main__":
    unittest.main()
