/* Turns a runner's report and its last words into a cause and a hint. */
#include "game/fault.h"

#include "base/mem.h"
#include "base/str.h"
#include "base/utf8.h"

#include <playhost/text.h>

enum { NEAR_NULL = 1 << 16 };

typedef enum cause {
    NULL_READ,
    NULL_WRITE,
    BAD_READ,
    BAD_WRITE,
    READ_PAST_STATE,
    WRITE_PAST_STATE,
    NULL_CALL,
    BAD_CALL,
    RECURSION,
    DIVISION,
    UNDEFINED,
    ASSERTION,
    BAD_FREE,
    DAMAGED_HEAP,
    SMASHED_STACK,
    SANITIZER,
    EXCEPTION,
    ABORTED,
    EXITED,
    HANG,
    NO_MEMORY,
    MISUSE,
    KILLED,
    NONSENSE
} cause;

#define NULL_HINT                                                                                  \
    PH_PHRASE("A pointer on this line is NULL. Where should it have been set? If malloc or fopen " \
              "gave it, test what they return.")
#define POINTER_HINT                                                                               \
    PH_PHRASE("Look for an index far outside its array, a pointer that was never set, or memory "  \
              "that was already freed.")
#define STATE_HINT                                                                                 \
    PH_PHRASE("An index or a size is too large. With memset and memcpy, take the size from "       \
              "sizeof.")

static const struct {
    const char *cause, *hint;
} WORDS[] = {
    [NULL_READ] = {PH_PHRASE("read through a null pointer"), NULL_HINT},
    [NULL_WRITE] = {PH_PHRASE("write through a null pointer"), NULL_HINT},
    [BAD_READ] = {PH_PHRASE("read of invalid memory"), POINTER_HINT},
    [BAD_WRITE] = {PH_PHRASE("write to invalid memory"), POINTER_HINT},
    [READ_PAST_STATE] = {PH_PHRASE("read past the end of the state"), STATE_HINT},
    [WRITE_PAST_STATE] = {PH_PHRASE("write past the end of the state"), STATE_HINT},
    [NULL_CALL] = {PH_PHRASE("call through a null function pointer"),
                   PH_PHRASE("Set function pointers in init: they cannot be saved.")},
    [BAD_CALL] = {PH_PHRASE("jump to an address that holds no code"),
                  PH_PHRASE("A function pointer is wrong, or a local array was overrun.")},
    [RECURSION] = {PH_PHRASE("stack overflow, from endless recursion or a huge local array"),
                   PH_PHRASE("Does the function always reach a case in which it stops calling "
                             "itself? Large arrays belong in the state.")},
    [DIVISION] = {PH_PHRASE("division by zero"),
                  PH_PHRASE("Something on this line is divided by 0. Test the divisor first.")},
    [UNDEFINED] =
        {PH_PHRASE(
             "undefined behaviour, such as an array index out of bounds or an integer overflow"),
         PH_PHRASE("Check each index on this line: an array of 8 runs from 0 to 7. Then look for a "
                   "number that grows too large.")},
    [ASSERTION] = {PH_PHRASE("failed assert"),
                   PH_PHRASE("The assertion's condition was false. The inspector shows the values "
                             "of the tick before.")},
    [BAD_FREE] = {PH_PHRASE("double free, or free of a bad pointer"),
                  PH_PHRASE("Free each block once, and only what malloc gave. Set the pointer to "
                            "NULL afterwards.")},
    [DAMAGED_HEAP] = {PH_PHRASE("damaged heap"),
                      PH_PHRASE("Earlier code wrote outside a block from malloc, or used one after "
                                "free. playhost dev --sanitize finds where.")},
    [SMASHED_STACK] =
        {PH_PHRASE("write past the end of a local array"),
         PH_PHRASE(
             "Check this function's indexes, and use snprintf in place of sprintf and strcpy.")},
    [SANITIZER] = {PH_PHRASE("memory error"),
                   PH_PHRASE("AddressSanitizer's whole report is in the terminal and the log.")},
    [EXCEPTION] = {PH_PHRASE("uncaught C++ exception"),
                   PH_PHRASE(
                       "Catch it before it leaves the mode's function. The log has its message.")},
    [ABORTED] = {PH_PHRASE("call of abort()"), PH_PHRASE("The log may say why the code gave up.")},
    [EXITED] = {PH_PHRASE("call of exit()"),
                PH_PHRASE("A mode does not end the program. To end the game, call ph_game_over.")},
    [HANG] = {PH_PHRASE("hang: an endless loop, or a call that takes too long"),
              PH_PHRASE("Does this loop's condition ever turn false? Never wait for a key in a "
                        "loop: update is called again in the next tick.")},
    [NO_MEMORY] = {PH_PHRASE("out of memory"),
                   PH_PHRASE("Look for a malloc that runs again and again with no free. The "
                             "setting memory_limit raises the limit.")},
    [MISUSE] = {PH_PHRASE("the SDK cannot go on"),
                PH_PHRASE("The call's comment in the SDK's header says what it needs.")},
    [KILLED] = {PH_PHRASE("the mode's process ended with no report"),
                PH_PHRASE(
                    "Another program ended it, or the mode damaged its own memory. Try again.")},
    [NONSENSE] = {PH_PHRASE("the mode's process sent nonsense"),
                  PH_PHRASE("It has probably written over memory that is not its own. playhost dev "
                            "--sanitize finds where.")},
};

/* What the C library and the sanitizer print before they abort, and whether a detail follows. */
static const struct {
    const char *words;
    cause cause;
    const char *detail_ends;
} LAST_WORDS[] = {
    {MEM_EXHAUSTED, NO_MEMORY, NULL},
    {"std::bad_alloc", NO_MEMORY, NULL},
    {"SUMMARY: AddressSanitizer: ", SANITIZER, " "},
    {"Fatal glibc error", DAMAGED_HEAP, NULL},
    {"Assertion `", ASSERTION, "' failed."},
    {"Assertion failed: ", ASSERTION, ", file "},
    {"double free", BAD_FREE, NULL},
    {"invalid pointer", BAD_FREE, NULL},
    {"stack smashing", SMASHED_STACK, NULL},
    {"buffer overflow detected", SMASHED_STACK, NULL},
    {"after throwing an instance of '", EXCEPTION, "'"},
    {"corrupt", DAMAGED_HEAP, NULL},
    {"malloc(): ", DAMAGED_HEAP, NULL},
    {"free(): ", DAMAGED_HEAP, NULL},
    {"realloc(): ", DAMAGED_HEAP, NULL},
};

static void set_cause(mode_fault *fault, cause which) {
    fault->cause = WORDS[which].cause;
    fault->hint = WORDS[which].hint;
}

static void set_detail(mode_fault *fault, const char *text, size_t length) {
    buffer raw = {0};
    buffer plain = {0};
    buffer_add(&raw, text, length);
    utf8_add_plain_line(&plain, buffer_text(&raw));
    str_copy(fault->detail, sizeof fault->detail, buffer_text(&plain));
    buffer_free(&raw);
    buffer_free(&plain);
}

static cause cause_of_abort(mode_fault *fault, const char *output) {
    for (int i = 0; i < PH_COUNT(LAST_WORDS); i++) {
        const char *found = strstr(output, LAST_WORDS[i].words);
        if (!found) continue;
        const char *detail = found + strlen(LAST_WORDS[i].words);
        const char *end =
            LAST_WORDS[i].detail_ends ? strstr(detail, LAST_WORDS[i].detail_ends) : NULL;
        if (end) set_detail(fault, detail, (size_t)(end - detail));
        return LAST_WORDS[i].cause;
    }
    return ABORTED;
}

static cause cause_of_access(const fault_report *report, bool out_of_memory) {
    const bool write = report->fault.kind == OS_FAULT_WRITE;
    if (report->past_state) return write ? WRITE_PAST_STATE : READ_PAST_STATE;
    if (report->fault.address >= NEAR_NULL) return write ? BAD_WRITE : BAD_READ;
    if (out_of_memory) return NO_MEMORY;
    return write ? NULL_WRITE : NULL_READ;
}

static cause cause_of(mode_fault *fault, const fault_report *report, const char *output) {
    unsigned char out_of_memory = 0; /* read as a byte, since the report's bool may be neither */
    memcpy(&out_of_memory, &report->fault.out_of_memory, 1);
    if (report->note[0] != '\0') {
        const char *end = memchr(report->note, '\0', sizeof report->note);
        set_detail(fault, report->note, end ? (size_t)(end - report->note) : sizeof report->note);
        return MISUSE;
    }
    switch (report->fault.kind) {
    case OS_FAULT_READ:
    case OS_FAULT_WRITE: return cause_of_access(report, out_of_memory);
    case OS_FAULT_CALL: return report->fault.address < NEAR_NULL ? NULL_CALL : BAD_CALL;
    case OS_FAULT_STACK: return RECURSION;
    case OS_FAULT_DIVIDE: return DIVISION;
    case OS_FAULT_TRAP: return out_of_memory ? NO_MEMORY : UNDEFINED;
    case OS_FAULT_ABORT: return cause_of_abort(fault, output);
    case OS_FAULT_HEAP: return BAD_FREE;
    case OS_FAULT_EXIT: return EXITED;
    case OS_FAULT_HANG: return out_of_memory ? NO_MEMORY : HANG;
    default: return NONSENSE;
    }
}

static void add_limit(mode_fault *fault, cause which, const fault_scene *scene) {
    if (which == HANG)
        str_format(fault->detail, sizeof fault->detail, "hang_seconds = %g", scene->hang_seconds);
    if (which == NO_MEMORY)
        str_format(fault->detail, sizeof fault->detail, "memory_limit = %d MiB",
                   scene->memory_limit);
}

void fault_explain(mode_fault *fault, const fault_report *report, const fault_scene *scene) {
    *fault =
        (mode_fault){.phase = report->phase < PHASE_COUNT ? message_phase_name(report->phase) : ""};
    const cause which = cause_of(fault, report, scene->output);
    set_cause(fault, which);
    add_limit(fault, which, scene);
    const size_t depth =
        report->fault.frame_count < OS_FAULT_DEPTH ? report->fault.frame_count : OS_FAULT_DEPTH;
    fault->frame_count = symbols_trace(scene->library, report->fault.frames, depth, fault->frames,
                                       FAULT_FRAME_LIMIT);
}

static void reset(mode_fault *fault, cause which) {
    *fault = (mode_fault){.phase = ""};
    set_cause(fault, which);
}

void fault_of_hang(mode_fault *fault, const fault_scene *scene) {
    reset(fault, HANG);
    add_limit(fault, HANG, scene);
}

void fault_of_ending(mode_fault *fault, bool crashed, const char *words) {
    reset(fault, crashed ? KILLED : EXITED);
    set_detail(fault, words, strlen(words));
}

void fault_of_nonsense(mode_fault *fault) { reset(fault, NONSENSE); }

const source_frame *fault_place(const mode_fault *fault) {
    for (size_t i = 0; i < fault->frame_count; i++) {
        if (fault->frames[i].file[0] != '\0' && fault->frames[i].line > 0) return &fault->frames[i];
    }
    return NULL;
}

void fault_summary(const mode_fault *fault, problem *summary) {
    const source_frame *place = fault_place(fault);
    buffer text = {0};
    buffer_add_text(&text, fault->cause);
    if (fault->detail[0] != '\0') buffer_format(&text, " (%s)", fault->detail);
    if (place) {
        buffer_format(&text, " at %s:%d", place->file, place->line);
    } else if (fault->frame_count > 0 && fault->frames[0].function[0] != '\0') {
        buffer_format(&text, " in %s; build with -g to see the line", fault->frames[0].function);
    } else if (fault->phase[0] != '\0') {
        buffer_format(&text, " during %s", fault->phase);
    }
    buffer plain = {0};
    utf8_add_plain_line(&plain, text.data);
    problem_set(summary, "%s", plain.data);
    buffer_free(&text);
    buffer_free(&plain);
}
