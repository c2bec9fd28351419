/* arch/duo.h without cy_vec_slide, after a 32-bit vector header of up to eight lanes or portable 64-bit
 * lanes. It adds cy_vec_load_narrow and cy_vec_store_narrow, for lanes that are 16 bits in memory. */
#ifndef CY_ARCH_DUO32_H
#define CY_ARCH_DUO32_H

typedef struct {
    cy_vec first, second;
} cy_duo;

typedef cy_wide cy_long;
typedef cy_twiddle cy_root;

#define CY_DUO_UNROLL CY_NO_UNROLL
#define cy_duo_of(x, y) ((cy_duo){x, y})
#define cy_long_zero cy_wide_zero
#define cy_long_product(a, b) cy_long_mac(cy_long_zero(), a, b)
#define cy_vec_mulmod_add(sum, a, w, m) cy_vec_add(sum, cy_vec_mulmod(a, w, m))
#define cy_factor_of cy_factor_splat
#define cy_vec_for_windows(a) (a)

CY_INLINE cy_long cy_long_mac(cy_long sum, cy_duo a, cy_duo b)
{
    return cy_wide_mac(cy_wide_mac(sum, a.first, b.first), a.second, b.second);
}

#ifdef CY_ARCH_NEON_V32_H
#include "arch/neon/by_lane.h"

#define cy_vec_load_narrow(in) vmovl_s16(vld1_s16(in))
#define cy_vec_store_narrow(out, a) vst1_s16(out, vmovn_s32(a))

CY_INLINE cy_long cy_long_mac_constants(cy_long sum, cy_duo a, const cy_lane *row, size_t k)
{
    const cy_vec four = cy_vec_load(row + k - k % 4);
    CY_NEON_MAC_TWO_LANES(sum, a.first, a.second, four, k, "2d", "2s", "4s", "s", "w");
    return sum;
}

CY_INLINE void cy_long_reduce(cy_vec *out, cy_long *sums, size_t count, cy_vec_modulus m)
{
    CY_NEON_REDUCE_SUMS(out, sums, count, m, "2d", "2s", "4s");
}
#else
CY_INLINE void cy_long_reduce(cy_vec *out, const cy_long *sums, size_t count, cy_vec_modulus m)
{
    CY_UNROLL
    for (size_t i = 0; i < count; i++)
        out[i] = cy_wide_reduce(sums[i], m);
}

#ifdef CY_ARCH_X86_V32_H
#define cy_vec_load_one(in) _mm256_set1_epi32(*(in))
#define cy_vec_load_narrow(in) _mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)(in)))

CY_INLINE void cy_vec_store_narrow(int16_t *out, cy_vec a)
{
    _mm_storeu_si128((__m128i *)out,
                     _mm_packs_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1)));
}
#else
#define cy_vec_load_one cy_vec_load
#define cy_vec_load_narrow(in) ((cy_vec) * (in))
#define cy_vec_store_narrow(out, a) (*(out) = (int16_t)(a))
#endif

CY_INLINE cy_long cy_long_mac_constants(cy_long sum, cy_duo a, const cy_lane *row, size_t k)
{
    return cy_long_mac(sum, a, (cy_duo){cy_vec_load_one(row + k), cy_vec_load_one(row + k + 1)});
}
#endif

CY_INLINE cy_long cy_long_mac_windows(cy_long sum, const cy_lane *in, const cy_lane *row, size_t k)
{
    return cy_long_mac_constants(sum, (cy_duo){cy_vec_load(in), cy_vec_load(in - 1)}, row, k);
}

#endif
