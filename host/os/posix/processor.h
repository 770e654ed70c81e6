/* What a fault handler must know about the processor: x86-64 or 64-bit Arm. Whatever reads code or
 * the stack may itself fault. */
#ifndef OS_POSIX_PROCESSOR_H
#define OS_POSIX_PROCESSOR_H

#include <stdbool.h>
#include <stdint.h>
#include <ucontext.h>

/* Reads memory that a sanitizer may have put out of bounds. */
uintptr_t processor_word_at(uintptr_t address);

uintptr_t processor_instruction(const ucontext_t *context);
uintptr_t processor_stack(const ucontext_t *context);

/* Whether the access that faulted was a write. */
bool processor_was_writing(const ucontext_t *context);

/* Whether the instruction that faulted is a return, or a call through a pointer. */
bool processor_was_jumping(const ucontext_t *context);

/* After a call that led nowhere, changes `context` to the moment of that call. */
void processor_undo_call(ucontext_t *context);

typedef enum call_kind { NO_CALL, CALL_WITHIN, CALL_TO_OTHER_LIBRARY } call_kind;

/* The kind of call, if any, that would return to `address`. */
call_kind processor_call_before(uintptr_t address);

#endif
