/* The process's private temporary folder, and the sweeper that removes it after a kill. */
#include "os/win32/scratch.h"

#include "base/str.h"
#include "os/file.h"
#include "os/system.h"
#include "os/win32/spawn.h"

#include <stdlib.h>

#define SWEEP_OPTION "--sweep-after"

enum { SWEEP_TRIES = 50, SWEEP_PAUSE = 100 /* milliseconds */ };

static struct {
    bool can_sweep; /* this program would know SWEEP_OPTION */
    os_path folder;
    unsigned paths_given;
    HANDLE sweeper;
} scratch;

static os_path folder_of(uint64_t process, const char *tag) {
    win_path temporary = {L""};
    GetTempPathW(OS_PATH_SIZE, temporary.text);
    os_path parent = os_path_resolve(win_path_read(temporary.text).text);
    return os_path_in(parent.text, "playhost-%llu-%s", process, tag);
}

static void sweep_after(uint64_t process, const char *tag) {
    HANDLE owner = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)process);
    if (owner) WaitForSingleObject(owner, INFINITE);
    /* Its runners end a moment after it, and hold their libraries until then. */
    os_path folder = folder_of(process, tag);
    for (int i = 0; i < SWEEP_TRIES && !os_remove(folder.text, NULL); i++) os_sleep(SWEEP_PAUSE);
}

/* It is given numbers and no path, so that it can remove nothing but a folder of ours. */
void win_sweep_if_asked(int argc, char **argv) {
    uint64_t process = 0;
    uint64_t tag = 0;
    scratch.can_sweep = true;
    if (argc != 4 || !str_equal(argv[1], SWEEP_OPTION)) return;
    if (!str_to_uint(argv[2], &process) || !str_to_uint(argv[3], &tag)) return;
    sweep_after(process, argv[3]);
    exit(EXIT_SUCCESS);
}

static HANDLE start_sweeper(const char *tag) {
    char process[16];
    str_format(process, sizeof process, "%lu", GetCurrentProcessId());
    os_path program = os_program_path();
    os_path elsewhere = os_path_parent(scratch.folder.text);
    os_child_plan plan = {.argv = (const char *[]){program.text, SWEEP_OPTION, process, tag, NULL},
                          .folder = elsewhere.text};
    /* Out of our own job if that is allowed, so as not to be killed along with us. */
    win_spawn_setup setup = {.flags = DETACHED_PROCESS | CREATE_BREAKAWAY_FROM_JOB};
    HANDLE sweeper = win_spawn(&plan, &setup, NULL);
    setup.flags = DETACHED_PROCESS;
    return sweeper ? sweeper : win_spawn(&plan, &setup, NULL);
}

static void remove_at_exit(void) {
    if (os_remove(scratch.folder.text, NULL) && scratch.sweeper)
        TerminateProcess(scratch.sweeper, EXIT_SUCCESS);
}

static bool make_folder(void) {
    char tag[16];
    str_format(tag, sizeof tag, "%u", (unsigned)os_entropy());
    os_path folder = folder_of(GetCurrentProcessId(), tag);
    if (!CreateDirectoryW(win_path_of(folder.text).text, NULL)) return false;
    scratch.folder = folder;
    if (scratch.can_sweep) scratch.sweeper = start_sweeper(tag);
    atexit(remove_at_exit);
    return true;
}

os_path os_scratch_path(const char *name) {
    if (!scratch.folder.text[0] && !make_folder()) return os_path_of("");
    return os_path_in(scratch.folder.text, "%u-%s", ++scratch.paths_given, name);
}
