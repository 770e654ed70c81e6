/* What the tests with random input share. */
#ifndef SOAK_H
#define SOAK_H

/* A million with PLAYHOST_LONG=1, and otherwise `quick`. */
int soak_length(int quick);

/* A cmocka group's set-up: gives the host a scratch home, and no need of a display or a speaker. */
int soak_set_up(void **state);

#endif
