/* MEASURE prints a kernel's name and a title, and calls it. __main__.py pairs those lines with the calls that
 * the meter saw. */
#ifndef BENCH_CORTEX_M_MEASURE_H
#define BENCH_CORTEX_M_MEASURE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define N 256
#define NAME(kernel) #kernel
#define MEASURE(title, kernel, ...) (printf("%s|%s\n", NAME(kernel), title), kernel(__VA_ARGS__))

static inline uint32_t random_below(uint32_t bound)
{
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (state >> 8) % bound;
}

/* On the M4 alone. Stops, and returns false, at a wrong result. */
bool compare_butterflies(void);

#endif
