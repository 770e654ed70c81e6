"""The command line: its help, its errors, `list` and `console`."""

import re
import shutil
import unittest

from harness import LIBRARY_SUFFIX, WINE, HostTest, mode_source


class CommandLine(HostTest):
    def assert_fails(self, status, words, *arguments):
        result = self.playhost(*arguments)
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.assertIn(words, result.stderr)

    def test_help_and_version(self):
        text = self.playhost("--help").stdout
        commands = "play dev new build check install uninstall list script console replay doctor"
        for command in commands.split():
            self.assertRegex(text, rf"(?m)^  {command} ")
            self.assertIn(f"Usage: playhost {command}", self.playhost(command, "--help").stdout)
        self.assertRegex(self.playhost("--version").stdout, r"^playhost \d+\.\d+\.\d+")

    def test_wrong_usage(self):
        self.assert_fails(2, "did you mean play?", "paly", "match3")
        self.assert_fails(2, "did you mean --seed?", "play", "match3", "--sede", "1")
        self.assert_fails(2, "--seed needs a value", "play", "match3", "--seed")
        self.assert_fails(2, "from 0 to 4294967295", "script", "match3", "--seed=4294967296")
        self.assert_fails(2, "en or zh", "list", "--lang", "fr")
        self.assert_fails(2, "playhost script MODE", "script")
        self.assert_fails(2, '"extra" is one word too many', "list", "extra")
        self.assert_fails(2, "--verify does not go with list", "list", "--verify")
        self.assert_fails(2, "to 16", "script", "match3", "--set", "rows=17")
        self.assert_fails(2, "rows", "console", "match3", "--set", "rosw=5")

    def test_failures(self):
        junk = self.write("junk" + LIBRARY_SUFFIX, "hello")
        self.assert_fails(1, "did you mean match3?", "script", "mtach3")
        self.assert_fails(1, "no such library", "script", "missing" + LIBRARY_SUFFIX)
        self.assert_fails(1, "it is not a library", "script", junk)
        self.assert_fails(1, "it is not a library", "play", junk)
        self.assert_fails(1, "none.ini", "script", "match3", "--config", "none.ini")
        self.assert_fails(1, "none.script", "script", "match3", "none.script")
        self.assert_fails(1, '--do "nonsense"', "script", "match3", "--do", "nonsense")
        self.assert_fails(1, "none.rec", "replay", "none.rec", "--verify")
        self.assert_fails(1, "playhost new snake", "dev", "snake")
        self.assert_fails(1, "no text commands", "console", self.compile(mode_source()))

    def test_a_bad_description_is_explained(self):
        setting = 'static const ph_setting S[] = {PH_INT_SETTING("n", "N", 9, 1, 5, 0)};'
        cases = {
            '.id is "../up"': {"id": "../up"},
            "not within 1 to 5": {"top": setting, "more": ", .settings = S, .setting_count = 1"},
            "given together": {"top": setting, "more": ", .settings = S"},
            ".width and .height": {"more": ", .width = 16385"},
        }
        for words, parts in cases.items():
            self.assert_fails(1, words, "script", self.compile(mode_source(**parts)))

    @unittest.skipIf(WINE, "Windows always has a display")
    def test_with_no_display_it_names_what_works(self):
        self.assert_fails(1, "`playhost console MODE`")
        self.assert_fails(1, "`playhost script MODE`", "play", "match3")

    def test_list_shows_the_users_modes_and_reports_the_rest(self):
        plugins = self.home / "plugins"
        self.write(plugins / f"junk{LIBRARY_SUFFIX}", "hello")
        library = self.compile(mode_source(more=r', .title = "Count\033[2J\ner"'))
        for name in "a", "b":
            shutil.copy(library, plugins / f"{name}{LIBRARY_SUFFIX}")
        result = self.playhost("list")
        ids = [line.split()[0] for line in result.stdout.splitlines()]
        self.assertEqual(ids, ["battle", "link", "match3", "counter"])
        self.assertNotIn("\033", result.stdout)
        self.assertRegex(result.stderr, r"b\.\w+: its id, counter, is already taken by .*a\.")
        self.assertIn("it is not a library", result.stderr)
        self.assertEqual(self.answers("counter", ["tick 2", "get count"]), ["ok", "ok 2"])

    def test_settings_are_layered(self):
        def rows(*options):
            return self.answers("match3", ["do show"], *options)[0].count("/") + 1

        self.assertEqual(rows(), 8)
        self.write(self.home / "playhost.ini", "[match3]\nrows = 5\n")
        self.write("more.ini", "[match3]\nrows = 6\n")
        self.assertEqual(rows(), 5)
        self.assertEqual(rows("--config", "more.ini"), 6)
        self.assertEqual(rows("--set", "rows=7", "--config", "more.ini"), 7)

    def test_the_console_goes_on_after_a_refusal_and_keeps_the_score(self):
        lines = "nonsense\n0 0 0 2\nsave a.save\nlink 0 0 0 1\nundo\nload a.save\n0 0 0 1\nquit\n"
        result = self.playhost("console", "link", "--do", "board AA", stdin=lines)
        self.assertEqual(result.returncode, 0)
        self.assertEqual(result.stdout.count("refused: "), 2, result.stdout)
        self.assertEqual(result.stdout.count("Victory. Score: 130"), 2, result.stdout)
        self.assertNotIn("\033", result.stdout)
        self.assertTrue(list((self.home / "modes/link").glob("records*")))
        self.assertIn("\033[38;5;", self.playhost("console", "link", CLICOLOR_FORCE="1").stdout)

    def test_a_player_is_refused_in_chinese_and_a_script_in_english(self):
        self.write("a.save", "playhost save version 9\n[end]\n")
        console = self.playhost("console", "link", "--lang", "zh", stdin="redo\nload a.save\n")
        self.assertIn("不行：没有可重做的操作", console.stdout)
        self.assertIn("不行：a.save:1: 它需要更新的 playhost：它的格式是版本 9", console.stdout)
        answers = self.answers("link", ["redo"], "--lang", "zh")
        self.assertEqual(answers, ["error there is nothing to redo"])

    def test_the_consoles_warnings_and_faults_are_in_chinese_too(self):
        self.write(self.home / "playhost.ini", "[playhost]\nvolume = 900\n[link]\nrows = 900\n")
        result = self.playhost("console", "link", "--lang", "zh")
        self.assertRegex(result.stderr, "警告：.*:2: volume 是 900，但必须是")
        self.assertRegex(result.stderr, "警告：.*:4: rows 是 900，但必须是")
        refused = self.playhost("console", "link", "--lang", "zh", "--set", "cols=900")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("cols 是 900，但必须是", refused.stderr)

        top = "static bool obey(ph_state *s, const char *text) { return *(volatile int *)0; }"
        library = self.compile(mode_source(top=top, more=", .command = obey"))
        result = self.playhost("console", library, "--lang", "zh", stdin="go\n")
        self.assertRegex(result.stdout, r"故障：通过空指针读取，位于 .*mode\.c:\d+\n")

    def test_the_console_takes_files_as_a_script_does(self):
        result = self.playhost("console", "link", stdin='SAVE "my game.save"\nLoad  my game.save\n')
        self.assertNotIn("refused", result.stdout)
        self.assertTrue((self.folder / "my game.save").is_file())

    def test_a_game_plays_where_its_files_cannot_be_kept(self):
        self.write(self.home / "modes", "a file, so that no folder can be made in it")
        result = self.playhost("console", "link", "--do", "board AA", stdin="0 0 0 1\nundo\n")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("Victory. Score: 130", result.stdout)
        self.assertNotIn("refused", result.stdout)
        self.assertEqual(result.stderr.count("last only until you quit: "), 1, result.stderr)
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_each_start_is_a_game_in_the_records_however_often_it_ends(self):
        def games_after(lines):
            self.playhost("console", "link", "--seed", 1, "--do", "board AA", stdin=lines)
            records = (self.home / "modes/link/records.txt").read_text()
            return int(re.search(r" games (\d+)", records)[1])

        self.assertEqual(games_after("save a.save\n0 0 0 1\nundo\n0 0 0 1\n"), 1)
        self.assertEqual(games_after("0 0 0 1\n"), 2)
        self.assertEqual(games_after("load a.save\n0 0 0 1\n"), 2)


if __name__ == "__main__":
    unittest.main()
