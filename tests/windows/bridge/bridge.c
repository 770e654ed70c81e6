/* Stands in, under Wine, for the tool whose name it has: gcc.exe, addr2line.exe and so on. It has
 * bridge.py run the Linux cross tool of that name, and passes on its output and exit status. */
#include "base/names.h"
#include "base/str.h"
#include "os/file.h"
#include "os/system.h"
#include "os/win32/image.h"

#include <stdlib.h>

enum { OUTPUT_LIMIT = 64 << 20 };

/* A Linux program cannot write to a Windows pipe, so its output comes by way of a file. */
static void pass_on(const char *path) {
    buffer output = {0};
    os_file_read(path, OUTPUT_LIMIT, &output, NULL);
    os_remove(path, NULL);
    fwrite(buffer_text(&output), 1, output.size, stdout);
    buffer_free(&output);
}

/* Linux knows no 8.3 names. A path is a whole argument, or comes after an equals sign. */
static void add_argument(names *command, char *argument) {
    buffer spelt_out = {0};
    for (const char *part; (part = str_split(&argument, '='));) {
        if (spelt_out.size) buffer_add_char(&spelt_out, '=');
        const bool has_alias = part[0] != '-' && strchr(part, '~');
        buffer_add_text(&spelt_out, has_alias ? os_path_resolve(part).text : part);
    }
    names_add(command, buffer_text(&spelt_out));
    buffer_free(&spelt_out);
}

int main(int argc, char **argv) {
    argv = os_start(&argc, argv);
    typedef LONG WINAPI spawner(char *const *argv, int wait);
    spawner *run_on_linux =
        (spawner *)win_image_export(GetModuleHandleW(L"ntdll.dll"), "__wine_unix_spawnvp");
    if (!run_on_linux) {
        fputs("the bridge works only under Wine\n", stderr);
        return EXIT_FAILURE;
    }

    os_path program = os_program_path(), folder = os_path_resolve(".");
    os_path output = os_path_in(os_path_parent(program.text).text, "%llx.txt", os_entropy());
    const char *start[] = {PYTHON,      "-IS",      SCRIPT, os_path_name(program.text),
                           folder.text, output.text};
    names command = {0};
    for (int i = 0; i < PH_COUNT(start); i++) names_add(&command, start[i]);
    for (int i = 1; i < argc; i++) add_argument(&command, argv[i]);

    LONG status = run_on_linux(command.items, TRUE);
    pass_on(output.text);
    names_free(&command);
    return (int)status;
}
