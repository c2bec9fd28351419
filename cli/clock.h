#ifndef CLI_CLOCK_H
#define CLI_CLOCK_H

#include <time.h>

static inline double cpu_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

#endif
