/* Builds the seccomp filter. It lists what is allowed, so a call that a later kernel adds is
 * refused. It also closes what Landlock leaves open: a file's mode, owner, times and attributes,
 * and on older kernels its length. */
#include "os/posix/filter.h"

#include "os/posix/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#define CALL SCMP_SYS
#define REFUSE SCMP_ACT_ERRNO(EPERM)

/* clang-format off */
static const int ALLOWED[] = {
    /* Open files */
    CALL(read), CALL(write), CALL(readv), CALL(writev), CALL(pread64), CALL(pwrite64), CALL(lseek),
    CALL(close), CALL(close_range), CALL(dup), CALL(dup2), CALL(dup3), CALL(pipe), CALL(pipe2),
    CALL(fstat), CALL(fstatfs), CALL(fsync), CALL(fdatasync), CALL(ftruncate), CALL(getdents64),
    CALL(poll), CALL(ppoll), CALL(select), CALL(pselect6),
    /* Paths, which Landlock judges */
    CALL(creat), CALL(stat), CALL(lstat), CALL(newfstatat), CALL(statx), CALL(access),
    CALL(faccessat), CALL(faccessat2), CALL(readlink), CALL(readlinkat), CALL(getcwd), CALL(chdir),
    CALL(fchdir), CALL(mkdir), CALL(mkdirat), CALL(rmdir), CALL(unlink), CALL(unlinkat),
    CALL(rename), CALL(renameat), CALL(renameat2), CALL(umask),
    /* Memory */
    CALL(brk), CALL(mmap), CALL(munmap), CALL(mremap), CALL(mprotect), CALL(madvise), CALL(msync),
    /* Time */
    CALL(clock_gettime), CALL(clock_getres), CALL(gettimeofday), CALL(time), CALL(times),
    CALL(nanosleep), CALL(clock_nanosleep), CALL(alarm), CALL(setitimer), CALL(pause),
    /* Its own signals and threads */
    CALL(rt_sigaction), CALL(rt_sigprocmask), CALL(rt_sigreturn), CALL(rt_sigsuspend),
    CALL(sigaltstack), CALL(restart_syscall), CALL(futex), CALL(set_robust_list), CALL(rseq),
    CALL(set_tid_address), CALL(arch_prctl), CALL(sched_yield), CALL(sched_getaffinity),
    CALL(wait4), CALL(waitid), CALL(exit), CALL(exit_group),
    /* Facts about itself */
    CALL(getpid), CALL(gettid), CALL(getppid), CALL(getpgrp), CALL(getuid), CALL(geteuid),
    CALL(getgid), CALL(getegid), CALL(getrlimit), CALL(getrusage), CALL(getrandom), CALL(uname),
    CALL(sysinfo)};

/* Any other call seems not to exist, which makes the C library try an older one. A program is
 * likely to try these, and "not permitted" explains them better. */
static const int REFUSED[] = {
    CALL(socket), CALL(socketpair), CALL(ptrace), CALL(chmod), CALL(fchmod), CALL(fchmodat),
    CALL(chown), CALL(truncate), CALL(link), CALL(symlink), CALL(utimensat), CALL(setsid)};

static const int FORKING[] = {CALL(fork), CALL(vfork)};
static const int SIGNALLING[] = {CALL(kill), CALL(tgkill)};

/* F_SETOWN and its kin would have the kernel signal another process. */
static const int FILE_COMMANDS[] = {
    F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL};
/* clang-format on */

typedef struct builder {
    scmp_filter_ctx context;
    int error; /* the first, as libseccomp gives it: negative */
} builder;

static void note(builder *b, int result) {
    if (b->error == 0) b->error = result;
}

static void add_all(builder *b, uint32_t action, const int *calls, int count) {
    for (int i = 0; i < count; i++) note(b, seccomp_rule_add(b->context, action, calls[i], 0));
}

/* A rule for when the bits `mask` of an argument are `value`. */
static void add_if(builder *b, uint32_t action, int call, unsigned argument, uint32_t mask,
                   uint32_t value) {
    const struct scmp_arg_cmp test = {argument, SCMP_CMP_MASKED_EQ, mask, value};
    note(b, seccomp_rule_add_array(b->context, action, call, 1, &test));
}

static void allow_with(builder *b, int call, unsigned argument, int value) {
    add_if(b, SCMP_ACT_ALLOW, call, argument, UINT32_MAX, (uint32_t)value);
}

/* O_TRUNC empties even a file opened for reading, which Landlock missed before Linux 6.2. */
static void allow_opening(builder *b, int call, unsigned flags) {
    add_if(b, SCMP_ACT_ALLOW, call, flags, O_TRUNC, 0);
    add_if(b, SCMP_ACT_ALLOW, call, flags, O_ACCMODE, O_WRONLY);
    add_if(b, SCMP_ACT_ALLOW, call, flags, O_ACCMODE, O_RDWR);
}

static void add_file_rules(builder *b) {
    allow_opening(b, CALL(open), 1);
    allow_opening(b, CALL(openat), 2);
    for (int i = 0; i < PH_COUNT(FILE_COMMANDS); i++)
        allow_with(b, CALL(fcntl), 1, FILE_COMMANDS[i]);
    allow_with(b, CALL(ioctl), 1, TCGETS);
    allow_with(b, CALL(ioctl), 1, FIONREAD);
}

static void add_process_rules(builder *b, filter_plan plan) {
    add_all(b, plan.may_fork ? SCMP_ACT_ALLOW : REFUSE, FORKING, PH_COUNT(FORKING));
    add_all(b, plan.may_execute ? SCMP_ACT_ALLOW : REFUSE, (int[]){CALL(execve)}, 1);

    /* clone makes threads, processes and, with CLONE_NEWUSER, a way to new privileges. */
    const uint32_t needed = plan.may_fork ? 0 : CLONE_THREAD;
    add_if(b, SCMP_ACT_ALLOW, CALL(clone), 0, needed | CLONE_NEWUSER | CLONE_PARENT, needed);
    if (!plan.may_fork) add_if(b, REFUSE, CALL(clone), 0, CLONE_THREAD, 0);
    allow_with(b, CALL(prlimit64), 0, 0);
}

static void add_signal_rules(builder *b, filter_plan plan) {
    if (plan.signals_are_scoped) {
        add_all(b, SCMP_ACT_ALLOW, SIGNALLING, PH_COUNT(SIGNALLING));
        return;
    }
    for (int i = 0; i < PH_COUNT(SIGNALLING) && plan.self != 0; i++) {
        allow_with(b, SIGNALLING[i], 0, plan.self);
    }
}

/* libseccomp hands over its program only through a descriptor. */
static bool export_code(const builder *b, buffer *code) {
    int fd = memfd_create("playhost-filter", MFD_CLOEXEC);
    bool ok = fd >= 0 && seccomp_export_bpf(b->context, fd) == 0;
    if (ok) {
        const off_t size = lseek(fd, 0, SEEK_CUR);
        ok = size > 0 && pread(fd, buffer_extend(code, (size_t)size), (size_t)size, 0) == size;
    }
    descriptor_close(&fd);
    return ok;
}

bool filter_is_supported(void) {
    /* Only a kernel that has filters gets as far as finding that there is none to read. */
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) != 0 && errno == EFAULT;
}

bool filter_build(filter_plan plan, buffer *code) {
    builder b = {.context = seccomp_init(SCMP_ACT_ERRNO(ENOSYS))};
    if (!b.context) return false;
    add_all(&b, SCMP_ACT_ALLOW, ALLOWED, PH_COUNT(ALLOWED));
    add_all(&b, REFUSE, REFUSED, PH_COUNT(REFUSED));
    add_file_rules(&b);
    add_process_rules(&b, plan);
    add_signal_rules(&b, plan);
    errno = -b.error;
    const bool ok = b.error == 0 && export_code(&b, code);
    seccomp_release(b.context);
    return ok;
}

bool filter_enforce(const buffer *code) {
    const struct sock_fprog program = {(unsigned short)(code->size / sizeof(struct sock_filter)),
                                       (struct sock_filter *)code->data};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}
