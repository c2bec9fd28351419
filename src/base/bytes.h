/* Little-endian words at any address. */
#ifndef CY_BASE_BYTES_H
#define CY_BASE_BYTES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/config.h"

#if defined(_WIN32) || (defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
#define CY_LITTLE_ENDIAN
#endif

#define CY_COUNT(array) (sizeof(array) / sizeof((array)[0]))

CY_INLINE size_t cy_min(size_t a, size_t b)
{
    return a < b ? a : b;
}

CY_INLINE uint64_t cy_load64(const uint8_t *in)
{
    uint64_t word = 0;
#ifdef CY_LITTLE_ENDIAN
    memcpy(&word, in, sizeof word);
#else
    for (unsigned i = 0; i < 8; i++)
        word |= (uint64_t)in[i] << 8 * i;
#endif
    return word;
}

CY_INLINE void cy_store64(uint8_t *out, uint64_t word)
{
#ifdef CY_LITTLE_ENDIAN
    memcpy(out, &word, sizeof word);
#else
    for (unsigned i = 0; i < 8; i++)
        out[i] = (uint8_t)(word >> 8 * i);
#endif
}

#endif
