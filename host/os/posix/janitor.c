/* The scratch folder, and the process that cleans up when this one cannot. */
#include "os/posix/janitor.h"

#include "base/mem.h"
#include "os/file.h"
#include "os/posix/descriptor.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

/* A shell costs a fraction of the memory of a forked host. Its standard input is a pipe that only
 * we hold, so its first read returns when we are gone. Its standard output is a file in memory,
 * whose first line we keep up to date with the process groups. It holds our standard error open,
 * so that whoever waits for the end of that finds everything clean. */
static const char SCRIPT[] =
    "trap '' HUP INT TERM; read -r _; read -r groups <&1; exec 3>&2 2>/dev/null;"
    "[ -z \"$groups\" ] || kill -s KILL -- $groups;"
    "[ -d \"$1\" ] || exit 0;"
    "rm -rf -- \"$1\" || { chmod -R u+rwx -- \"$1\"; rm -rf -- \"$1\"; }";

/* There is one for the process, and exit handlers take no argument. */
static struct {
    pid_t owner, pid;
    int lifeline, list;
    os_path folder;
    unsigned long paths_given;
    struct {
        pid_t *items;
        size_t count, capacity;
    } groups;
} janitor;

static pthread_once_t started = PTHREAD_ONCE_INIT;

/* Libraries are loaded from the scratch folder, which a "noexec" mount would forbid. */
static bool make_folder_in(const char *parent) {
    struct statvfs system;
    if (statvfs(parent, &system) != 0 || (system.f_flag & ST_NOEXEC)) return false;
    os_path folder = os_path_in(os_path_resolve(parent).text, "playhost-XXXXXX");
    if (!mkdtemp(folder.text)) return false;
    janitor.folder = folder;
    return true;
}

static bool make_folder(void) {
    return make_folder_in(os_env("TMPDIR").text) || make_folder_in("/tmp") ||
           make_folder_in(os_env("XDG_RUNTIME_DIR").text) || make_folder_in("/var/tmp") ||
           make_folder_in(os_user_folder(OS_CACHE_FOLDER).text);
}

static pid_t start_shell(int lifeline) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, lifeline, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, janitor.list, STDOUT_FILENO);

    /* In a session of its own, it survives a kill of our whole process group. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    char *const argv[] = {"sh", "-c", (char *)SCRIPT, "janitor", janitor.folder.text, NULL};
    char *const environment[] = {"PATH=/usr/bin:/bin", NULL};
    pid_t pid = 0;
    const int error = posix_spawn(&pid, "/bin/sh", &files, &attributes, argv, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error == 0 ? pid : 0;
}

/* At an ordinary exit, all is clean before the process ends. */
static void finish(void) {
    if (getpid() != janitor.owner) return;
    for (size_t i = 0; i < janitor.groups.count; i++) kill(-janitor.groups.items[i], SIGKILL);
    const bool clean = os_remove(janitor.folder.text, NULL);
    if (janitor.pid == 0) return;
    if (clean) kill(janitor.pid, SIGKILL);
    descriptor_close(&janitor.lifeline);
    while (waitpid(janitor.pid, NULL, 0) < 0 && errno == EINTR) continue;
}

static void start(void) {
    janitor.owner = getpid();
    make_folder();
    atexit(finish);

    int ends[2];
    janitor.list = memfd_create("playhost-groups", MFD_CLOEXEC);
    if (janitor.list < 0 || pipe2(ends, O_CLOEXEC) != 0) return;
    janitor.lifeline = ends[1];
    janitor.pid = start_shell(ends[0]);
    close(ends[0]);
}

static bool write_list(void) {
    buffer line = {0};
    for (size_t i = 0; i < janitor.groups.count; i++) {
        buffer_format(&line, "-%d ", janitor.groups.items[i]);
    }
    buffer_add_char(&line, '\n');
    const bool written = pwrite(janitor.list, line.data, line.size, 0) > 0;
    buffer_free(&line);
    return written;
}

void janitor_add(pid_t group) {
    pthread_once(&started, start);
    *MEM_PUSH(&janitor.groups) = group;
    write_list();
}

void janitor_drop(pid_t group) {
    for (size_t i = 0; i < janitor.groups.count; i++) {
        if (janitor.groups.items[i] != group) continue;
        janitor.groups.items[i] = janitor.groups.items[--janitor.groups.count];
    }
    write_list();
}

os_path os_scratch_path(const char *name) {
    pthread_once(&started, start);
    if (janitor.folder.text[0] == '\0') return janitor.folder;
    return os_path_in(janitor.folder.text, "%lu-%s", ++janitor.paths_given, name);
}
