/* arch/duo.h on Neon, whose long products are lane by lane already. */
#ifndef CY_ARCH_NEON_DUO_H
#define CY_ARCH_NEON_DUO_H

#include "arch/neon/by_lane.h"

typedef cy_neon_long cy_long;

#define CY_DUO_UNROLL CY_UNROLL

CY_INLINE cy_vec cy_vec_slide(cy_vec before, cy_vec a, size_t pairs)
{
    return pairs == 0   ? a
           : pairs == 1 ? vextq_s16(before, a, 6)
           : pairs == 2 ? vextq_s16(before, a, 4)
                        : vextq_s16(before, a, 2);
}

CY_INLINE void cy_long_reduce(cy_vec *out, cy_long *sums, size_t count, cy_vec_modulus m)
{
    CY_NEON_REDUCE_SUMS(out, sums, count, m, "4s", "4h", "8h");
}

CY_INLINE cy_duo cy_duo_of(cy_vec x, cy_vec y)
{
    return (cy_duo){x, y};
}

CY_INLINE cy_vec cy_vec_load_pair(const cy_lane *in)
{
    int32_t pair;
    __builtin_memcpy(&pair, in, sizeof pair);
    return (cy_vec)vdupq_n_s32(pair);
}

CY_INLINE cy_long cy_long_zero(void)
{
    return (cy_long){vdupq_n_s32(0), vdupq_n_s32(0)};
}

CY_INLINE cy_long cy_long_mac(cy_long sum, cy_duo a, cy_duo b)
{
    CY_NEON_BY_VECTOR("smlal", "+&w", sum, a.first, b.first, "4s", "4h", "8h");
    CY_NEON_BY_VECTOR("smlal", "+&w", sum, a.second, b.second, "4s", "4h", "8h");
    return sum;
}

CY_INLINE cy_long cy_long_product(cy_duo a, cy_duo b)
{
    cy_long sum;
    CY_NEON_BY_VECTOR("smull", "=&w", sum, a.first, b.first, "4s", "4h", "8h");
    CY_NEON_BY_VECTOR("smlal", "+&w", sum, a.second, b.second, "4s", "4h", "8h");
    return sum;
}

CY_INLINE cy_long cy_long_mac_constants(cy_long sum, cy_duo a, const cy_lane *row, size_t k)
{
    const int16x4_t half = vld1_s16(row + k - k % 4);
#ifdef __clang__ /* which gives the low registers only to whole vectors */
    const cy_vec four = __builtin_shufflevector(half, half, 0, 1, 2, 3, -1, -1, -1, -1);
#else
    const int16x4_t four = half;
#endif
    CY_NEON_MAC_TWO_LANES(sum, a.first, a.second, four, k, "4s", "4h", "8h", "h", "x");
    return sum;
}

#define cy_vec_for_windows(a) (a)

CY_INLINE cy_long cy_long_mac_windows(cy_long sum, const cy_lane *in, const cy_lane *row, size_t k)
{
    return cy_long_mac_constants(sum, (cy_duo){cy_vec_load(in), cy_vec_load(in - 1)}, row, k);
}

CY_INLINE cy_vec cy_vec_mulmod_add(cy_vec sum, cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const cy_vec added = (cy_vec)vmlaq_u16((cy_neon_bits)sum, (cy_neon_bits)a, (cy_neon_bits)w.value);
    return cy_neon_mul_sub(added, vqrdmulhq_s16(a, w.companion), m.q);
}

#endif
