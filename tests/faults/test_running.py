"""Faults while running: each is caught with its line, loses nothing, and is mended by a reload."""

import unittest

from harness import HostTest, line_of, mode_source

RECURSE = "static int down(int n) { volatile char pad[64] = {1}; return down(n + 1) + pad[0]; }"

# The code, words that its cause must hold, and any code that it needs above it.
MISTAKES = {
    "null_write": ("*(volatile int *)0 = 1;", "write through a null pointer", ""),
    "null_read": ("s->count = *(volatile int *)8;", "read through a null pointer", ""),
    "divide_by_zero": ("volatile int z = 0; s->count /= z;", "division by zero", ""),
    "failed_assert": ("assert(s->count < 0);", "failed assert (s->count < 0)", ""),
    "endless_recursion": ("down(0);", "endless recursion", RECURSE),
    "endless_loop": ("for (volatile int i = 0; i < 1;) {}", "endless loop", ""),
    "exit": ("exit(0);", "exit()", ""),
    "double_free": ("char *volatile p = malloc(8); free(p); free(p);", "double free", ""),
    "memset": ("volatile size_t n = 1 << 20; memset(s, 1, n);", "past the end of the state", ""),
    "null_function": ("void (*volatile f)(void) = 0; f();", "null function pointer", ""),
    "abort": ("abort();", "abort()", ""),
    "inside_libc": ("s->count = (int)strlen(none);", "null pointer", "static char *none;"),
    "bad_format_value": ('ph_log("%s", wild);', "null pointer", "static char *wild = (char *)8;"),
}


class Running(HostTest):
    def setUp(self):
        super().setUp()
        self.config = self.write("quick.ini", "[playhost]\nhang_seconds = 1\nmemory_limit = 256\n")

    def start(self, **parts):
        self.source = mode_source(**parts)
        return self.script(self.compile(self.source), "--config", self.config)

    def assert_fault(self, answer, cause, code):
        self.assertRegex(answer, rf"^fault .* at .*mode\.c:{line_of(self.source, code)}$")
        self.assertIn(cause, answer.replace("double-free", "double free"))  # as a sanitizer says it

    def check_mistake(self, code, cause, top):
        game = self.start(top=top, update=f"s->count++;\nif (s->count == 4) {{\n{code}\n}}")
        answer = game.ask("tick 10")
        self.assert_fault(answer, cause, top if top == RECURSE else code)
        self.assertEqual(game.ok("get count"), "3")
        self.assertEqual(game.ask("tick 1"), answer)
        game.ok("save kept.save")
        self.assertRegex((self.folder / "kept.save").read_text(), r"(?m)^count\b.*= 3\b")

        self.compile(mode_source(update="s->count += 10;"))
        game.ok("reload")
        game.ok("tick 2")
        self.assertEqual(game.ok("get count"), "23")
        self.assertEqual(game.close(), 1)
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_in_render_the_tick_is_not_good(self):
        game = self.start(render="if (s->count == 4)\n*(volatile int *)0 = 1;")
        game.ok("tick 3")
        self.assert_fault(game.ask("tick 1"), "null pointer", "*(volatile")
        self.assertEqual(game.ok("get count"), "3")

    def test_in_save(self):
        game = self.start(save='PH_FIELD(ar, "count", s->count);\nif (s->count == 4) abort();')
        self.assert_fault(game.ask("tick 9"), "abort()", "abort();")
        self.assertEqual(game.ok("get count"), "3")

    def test_in_a_command(self):
        top = "static bool command(ph_state *s, const char *t) {\ns->count = 99; exit(3);\n}"
        game = self.start(top=top, more=", .command = command")
        game.ok("tick 2")
        self.assert_fault(game.ask("do it"), "exit()", "exit(3)")
        game.ok("retry")
        game.ok("tick 1")
        self.assertEqual(game.ok("get count"), "3")

    def test_in_check_a_load_leaves_the_game_running(self):
        top = "static bool check(ph_state *s) {\nreturn 100 / (s->count - 2);\n}"
        game = self.start(top=top, more=", .check = check")
        for line in "tick 2", "save two.save", "tick 3":
            game.ok(line)
        self.assert_fault(game.ask("load two.save"), "division by zero", "return 100")
        game.ok("tick 1")
        self.assertEqual(game.ok("get count"), "6")

    def test_in_the_first_builds_init(self):
        game = self.start(init="*(volatile int *)0 = 1;")
        self.assert_fault(game.ask("tick 1"), "null pointer", "*(volatile")
        self.assertRegex(game.ask("get count"), "^fault ")
        self.compile(mode_source(init="s->count = 40;"))
        game.ok("reload")
        game.ok("tick 2")
        self.assertEqual(game.ok("get count"), "42")

    def test_rewinding_from_a_fault(self):
        game = self.start(update="s->count++;\nif (ph_key_down(PH_KEY_X)) abort();")
        game.ok("tick 8")
        game.ok("down x")
        self.assertRegex(game.ask("tick 1"), "^fault ")
        game.ok("rewind 3")
        game.ok("tick 10")  # the key is no longer held
        self.assertEqual(game.ok("get count"), "15")

    def test_a_recording_repeats_the_fault(self):
        game = self.start(update="s->count++;\nif (ph_key_pressed(PH_KEY_X))\nabort();")
        game.ok("tick 8")
        fault = game.ask("key x")
        game.ok("record crash.rec")
        library = next(p for p in self.folder.glob("mode.*") if p.suffix != ".c")
        replayed = self.playhost("replay", "crash.rec", library, "--verify")
        self.assertEqual(replayed.stdout, f"tick 9 cannot be played: {fault}\n")

    def test_standard_input_is_empty(self):
        game = self.start(update='int n = 0; s->count = scanf("%d", &n) == EOF ? 7 : -1;')
        game.ok("tick 1")
        self.assertEqual(game.ok("get count"), "7")

    def test_without_debug_information_it_says_how_to_get_the_line(self):
        library = self.compile(mode_source(update="*(volatile int *)0 = 1;"), flags=())
        self.assertRegex(self.script(library).ask("tick 1"), "^fault write through a null.* -g ")

    def test_an_uncaught_exception(self):
        source = mode_source(top="#include <stdexcept>", update='throw std::out_of_range("x");')
        answer = self.script(self.compile(source, suffix=".cpp")).ask("tick 1")
        self.assertRegex(answer, rf"^fault uncaught C\+\+ .*mode\.cpp:{line_of(source, 'throw')}$")

    def test_a_flood_of_output_is_cut(self):
        game = self.start(update='s->count++; for (int i = 0; i < 99999; i++) puts("0123456789");')
        game.ok("tick 3")
        self.assertEqual(game.ok("get count"), "3")
        self.assertEqual(game.stderr().count("output is over the limit of 16 KiB a tick"), 1)
        self.assertLess(len(game.stderr()), 400000)

    def test_output_stays_text(self):
        game = self.start(update=r'printf("a\033[2Jb\n");')
        game.ok("tick 1")
        self.assertEqual(game.stderr(), "a\ufffd[2Jb\n")

    def test_a_flood_of_drawing_is_cut(self):
        game = self.start(render="for (int i = 0; i <= 200000; i++) ph_rect(0, 0, 1, 1, PH_RED);")
        game.ok("tick 1")
        game.ok("tick 1")
        self.assertEqual(game.stderr().count("200000 draw calls"), 1)

    def test_a_flood_of_memory_meets_the_limit(self):
        code = "for (;;) { char *volatile p = malloc(1 << 24); *p = 1; }"
        game = self.start(update=code)
        self.assert_fault(game.ask("tick 1"), "out of memory (memory_limit = 256 MiB)", code)

    def test_the_watchdog_counts_each_call_and_a_command_can_extend_it(self):
        top = """#include <time.h>
            static void work(double seconds) {
                const clock_t start = clock();
                while (clock() - start < seconds * CLOCKS_PER_SEC) ph_still_working();
            }
            static bool command(ph_state *s, const char *t) { work(1.5); return true; }"""
        game = self.start(top=top, update="work(0.05); s->count++;", more=", .command = command")
        game.ok("tick 30")
        game.ok("do think")


for name, mistake in MISTAKES.items():
    setattr(Running, f"test_{name}", lambda self, m=mistake: self.check_mistake(*m))

if __name__ == "__main__":
    unittest.main()
