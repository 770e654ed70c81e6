/* Standard input as UTF-8, also when it is a console. */
#ifndef OS_WIN32_CONSOLE_H
#define OS_WIN32_CONSOLE_H

/* As getchar. */
int win_console_getchar(void);

#endif
