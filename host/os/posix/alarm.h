/* The thread behind os_watch_set_alarm. */
#ifndef OS_POSIX_ALARM_H
#define OS_POSIX_ALARM_H

/* Has the alarm, if there is one, ring each time that more can be read from `fd`, until `fd` is
 * closed. Nothing is read from it. */
void alarm_follow(int fd);

#endif
