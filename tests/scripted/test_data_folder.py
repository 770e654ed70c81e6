"""The folder in which a mode's fopen works."""

import unittest

from harness import WINE, HostTest, mode_source

# "read NAME" answers with the file's first word, and "write NAME" makes that word "own".
FILER = mode_source(
    top="""static bool command(ph_state *s, const char *text) {
        const char *name;
        char word[32] = "own";
        const bool writing = ph_match(text, "write %s", &name);
        if (!writing && !ph_match(text, "read %s", &name)) return false;
        FILE *file = fopen(name, writing ? "w" : "r");
        if (!file) return ph_reply("<none>");
        if (writing) fputs(word, file);
        else if (fscanf(file, "%31s", word) != 1) return false;
        fclose(file);
        return ph_reply("<%s>", word);
    }""",
    more=", .command = command",
)


class DataFolder(HostTest):
    def setUp(self):
        super().setUp()
        self.library = self.compile(FILER, name="filer/filer")

    def play(self, *lines):
        shown = self.playhost("console", self.library, stdin="\n".join(lines)).stdout
        return [part.partition(">")[0] for part in shown.split("<")[1:]]

    def test_later_files_and_edits_arrive_but_never_over_the_modes_own(self):
        self.assertEqual(self.play("read map.txt", "write saved.txt"), ["none", "own"])
        names = "map.txt", "levels/1.txt", "scores.txt", "saved.txt"
        for name in names:
            self.write(f"filer/data/{name}", "first")
        reads = [f"read {name}" for name in names]
        self.assertEqual(self.play(*reads), ["first", "first", "first", "own"])
        self.play("write scores.txt")
        for name in names:
            self.write(f"filer/data/{name}", "second")
        self.assertEqual(self.play(*reads), ["second", "second", "own", "own"])

    @unittest.skipIf(WINE, "only a confined runner watches fopen")
    def test_a_file_beside_the_sources_is_explained(self):
        self.write("filer/map.txt", "beside")
        result = self.playhost("script", self.library, stdin="do read no.txt\ndo read map.txt")
        self.assertEqual(result.stdout.splitlines(), ["ok <none>", "ok <none>"])
        (warning,) = result.stderr.splitlines()
        self.assertRegex(warning, r'fopen\("map.txt"\) found nothing.*data/')


if __name__ == "__main__":
    unittest.main()
