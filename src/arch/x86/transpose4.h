/* Four rows of 64-bit words, to and from vectors that hold one word of each. `count` is odd. Loads and
 * stores do the crossing of 128-bit halves, which leaves the shuffle port one step in two. */
#ifndef CY_ARCH_X86_TRANSPOSE4_H
#define CY_ARCH_X86_TRANSPOSE4_H

#include "arch/x86/parts.h"

/* Words `i` and `i` + 1 of two rows. */
#define cy_load_halves(low, high, i) cy_x86_load_halves((low) + (i), (high) + (i))
#define cy_store_halves(low, high, i, both) cy_x86_store_halves((low) + (i), (high) + (i), both)

CY_INLINE void cy_gather4(__m256i *columns, uint64_t *const rows[4], unsigned count)
{
    CY_UNROLL
    for (unsigned i = 0; i + 1 < count; i += 2) {
        const __m256i even = cy_load_halves(rows[0], rows[2], i), odd = cy_load_halves(rows[1], rows[3], i);
        columns[i] = _mm256_unpacklo_epi64(even, odd);
        columns[i + 1] = _mm256_unpackhi_epi64(even, odd);
    }
    const unsigned last = count - 1;
    columns[last] = _mm256_setr_epi64x((long long)rows[0][last], (long long)rows[1][last],
                                       (long long)rows[2][last], (long long)rows[3][last]);
}

CY_INLINE void cy_scatter4(uint64_t *const rows[4], const __m256i *columns, unsigned count)
{
    CY_UNROLL
    for (unsigned i = 0; i + 1 < count; i += 2) {
        cy_store_halves(rows[0], rows[2], i, _mm256_unpacklo_epi64(columns[i], columns[i + 1]));
        cy_store_halves(rows[1], rows[3], i, _mm256_unpackhi_epi64(columns[i], columns[i + 1]));
    }
    uint64_t last[4];
    _mm256_storeu_si256((__m256i *)last, columns[count - 1]);
    CY_UNROLL
    for (unsigned row = 0; row < 4; row++)
        rows[row][count - 1] = last[row];
}

#endif
