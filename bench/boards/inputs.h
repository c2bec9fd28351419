/* Repeatable inputs, so that two runs of the benchmark give the same counts. */
#ifndef BENCH_BOARDS_INPUTS_H
#define BENCH_BOARDS_INPUTS_H

#include <cyclotome/base.h>

static inline uint32_t next_word(void)
{
    static uint32_t state = 2463534242U;
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

static inline int next_bytes(void *state, uint8_t *out, size_t len)
{
    (void)state;
    while (len-- > 0)
        *out++ = (uint8_t)next_word();
    return 0;
}

#define RNG (&(const cyclotome_rng){next_bytes, NULL})

#endif
