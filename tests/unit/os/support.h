/* What the tests of host/os share. Each function fails the test if it cannot do its job. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include "unit.h"

#include "base/str.h"
#include "os/child.h"
#include "os/fault.h"
#include "os/file.h"
#include "os/system.h"

/* Only a test that is about to fail waits this long. */
enum { PATIENCE = 20000 };

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static inline bool on_linux(void) { return str_equal(OS_NAME, "linux"); }

/* An empty folder, with a space and Chinese in its name. */
os_path fresh_folder(void);

/* Writes the file `name` in `folder`, making any folders between, and returns its path. */
os_path put(const char *folder, const char *name, const char *text);
void assert_holds(const char *path, const char *text);

/* The names in the folder, with a space after each. */
os_path listing(const char *folder);

os_path helper_path(void);
os_path subject_path(const char *name);

/* Starts os_helper with `plan`, whose argv is only what follows the program's name. */
os_child *start_helper(os_child_plan plan);

typedef struct outcome {
    os_ending ending;
    char output[8192]; /* its start */
    bool faulted;
    os_fault fault;
} outcome;

/* Runs the child to its end, and frees it. One that prints "hanging" is interrupted. */
outcome finish(os_child *child);

typedef struct performance {
    const char *subject, *act;
    const char *argument, *folder;  /* may be NULL */
    const char *const *environment; /* may be NULL */
} performance;

/* Has os_helper load a subject as a runner would, and run one of its acts. */
outcome perform(performance p);

/* Checks that a frame is on the line that ends with the comment `mark`. Only the count of frames
 * is checked under Wine, which has no addr2line. */
void assert_frame(const char *subject, const os_fault *fault, uint32_t index, const char *mark);

#endif
