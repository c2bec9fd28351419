/* Inputs for the kernels' tests. */
#ifndef TESTS_CORTEX_M_INPUTS_H
#define TESTS_CORTEX_M_INPUTS_H

#include "assembly/watch.h"
#include "check.h"

#define N 256
#define ROUNDS 48
#define EACH(i) for (unsigned i = 0; (i) < N; (i)++)

/* Coefficient `i` in a round: all at one end, the ends in each square wave and at random, then anything. */
static inline int32_t input(unsigned round, unsigned i, int32_t low, int32_t high)
{
    at_bound = round < 30;
    if (round < 18)
        return ((i >> round / 2) ^ round) & 1 ? high : low;
    if (at_bound)
        return check_random() & 1 ? high : low;
    return low + (int32_t)(check_random() % (uint32_t)(high - low + 1));
}

static inline bool equal(const void *x, const void *y, size_t size)
{
    return memcmp(x, y, size) == 0;
}

static inline int32_t modulo(int64_t value, int32_t q)
{
    return (int32_t)((value % q + q) % q);
}

#endif
