"""Modes as other Windows toolchains build them: with the other C library, with clang, in C++."""

import contextlib
import re
import subprocess
import time
import unittest
from pathlib import Path

from harness import PATIENCE, SOURCE, HostTest, line_of, mode_source

GCC = "x86_64-w64-mingw32-gcc"
INCLUDE = SOURCE / "sdk/include"

# The statement, and the cause that it must be given.
MISTAKES = {
    "*(volatile int *)0 = 1;": "write through a null pointer",
    "assert(s->count < 0);": "failed assert (s->count < 0)",
    "exit(3);": "call of exit()",
    "abort();": "call of abort()",
    "char *volatile p = malloc(9); free(p); free(p);": "double free",
    "memset(s, 1, (size_t)s->count << 20);": "write past the end of the state",
    "volatile char huge[64 << 20]; huge[0] = 1;": "stack overflow",
    "for (;;) _sleep(50);": "hang",
    "for (;;) {}": "hang",
}


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def runners_in(folder):
    """The processes that have a file in that folder loaded."""
    found = []
    for maps in Path("/proc").glob("[0-9]*/maps"):
        with contextlib.suppress(OSError):
            if bytes(folder) in maps.read_bytes():
                found.append(maps.parent.name)
    return found


class Toolchains(HostTest):
    def with_ucrt(self, source):
        """As MSYS2's usual gcc does, whereas the host itself uses msvcrt.dll."""
        specs = self.write("specs", output_of(GCC, "-dumpspecs").replace("-lmsvcrt", "-lucrt"))
        library = self.compile(source, flags=("-g", "-w", "-D_UCRT", f"-specs={specs}"))
        self.assertIn(b"api-ms-win-crt-runtime", library.read_bytes())
        return library

    def with_clang(self, source):
        path = self.write("mode.c", source)
        target = "--target=x86_64-w64-mingw32"
        output_of("clang", target, "-gdwarf-4", "-w", "-c", "-I", INCLUDE, path, "-o", f"{path}.o")
        output_of(GCC, "-shared", "-static", f"{path}.o", "-o", path.with_suffix(".dll"))
        return path.with_suffix(".dll")

    def check_mistakes(self, build):
        cases = "".join(
            f"if (s->count == {number}) {{ mistake{number}(s); }}\n"
            for number in range(1, len(MISTAKES) + 1)
        )
        top = "".join(
            f"static void mistake{number}(ph_state *s) {{ {statement} }}\n"
            for number, statement in enumerate(MISTAKES, 1)
        )
        source = mode_source(top=top, update=cases)
        library = build(source)
        for number, (statement, cause) in enumerate(MISTAKES.items(), 1):
            with self.subTest(statement):
                answer = self.answers(library, [f"edit count {number}", "tick"])[-1]
                self.assertIn(f"fault {cause}", answer)
                self.assertRegex(answer, rf"mode\.c:{line_of(source, statement)}$")

    def test_mistakes_with_the_universal_c_runtime(self):
        self.check_mistakes(self.with_ucrt)

    def test_mistakes_with_clang(self):
        self.check_mistakes(self.with_clang)

    def test_the_universal_runtime_prints_at_once_and_draws_our_random_numbers(self):
        source = mode_source(update='printf("你好"); s->count = rand();')
        rolled = []
        for build in self.compile, self.with_ucrt:
            script = self.script(build(source), "--seed", 1)
            script.ok("tick")
            rolled.append(script.ok("get count"))
            script.close()
            self.assertIn("你好", script.stderr())
        self.assertEqual(rolled[0], rolled[1])

    def test_what_was_printed_before_a_crash_or_a_hang_is_not_lost(self):
        for build in self.compile, self.with_ucrt:
            for ending in "*(volatile int *)0 = 1;", "for (;;) {}":
                library = build(mode_source(update=f'puts("last words"); {ending}'))
                done = self.playhost("script", library, stdin="tick")
                self.assertEqual(done.stderr.count("last words"), 1)

    def test_a_killed_host_leaves_no_runner_and_no_file(self):
        script = self.script(self.compile(mode_source(update="for (;;) {}")))
        script.ok("get count")
        self.assertTrue(runners_in(self.temporary))
        script.process.stdin.write("tick\n")
        script.process.stdin.flush()
        script.process.kill()
        deadline = time.monotonic() + PATIENCE
        while runners_in(self.temporary) or list(self.temporary.iterdir()):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_an_uncaught_exception_has_its_line_and_a_caught_one_is_no_fault(self):
        update = "try { throw 1; } catch (int) {}\nif (++s->count == 2) throw 2.5;"
        source = mode_source(update=update)
        answers = self.answers(self.compile(source, suffix=".cpp"), ["tick", "tick"])
        self.assertEqual(answers[0], "ok")
        line = line_of(source, "throw 2.5")
        self.assertRegex(answers[1], rf"^fault uncaught C\+\+ exception.*mode\.cpp:{line}$")

    def test_a_missing_dll_is_named(self):
        helper = self.compile("int help(void) { return 1; }", name="helper")
        source = mode_source(top="int help(void);", update="s->count = help();")
        library = self.compile(source, flags=(helper,))
        helper.unlink()
        done = self.playhost("script", library, stdin="tick")
        self.assertIn("it needs helper.dll, which cannot be found", done.stdout + done.stderr)

    def test_a_function_that_its_dll_lacks_is_named(self):
        exports = self.write("gone.def", "LIBRARY msvcrt.dll\nEXPORTS\nnowhere\n")
        output_of("x86_64-w64-mingw32-dlltool", "-d", exports, "-l", self.folder / "gone.a")
        source = mode_source(top="void nowhere(void);", update="nowhere();")
        done = self.playhost("script", self.compile(source, flags=(self.folder / "gone.a",)))
        self.assertIn("it uses nowhere, which is not defined", done.stdout + done.stderr)

    def test_a_mode_opens_files_by_their_utf8_names(self):
        self.write("notes/data/分数.txt", "42")
        update = 'FILE *f = fopen("分数.txt", "r"); fscanf(f, "%d", &s->count); fclose(f);'
        self.write("notes/notes.c", mode_source(update=update))
        self.assertEqual(self.answers("notes", ["tick", "get count"]), ["ok", "ok 42"])

    def test_the_headers_show_msvc_nothing_of_gnu_c(self):
        """MSVC is not here, so clang poses as it, with empty stand-ins for the system's headers."""
        headers = [path.read_text() for path in INCLUDE.rglob("*.h")]
        for name in re.findall(r"#include <((?!playhost)[\w.]+)>", "".join(headers)):
            self.write(f"system/{name}", "")
        for language in "c", "c++":
            seen = output_of(
                *("clang", "--target=x86_64-pc-windows-msvc", "-U__clang__", "-E", "-dD"),
                *("-nostdinc", "-I", INCLUDE, "-I", self.folder / "system", "-x", language),
                SOURCE / "tests/student/every_header.c",
            )
            ours = seen[seen.index("#define PLAYHOST_") :]
            self.assertIn("__declspec(dllexport)", ours)
            gnu = r"__attribute__|__builtin_|__extension__|typeof|\(\{|\?:|\[0\];$|, ?## ?__VA"
            self.assertEqual(re.findall(f".*(?:{gnu}).*", ours), [])


if __name__ == "__main__":
    unittest.main()
