/* `playhost doctor`: what this machine has, and what to do about what it lacks. */
#ifndef TOOLS_DOCTOR_H
#define TOOLS_DOCTOR_H

#include <stdbool.h>

/* Prints a line for each thing. Returns false only if playhost's own files are missing. */
bool doctor_report(void);

#endif
