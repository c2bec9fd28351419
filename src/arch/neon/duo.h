/* arch/duo.h on Neon, whose long products are lane by lane already. */
#ifndef CY_ARCH_NEON_DUO_H
#define CY_ARCH_NEON_DUO_H

typedef cy_neon_long cy_long;

#define cy_long_reduce cy_neon_long_reduce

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
    return cy_neon_long_mac(cy_neon_long_mac(sum, a.first, b.first), a.second, b.second);
}

#define CY_NEON_MAC_LANE(sum, a, four, lane)                    \
    (cy_long)                                                   \
    {                                                           \
        vmlal_lane_s16((sum).low, vget_low_s16(a), four, lane), \
            vmlal_high_lane_s16((sum).high, a, four, lane)      \
    }

CY_INLINE cy_long cy_long_mac_scalars(cy_long sum, cy_duo a, const cy_lane *row, size_t k)
{
    const int16x4_t four = vld1_s16(row + k - k % 4);
    sum = k % 4 ? CY_NEON_MAC_LANE(sum, a.first, four, 2) : CY_NEON_MAC_LANE(sum, a.first, four, 0);
    return k % 4 ? CY_NEON_MAC_LANE(sum, a.second, four, 3) : CY_NEON_MAC_LANE(sum, a.second, four, 1);
}

CY_INLINE cy_vec cy_vec_mulmod_add(cy_vec sum, cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const cy_vec added = (cy_vec)vmlaq_u16((cy_neon_bits)sum, (cy_neon_bits)a, (cy_neon_bits)w.value);
    return cy_neon_mul_sub(added, vqrdmulhq_s16(a, w.companion), m.q);
}

#endif
