/* Writes the files that set up git, clangd and VS Code for a mode's folder. */
#include "tools/new_editor.h"

#include "dev/flags.h"
#include "os/system.h"
#include "store/places.h"
#include "tools/markup.h"

static void write_gitignore(buffer *text) { buffer_add_text(text, "build/\n.cache/\n"); }

static void write_compile_flags(buffer *text) {
    names flags = {0};
    names_add(&flags, "-xc"); /* or clangd reads a header as C++ */
    flags_add_reading(&(compiler){.language = CODE_C}, &flags);
    for (size_t i = 0; i < flags.count; i++) buffer_format(text, "%s\n", flags.items[i]);
    names_free(&flags);
}

static void write_properties(buffer *text) {
    buffer_add_text(text, "{\n"
                          "  \"version\": 4,\n"
                          "  \"configurations\": [\n"
                          "    {\n"
                          "      \"name\": \"playhost\",\n"
                          "      \"cStandard\": \"gnu17\",\n"
                          "      \"cppStandard\": \"gnu++17\",\n"
                          "      \"includePath\": [\"${workspaceFolder}/**\", ");
    markup_add_json(text, places_path(PLACE_INCLUDE).text);
    buffer_add_text(text, "]\n    }\n  ]\n}\n");
}

/* `dev` does the building, so there is no task to run first. */
static void write_launch(buffer *text) {
    buffer_add_text(text, "{\n"
                          "  \"version\": \"0.2.0\",\n"
                          "  \"configurations\": [\n"
                          "    {\n"
                          "      \"name\": \"Debug this mode\",\n"
                          "      \"type\": \"cppdbg\",\n"
                          "      \"request\": \"launch\",\n"
                          "      \"program\": ");
    markup_add_json(text, os_program_path().text);
    buffer_add_text(text, ",\n"
                          "      \"args\": [\"dev\", \".\", \"--in-process\"],\n"
                          "      \"cwd\": \"${workspaceFolder}\",\n"
                          "      \"MIMode\": \"gdb\",\n"
                          "      \"setupCommands\": [{ \"text\": \"set breakpoint pending on\" }]\n"
                          "    }\n  ]\n}\n");
}

const editor_file EDITOR_FILES[] = {
    {".gitignore", write_gitignore},
    {"compile_flags.txt", write_compile_flags},
    {".vscode/c_cpp_properties.json", write_properties},
    {".vscode/launch.json", write_launch},
    {NULL, NULL},
};
