#include "algo/sort.h"

#include <string.h>

#include "base/ct.h"

CY_INLINE void order(int32_t *a, int32_t *b)
{
    const uint32_t x = (uint32_t)*a, y = (uint32_t)*b, difference = y - x;
    const uint32_t descending = (difference ^ ((x ^ y) & (difference ^ y))) >> 31;
    const uint32_t change = (x ^ y) & (0 - (uint32_t)cy_barrier((unsigned)descending));
    *a = (int32_t)(x ^ change);
    *b = (int32_t)(y ^ change);
}

/* Batcher's merge exchange (Knuth, Algorithm 5.2.2M). */
void cy_sort_portable(int32_t *out, int32_t *words, size_t count)
{
    size_t top = 1;
    while (2 * top < count)
        top *= 2;
    memcpy(out, words, count * sizeof *words);
    for (size_t p = top; p > 0; p /= 2)
        for (size_t q = 2 * top, distance = p, side = 0; q > p; q /= 2, distance = q - p, side = p)
            for (size_t i = side; i + distance < count; i = (((i | p) + 1) & ~p) | side)
                order(&out[i], &out[i + distance]);
}
