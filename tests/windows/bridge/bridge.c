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

static win_function from_wine(const wchar_t *dll, const char *name) {
    const win_function found = win_image_export(GetModuleHandleW(dll), name);
    if (found) return found;
    fputs("the bridge works only under Wine\n", stderr);
    exit(EXIT_FAILURE);
}

static const char *on_linux(const char *path) {
    typedef char *translator(const wchar_t *path);
    translator *translate = (translator *)from_wine(L"kernel32.dll", "wine_get_unix_file_name");
    return translate(win_path_of(path).text);
}

static int run_on_linux(const names *command) {
    typedef LONG spawner(char *const *argv, int wait);
    return (int)((spawner *)from_wine(L"ntdll.dll", "__wine_unix_spawnvp"))(command->items, TRUE);
}

int main(int argc, char **argv) {
    argv = os_start(&argc, argv);
    const os_path program = os_program_path();
    const os_path home = os_path_parent(program.text);
    const os_path output = os_path_in(home.text, "%llx.txt", os_entropy());

    names command = {0};
    names_add(&command, on_linux(os_path_in(home.text, "bridge.py").text));
    names_add(&command, os_path_name(program.text));
    names_add(&command, os_path_resolve(".").text);
    names_add(&command, output.text);
    for (int i = 1; i < argc; i++) add_argument(&command, argv[i]);
    const int status = run_on_linux(&command);
    pass_on(output.text);
    names_free(&command);
    return status;
}
