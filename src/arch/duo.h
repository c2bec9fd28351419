/* Sums of long products that keep each lane to itself, after a 16-bit vector header (arch/vector.h). They
 * take two terms at a time, since x86 multiplies and adds pairs.
 *
 *   cy_duo, cy_duo_of(x, y)          two vectors, arranged for these products
 *   cy_duo_load(in)                  the duo of the vectors at `in` and at `in` + 1
 *   cy_long, cy_long_zero            a 32-bit sum for each lane
 *   cy_long_mac(sum, a, b)           adds a.x b.x + a.y b.y
 *   cy_long_mac_scalars(sum, a, row, k)    adds a.x row[k] + a.y row[k + 1], for an even k. The row is read
 *                                          four lanes at a time
 *   cy_long_mac_constants            the same, where the row is a table
 *   cy_long_reduce(sum, q)           divides by R. Gives |result| <= |sum| / R + q/2
 *   cy_vec_load_pair(in)             two lanes, repeated
 *   cy_vec_mulmod_add(sum, a, factor, q)   sum + cy_vec_mulmod(a, factor, q), accumulating where it can */
#ifndef CY_ARCH_DUO_H
#define CY_ARCH_DUO_H

typedef struct {
    cy_vec first, second;
} cy_duo;

/* Neighbours in memory are pairs already, so both arrangements agree here. */
CY_INLINE cy_duo cy_duo_load(const cy_lane *in)
{
    return (cy_duo){cy_vec_load(in), cy_vec_load(in + 1)};
}

#ifdef CY_ARCH_NEON_V16_H
#include "arch/neon/duo.h"
#else

/* A duo is the pairs (x, y) of the even lanes, and those of the odd lanes. */
#ifdef CY_ARCH_X86_V16_H
CY_INLINE cy_duo cy_duo_of(cy_vec x, cy_vec y)
{
    return (cy_duo){cy_x86_blend16(x, CY_MM(slli_epi32)(y, 16)), cy_x86_blend16(CY_MM(srli_epi32)(x, 16), y)};
}

CY_INLINE cy_vec cy_vec_load_pair(const cy_lane *in)
{
    int32_t pair;
    __builtin_memcpy(&pair, in, sizeof pair);
    return CY_MM(set1_epi32)(pair);
}
#else
CY_INLINE cy_duo cy_duo_of(cy_vec x, cy_vec y)
{
    return (cy_duo){{x.even, y.even}, {x.odd, y.odd}};
}

#define cy_vec_load_pair cy_vec_load
#endif

typedef cy_wide cy_long;

#define cy_long_zero cy_wide_zero
#define cy_long_reduce cy_wide_reduce

CY_INLINE cy_long cy_long_mac(cy_long sum, cy_duo a, cy_duo b)
{
    return (cy_long){cy_wide_mac(sum, a.first, b.first, b.first).even,
                     cy_wide_mac(sum, a.second, b.second, b.second).odd};
}

CY_INLINE cy_long cy_long_mac_scalars(cy_long sum, cy_duo a, const cy_lane *row, size_t k)
{
    return cy_wide_mac(sum, cy_vec_load_pair(row + k), a.first, a.second);
}

#define cy_vec_mulmod_add(sum, a, w, m) cy_vec_add(sum, cy_vec_mulmod(a, w, m))
#endif

#define cy_long_mac_constants cy_long_mac_scalars

CY_INLINE cy_factor cy_factor_of(const cy_constant *w)
{
    return (cy_factor){cy_vec_load_pair(w->value), cy_vec_load_pair(w->companion)};
}

#endif
