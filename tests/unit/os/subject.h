/* What a library that os_helper runs must export. */
#ifndef SUBJECT_H
#define SUBJECT_H

enum { SUBJECT_STATE_SIZE = 100 };

/* Set when a constructor is to crash. */
#define SUBJECT_CONSTRUCTOR_VARIABLE "SUBJECT_CRASH_EARLY"

/* A library exports `subject_acts`, an array of these that ends with a NULL name. */
typedef struct subject_act {
    const char *name;
    int (*run)(char *state); /* guarded memory, which starts as the test's argument */
} subject_act;

#endif
