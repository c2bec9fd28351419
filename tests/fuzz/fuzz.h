/* What the fuzz targets share. A target aborts when one of its claims fails. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <cyclotome/cyclotome.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CLAIM(condition)                                                              \
    do {                                                                              \
        if (!(condition)) {                                                           \
            fprintf(stderr, "%s:%d: not true: %s\n", __FILE__, __LINE__, #condition); \
            abort();                                                                  \
        }                                                                             \
    } while (0)

typedef struct {
    const uint8_t *at;
    size_t left;
} input;

/* A little-endian number. Past its end the input reads as zeros. */
static inline uint64_t take(input *in, unsigned bytes)
{
    uint64_t value = 0;
    for (unsigned i = 0; i < bytes && in->left > 0; i++, in->left--)
        value |= (uint64_t)*in->at++ << 8 * i;
    return value;
}

/* Spends `count` triples of a place and a byte on changes to `data`. */
static inline void edit(uint8_t *data, size_t len, input *in, size_t count)
{
    for (; count > 0; count--) {
        const size_t place = take(in, 2) % len;
        data[place] ^= (uint8_t)take(in, 1);
    }
}

static inline bool all_zero(const void *memory, size_t len)
{
    const uint8_t *bytes = memory;
    return len == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, len - 1) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
