/* A library that tries one thing with what the test names, and returns 0 if it worked. */
#include "subject.h"

#include <dirent.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

#define ACT(name) static int name(char *target __attribute__((unused)))

static int number_in(const char *text) { return (int)strtol(text, NULL, 10); }

static int open_and_close(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    return !file || fclose(file) != 0;
}

ACT(read_file) { return open_and_close(target, "r"); }
ACT(write_file) { return open_and_close(target, "w"); }
ACT(list_folder) { return !opendir(target); }
ACT(make_folder) { return mkdir(target, S_IRWXU) != 0; }
ACT(remove_file) { return remove(target) != 0; }
ACT(move_here) { return rename(target, "moved") != 0; }
ACT(link_here) { return link(target, "linked") != 0; }
ACT(point_at) { return symlink(target, "pointer") != 0; }
ACT(change_mode) { return chmod(target, S_IRWXU) != 0; }
ACT(change_time) { return utime(target, NULL) != 0; }
ACT(cut) { return truncate(target, 0) != 0; }
ACT(cut_by_opening) { return open(target, O_RDONLY | O_TRUNC) < 0; }

ACT(write_much) {
    static const char block[2 << 20];
    return write(creat("large", S_IRWXU), block, sizeof block) != sizeof block;
}

ACT(map_much) {
    const size_t size = (size_t)1 << 30;
    return mmap(NULL, size, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) == MAP_FAILED;
}

ACT(raise_limit) {
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}) != 0;
}

ACT(connect_to_port) {
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)number_in(target)),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    return connect(fd, (const struct sockaddr *)&address, sizeof address) != 0;
}

ACT(connect_to_file) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", target);
    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    return connect(fd, (const struct sockaddr *)&address, sizeof address) != 0;
}

ACT(signal_process) { return kill(number_in(target), SIGCONT) != 0; }

ACT(limit_process) {
    return prlimit(number_in(target), RLIMIT_CORE, &(struct rlimit){0, 0}, NULL) != 0;
}

ACT(start_process) {
    const pid_t pid = fork();
    if (pid == 0) raise(SIGKILL);
    return pid < 0;
}

/* NOLINTNEXTLINE(cert-env33-c): courses teach system("cls"), so it is tested. */
ACT(run_command) { return system("true") != 0; }

ACT(become_program) { return execl("/bin/true", "true", NULL) != 0; }

static void *do_nothing(void *argument) { return argument; }

ACT(start_thread) {
    pthread_t thread;
    return pthread_create(&thread, NULL, do_nothing, NULL) != 0 || pthread_join(thread, NULL) != 0;
}

/* clang-format off */
#define ROW(name) {#name, name}
const subject_act subject_acts[] = {
    ROW(read_file), ROW(write_file), ROW(list_folder), ROW(make_folder), ROW(remove_file),
    ROW(move_here), ROW(link_here), ROW(point_at), ROW(change_mode), ROW(change_time), ROW(cut),
    ROW(cut_by_opening), ROW(write_much), ROW(map_much), ROW(raise_limit), ROW(connect_to_port),
    ROW(connect_to_file), ROW(signal_process), ROW(limit_process), ROW(start_process),
    ROW(run_command), ROW(become_program), ROW(start_thread), {NULL, NULL}};
/* clang-format on */
