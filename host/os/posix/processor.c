/* Reads registers and instructions, for each kind of processor. */
#include "os/posix/processor.h"

/* The memory is a mode's, where a sanitizer's view of what may be read does not apply. */
__attribute__((no_sanitize("address", "undefined"))) static uint64_t peek(uintptr_t address,
                                                                          unsigned size) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): registers hold addresses as numbers. */
    const volatile uint8_t *bytes = (const volatile uint8_t *)address;
    uint64_t value = 0;
    while (size-- > 0) value = value << 8 | bytes[size];
    return value;
}

uintptr_t processor_word_at(uintptr_t address) { return peek(address, sizeof address); }

#ifdef __x86_64__

enum { PAGE_FAULT_WRITE = 2 };
enum { RETURN = 0xC3, DIRECT_CALL = 0xE8, DIRECT_CALL_SIZE = 5, LONGEST_CALL = 7 };
enum { POINTER_CALL = 0x10FF, POINTER_CALL_MASK = 0x38FF, HIGH_REGISTER_PREFIX = 0x41 };
enum { TABLE_JUMP = 0x25FF, LONGEST_STUB_PREFIX = 5 };

uintptr_t processor_instruction(const ucontext_t *context) {
    return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
}

uintptr_t processor_stack(const ucontext_t *context) {
    return (uintptr_t)context->uc_mcontext.gregs[REG_RSP];
}

bool processor_was_writing(const ucontext_t *context) {
    return context->uc_mcontext.gregs[REG_ERR] & PAGE_FAULT_WRITE;
}

static bool is_pointer_call(uintptr_t at) {
    return (peek(at, 2) & POINTER_CALL_MASK) == POINTER_CALL;
}

bool processor_was_jumping(const ucontext_t *context) {
    const uintptr_t at = processor_instruction(context);
    return peek(at, 1) == RETURN || is_pointer_call(at + (peek(at, 1) == HIGH_REGISTER_PREFIX));
}

void processor_undo_call(ucontext_t *context) {
    greg_t *registers = context->uc_mcontext.gregs;
    registers[REG_RIP] = (greg_t)(processor_word_at(processor_stack(context)) - 1);
    registers[REG_RSP] += (greg_t)sizeof(uintptr_t);
}

/* A call to another library goes to a stub, which jumps through a table. */
static bool is_stub(uintptr_t at) {
    for (uintptr_t prefix = 0; prefix <= LONGEST_STUB_PREFIX; prefix++) {
        if (peek(at + prefix, 2) == TABLE_JUMP) return true;
    }
    return false;
}

call_kind processor_call_before(uintptr_t address) {
    if (peek(address - DIRECT_CALL_SIZE, 1) == DIRECT_CALL) {
        const int32_t distance = (int32_t)peek(address - sizeof distance, sizeof distance);
        return is_stub(address + (uintptr_t)distance) ? CALL_TO_OTHER_LIBRARY : CALL_WITHIN;
    }
    for (uintptr_t size = 2; size <= LONGEST_CALL; size++) {
        if (is_pointer_call(address - size)) return CALL_WITHIN;
    }
    return NO_CALL;
}

#else

enum { INSTRUCTION_SIZE = 4, LINK_REGISTER = 30 };
enum { SYNDROME_RECORD = 0x45535201, SYNDROME_WRITE = 1 << 6 };

uintptr_t processor_instruction(const ucontext_t *context) { return context->uc_mcontext.pc; }

uintptr_t processor_stack(const ucontext_t *context) { return context->uc_mcontext.sp; }

/* After the registers come records, each of which starts with its kind and its size. */
bool processor_was_writing(const ucontext_t *context) {
    uintptr_t record = (uintptr_t)context->uc_mcontext.__reserved;
    while (peek(record, 4) != 0 && peek(record, 4) != SYNDROME_RECORD)
        record += peek(record + 4, 4);
    return peek(record, 4) == SYNDROME_RECORD && (peek(record + 8, 8) & SYNDROME_WRITE);
}

/* Here a jump always succeeds, and the fault comes where it lands. */
bool processor_was_jumping(const ucontext_t *context) {
    (void)context;
    return false;
}

void processor_undo_call(ucontext_t *context) {
    context->uc_mcontext.pc = context->uc_mcontext.regs[LINK_REGISTER] - 1;
}

call_kind processor_call_before(uintptr_t address) {
    const uint64_t instruction = peek(address - INSTRUCTION_SIZE, INSTRUCTION_SIZE);
    const bool bl = (instruction & 0xFC000000) == 0x94000000;
    const bool blr = (instruction & 0xFFFFFC1F) == 0xD63F0000;
    return bl || blr ? CALL_WITHIN : NO_CALL;
}

#endif
