/* Windows has no folder that goes with its process, so a second copy of the program, the sweeper,
 * waits for the first to end and then removes its temporary folder. */
#ifndef OS_WIN32_SCRATCH_H
#define OS_WIN32_SCRATCH_H

/* Call at the program's start. If it was started as a sweeper, this does that work and exits. */
void win_sweep_if_asked(int argc, char **argv);

#endif
