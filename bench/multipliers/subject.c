/* Prints the back end, and then each subject's row, multiplier, whether it is the default, and nanoseconds.
 * With MODELLED it runs each once, for the meter. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include "subject.h"

#include <cyclotome/base.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_SUBJECTS = 128, ROUNDS = 101, CALLS = 8 };

typedef struct {
    const char *row, *multiplier;
    bool is_default;
    void (*run)(const void *argument);
    const void *argument;
    double times[ROUNDS];
} entry;

static entry entries[MOST_SUBJECTS], *end = entries;

void subject(const char *row, const char *multiplier, bool is_default, void (*run)(const void *argument),
             const void *argument)
{
    if (end == entries + MOST_SUBJECTS)
        abort();
    *end++ = (entry){row, multiplier, is_default, run, argument, {0}};
}

void timed(const entry *each);

__attribute__((noinline)) void timed(const entry *each)
{
    each->run(each->argument);
}

#ifdef MODELLED
static void measure(void)
{
    for (const entry *each = entries; each < end; each++)
        timed(each);
}
#else
static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static int compare(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* Short batches take turns, so that a busy machine slows all alike. Each starts with warm caches. */
static void measure(void)
{
    for (size_t round = 0; round < ROUNDS; round++) {
        for (entry *each = entries; each < end; each++) {
            timed(each);
            const double start = now();
            for (size_t call = 0; call < CALLS; call++)
                timed(each);
            each->times[round] = (now() - start) / (double)CALLS;
        }
    }
    for (entry *each = entries; each < end; each++)
        qsort(each->times, ROUNDS, sizeof *each->times, compare);
}
#endif

int main(void)
{
    puts(cyclotome_backend());
    measure();
    for (const entry *each = entries; each < end; each++)
        printf("%s\t%s\t%d\t%ld\n", each->row, each->multiplier, each->is_default,
               (long)each->times[ROUNDS / 10]);
    return 0;
}
