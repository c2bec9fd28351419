/* Test inputs that press against a bound. */
#ifndef TESTS_AVR_INPUTS_H
#define TESTS_AVR_INPUTS_H

#include "assembly/watch.h"
#include "check.h"

/* The shapes of a polynomial: all lowest, all highest, the two in runs of 1, 2, 4, ... 128, the two at
 * random, and anything between them. Runs make the largest sums and differences in each layer. */
enum { SHAPE_RUNS = 2, SHAPE_CORNERS = 10, SHAPE_RANDOM = 11, SHAPES = 14 };

/* Faster here than check_random, with its 64-bit products. */
static inline uint32_t input_random(void)
{
    static uint32_t state;
    if (state == 0)
        state = check_random() | 1;
    state = state * 1664525 + 1013904223;
    return state ^ state >> 16;
}

static inline int32_t input_value(unsigned shape, unsigned i, int32_t lowest, int32_t highest)
{
    at_bound = shape < SHAPE_RANDOM;
    if (shape < SHAPE_RUNS)
        return shape ? highest : lowest;
    if (shape < SHAPE_CORNERS)
        return i >> (shape - SHAPE_RUNS) & 1 ? highest : lowest;
    if (shape == SHAPE_CORNERS)
        return input_random() & 1 ? highest : lowest;
    return lowest + (int32_t)(input_random() % ((uint32_t)highest - (uint32_t)lowest + 1));
}

static inline void input16(int16_t values[256], unsigned shape, int16_t lowest, int16_t highest)
{
    for (unsigned i = 0; i < 256; i++)
        values[i] = (int16_t)input_value(shape, i, lowest, highest);
}

static inline void input32(int32_t values[256], unsigned shape, int32_t lowest, int32_t highest)
{
    for (unsigned i = 0; i < 256; i++)
        values[i] = input_value(shape, i, lowest, highest);
}

/* All zero bits, all one bits, or random. */
static inline void input_bytes(uint8_t *bytes, size_t len, unsigned shape)
{
    at_bound = shape < SHAPE_RUNS;
    for (size_t i = 0; i < len; i++)
        bytes[i] = shape < SHAPE_RUNS ? (uint8_t)(0U - shape) : (uint8_t)input_random();
}

static inline bool same_bytes(const void *a, const void *b, size_t len)
{
    return memcmp(a, b, len) == 0;
}

#define EACH_SHAPE(shape) for (unsigned shape = 0; (shape) < SHAPES; (shape)++)
#define SAME(a, b) same_bytes(&(a), &(b), sizeof(a))

#endif
