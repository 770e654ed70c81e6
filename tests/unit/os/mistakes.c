/* A library of beginners' mistakes. The tests find the line to be blamed by its comment. What
 * makes each a mistake is volatile, so that no compiler sees it coming. */
#include "subject.h"

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *volatile nowhere;
static int (*volatile no_function)(void);
static void (*volatile release)(void *) = free;
static volatile int zero;
static volatile size_t plenty = 1 << 20;
static volatile size_t too_many = 72;
static void *volatile kept;

/* A function of this kind takes the state whether or not it needs it. */
#define ACT(name) static int name(char *state __attribute__((unused)))

__attribute__((constructor)) static void construct(void) {
    if (!getenv(SUBJECT_CONSTRUCTOR_VARIABLE)) return;
    *nowhere = 1; /* constructor */
}

__attribute__((noinline)) static void poke(char *place) { *place = 1; /* null_write */ }

ACT(null_write) {
    poke(nowhere + 8); /* caller of poke */
    return zero;
}

ACT(null_read) { return *nowhere; /* null_read */ }

ACT(wild_read) {
    char *volatile wild = NULL;
    memset((void *)&wild, 'A', sizeof wild);
    return *wild; /* wild_read */
}

ACT(null_call) {
    const int result = no_function(); /* null_call */
    return result + zero;
}

ACT(wild_call) {
    memset((void *)&no_function, 'A', sizeof no_function);
    const int result = no_function(); /* wild_call */
    return result + zero;
}

ACT(null_string) {
    const size_t length = strlen(nowhere); /* null_string */
    return (int)length;
}

ACT(literal_write) {
    char *volatile literal = "text";
    *literal = 'n'; /* literal_write */
    return 0;
}

ACT(divide) { return 100 / zero; /* divide */ }

ACT(trap) { __builtin_trap(); /* trap */ }

ACT(assertion) {
    const int lives = zero;
    assert(lives > 0); /* assertion */
    return lives;
}

ACT(recursion) {
    volatile char level[64] = {0};
    return zero ? 0 : recursion(state) + level[0]; /* recursion */
}

ACT(huge_local) {
    volatile char board[64 << 20];
    board[zero] = 1;
    return board[zero];
}

ACT(hang) {
    puts("hanging");
    fflush(stdout);
    while (!zero) continue; /* hang */
    return 0;
}

ACT(leave) {
    puts("goodbye");
    exit(3); /* leave */
}

ACT(leave_at_once) { _Exit(3); /* leave_at_once */ }

ACT(double_free) {
    kept = malloc(sizeof(int));
    release(kept);
    release(kept); /* double_free */
    return zero;
}

ACT(ruined_heap) {
    kept = malloc(plenty / 32);
    memset(kept, 'A', plenty / 32 + too_many); /* heap overrun */
    release(kept);                             /* ruined_heap */
    return zero;
}

ACT(past_global) {
    static char board[16];
    kept = board;
    memset(kept, 1, plenty * 64); /* past_global */
    return zero;
}

ACT(past_block) {
    kept = malloc(sizeof(int));
    for (volatile char *cell = kept;; cell++) *cell = 1; /* past_block */
}

ACT(past_state) {
    memset(state, 0, plenty); /* past_state */
    return zero;
}

ACT(just_past_state) {
    state[SUBJECT_STATE_SIZE - 1] = 1;
    state[SUBJECT_STATE_SIZE + zero] = 1; /* just_past_state */
    return zero;
}

ACT(smash) {
    char name[16];
    kept = name;
    memset(kept, 0, too_many); /* smash */
    kept = NULL;
    return zero;
} /* end of smash */

ACT(leak) {
    for (;;) {
        kept = malloc(plenty);
        *(volatile char *)kept = 1; /* leak */
    }
}

ACT(read_input) { return getchar() == EOF ? 0 : 1; }

/* clang-format off */
#define ROW(name) {#name, name}
const subject_act subject_acts[] = {
    ROW(null_write), ROW(null_read), ROW(wild_read), ROW(null_call), ROW(wild_call),
    ROW(null_string), ROW(literal_write), ROW(divide), ROW(trap), ROW(assertion), ROW(recursion),
    ROW(huge_local), ROW(hang), ROW(leave), ROW(leave_at_once), ROW(double_free), ROW(ruined_heap),
    ROW(past_state), ROW(just_past_state), ROW(smash), ROW(leak), ROW(read_input),
    ROW(past_global), ROW(past_block), {NULL, NULL}};
/* clang-format on */
