/* Walks a stack by the unwind tables that every 64-bit program and DLL carries. */
#include "os/win32/unwind.h"

#include "base/str.h"

#include <psapi.h>
#include <wchar.h>

enum {
    MOST_STEPS = 256,
    MOST_PUSHES = 8 /* by a routine that has no unwind table */
};

static const void *pointer_to(DWORD64 address) {
    return (const void *)address; /* NOLINT(performance-no-int-to-ptr): registers hold numbers */
}

static MEMORY_BASIC_INFORMATION region_at(DWORD64 address) {
    MEMORY_BASIC_INFORMATION region = {0};
    VirtualQuery(pointer_to(address), &region, sizeof region);
    return region;
}

/* By the name of the mapped file, since GetModuleHandle would wait for a crashed constructor. */
static bool is_watched(void *image, const win_watched *library) {
    wchar_t path[OS_PATH_SIZE];
    if (!GetMappedFileNameW(GetCurrentProcess(), image, path, OS_PATH_SIZE)) return false;
    const wchar_t *separator = wcsrchr(path, L'\\');
    return separator && _wcsicmp(separator + 1, library->name) == 0;
}

static void add_frame(DWORD64 address, const win_watched *library, os_fault *fault) {
    MEMORY_BASIC_INFORMATION region = region_at(address);
    if (region.Type != MEM_IMAGE || !is_watched(region.AllocationBase, library)) return;
    uint64_t offset = address - (uintptr_t)region.AllocationBase;
    fault->frames[fault->frame_count++] = library->linked_base + offset;
}

static bool has_table(DWORD64 address) {
    DWORD64 image;
    return RtlLookupFunctionEntry(address, &image, NULL) != NULL;
}

/* Leaves a place with no unwind table: a leaf function or a wild call, whose return address is on
 * top of the stack, or hand-written code such as the stack probe, which has pushed a little. */
static bool leave_untabled(CONTEXT *context) {
    for (int i = 0; i <= MOST_PUSHES && region_at(context->Rsp).State == MEM_COMMIT; i++) {
        context->Rip = *(const DWORD64 *)pointer_to(context->Rsp);
        context->Rsp += sizeof context->Rip;
        if (has_table(context->Rip)) return true;
    }
    return false;
}

/* Whether the code is for (;;); as gcc writes it, or as clang does. */
static bool is_empty_loop(const char *code) {
    static const char JUMP_TO_NEXT[] = {'\xE9', 0, 0, 0, 0};
    if (memcmp(code, JUMP_TO_NEXT, sizeof JUMP_TO_NEXT) == 0) code += sizeof JUMP_TO_NEXT;
    return str_starts_with(code, "\xEB\xFE") || str_starts_with(code, "\xE9\xFB\xFF\xFF\xFF");
}

/* Turns `context` into its caller's. */
static bool leave(CONTEXT *context) {
    DWORD64 image;
    DWORD64 frame;
    void *handler_data;
    RUNTIME_FUNCTION *table = RtlLookupFunctionEntry(context->Rip, &image, NULL);
    if (!table) return leave_untabled(context);
    /* Wine follows jumps in search of the function's end, and would follow this one for ever. */
    if (is_empty_loop(pointer_to(context->Rip))) context->Rip++;
    RtlVirtualUnwind(UNW_FLAG_NHANDLER, image, context->Rip, table, context, &handler_data, &frame,
                     NULL);
    return context->Rip != 0;
}

/* Only a compiler's helper routine both lacks a table and moves the stack. */
static bool is_in_helper(CONTEXT context) {
    DWORD64 top = context.Rsp;
    return !has_table(context.Rip) && leave_untabled(&context) &&
           context.Rsp != top + sizeof context.Rip;
}

void win_unwind(CONTEXT context, const win_watched *library, os_fault *fault) {
    if (!is_in_helper(context)) add_frame(context.Rip, library, fault);
    /* A return address is the instruction after the call, which may be on the next line. */
    for (int i = 0; i < MOST_STEPS && fault->frame_count < OS_FAULT_DEPTH && leave(&context); i++)
        add_frame(context.Rip - 1, library, fault);
}
