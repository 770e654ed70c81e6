/* What a mode prints, through either C library. */
#ifndef OS_WIN32_OUTPUT_H
#define OS_WIN32_OUTPUT_H

/* Buffers standard output and error until one of the next two calls. Call it once. */
void win_output_hold(void);
void win_output_flush(void);

/* The last flush, which takes no lock, for when the thread that printed has been stopped. */
void win_output_salvage(void);

#endif
