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

/* A length for memcpy or memset. Where gcc can bound one, it emits x86's string instructions, which take
 * longer to start than the C library's vector code takes to finish. */
CY_INLINE size_t cy_unbounded(size_t len)
{
#ifdef CY_X86_64
    __asm__("" : "+r"(len));
#endif
    return len;
}

/* The position of the lowest set bit of a public value that is not zero. */
CY_INLINE unsigned cy_lowest_bit(uint64_t bits)
{
#ifdef CY_DISPATCH
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned position = 0;
    for (; (uint8_t)bits == 0; bits >>= 8)
        position += 8;
    for (uint8_t low = (uint8_t)bits; (low & 1) == 0; low >>= 1)
        position++;
    return position;
#endif
}

CY_INLINE uint64_t cy_load64(const uint8_t *in)
{
    uint64_t value = 0;
#ifdef CY_LITTLE_ENDIAN
    memcpy(&value, in, sizeof value);
#else
    for (unsigned i = 0; i < 8; i++)
        value |= (uint64_t)in[i] << 8 * i;
#endif
    return value;
}

CY_INLINE void cy_store64(uint8_t *out, uint64_t value)
{
#ifdef CY_LITTLE_ENDIAN
    memcpy(out, &value, sizeof value);
#else
    for (unsigned i = 0; i < 8; i++)
        out[i] = (uint8_t)(value >> 8 * i);
#endif
}

/* Starts to bring memory into the cache, where that has been seen to pay. */
CY_INLINE void cy_prefetch(const void *memory, size_t len)
{
#ifdef CY_X86_64
    for (size_t i = 0; i < len; i += 64)
        __builtin_prefetch((const uint8_t *)memory + i);
#endif
    (void)memory, (void)len;
}

#endif
