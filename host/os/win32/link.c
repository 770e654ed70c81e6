/* A child's ends of its private pipes, which it inherits from the host. */
#include "os/link.h"

#include "base/str.h"
#include "os/system.h"
#include "os/win32/file.h"
#include "os/win32/output.h"
#include "os/win32/pipes.h"

static os_link inherited;

static bool take_handle(char **numbers, HANDLE *handle) {
    const char *word = str_word(numbers);
    uint64_t number;
    if (!word || !str_to_uint(word, &number)) return false;
    *handle = ULongToHandle((unsigned long)number);
    return SetHandleInformation(*handle, HANDLE_FLAG_INHERIT, 0);
}

os_link *os_link_open(void) {
    os_path variable = os_env(WIN_LINK_VARIABLE);
    char *numbers = variable.text;
    os_link link;
    if (!take_handle(&numbers, &link.from_host) || !take_handle(&numbers, &link.to_host) ||
        !take_handle(&numbers, &link.interrupt))
        return NULL;
    SetEnvironmentVariableA(WIN_LINK_VARIABLE, NULL);
    win_output_hold();
    inherited = link;
    return &inherited;
}

HANDLE win_link_interrupt(void) { return inherited.interrupt; }

size_t os_link_read(os_link *link, void *bytes, size_t size) {
    DWORD count;
    return ReadFile(link->from_host, bytes, win_portion(size), &count, NULL) ? count : 0;
}

bool os_link_write(os_link *link, const void *bytes, size_t size) {
    win_output_flush();
    return win_write_all(link->to_host, bytes, size);
}
