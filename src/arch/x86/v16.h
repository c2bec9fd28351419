/* arch/vector.h in 16-bit lanes, over arch/avx2/vector.h or arch/avx512/vector.h. */
#ifndef CY_ARCH_X86_V16_H
#define CY_ARCH_X86_V16_H

typedef int16_t cy_lane;

#define CY_MM_LANES(name) CY_MM(name##_epi16)
#define CY_MM_UNSIGNED(name) CY_MM(name##_epu16)
#include "arch/x86/lanes.inc"

#define CY_TWICE(half) ((half) * 65536 + ((half) & 0xFFFF))
#define CY_TWIDDLE(w, companion) {CY_TWICE(w), CY_TWICE(companion)}

#define cy_vec_signs cy_x86_signs16
#define cy_vec_mul_high CY_MM(mulhi_epi16)
#define cy_vec_mul_round CY_MM(mulhrs_epi16)

typedef struct {
    cy_vec value, companion;
} cy_factor;

CY_INLINE cy_factor cy_factor_splat(const cy_twiddle *twiddle)
{
    return (cy_factor){CY_MM(set1_epi32)(twiddle->value), CY_MM(set1_epi32)(twiddle->companion)};
}

CY_INLINE cy_factor cy_factor_load(const cy_lane *table)
{
    return (cy_factor){cy_vec_load(table), cy_vec_load(table + CY_VEC_LANES)};
}

CY_INLINE cy_vec cy_vec_swap_pairs(cy_vec a)
{
    static const uint8_t swapped[16] = {2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13};
    return CY_MM(shuffle_epi8)(a, cy_x86_repeat128(swapped));
}

#define CY_VEC_PART 8

CY_INLINE void cy_vec_zip(cy_vec *a, cy_vec *b)
{
    const cy_vec x = *a, y = *b;
    *a = CY_MM(unpacklo_epi16)(x, y);
    *b = CY_MM(unpackhi_epi16)(x, y);
}

/* Each byte goes to the top of two lanes, its nibbles to their high bytes, and the table's entries back down.
 */
#define cy_vec_look_up_nibbles cy_vec_look_up_nibbles
CY_INLINE cy_vec cy_vec_look_up_nibbles(const uint8_t *in, const int8_t table[16])
{
    static const uint8_t counting[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const cy_vec spread =
        cy_vec_mul_low(cy_vec_or(cy_vec_widen8(counting), CY_MM(slli_epi32)(cy_vec_widen8(counting), 16)),
                       CY_MM(set1_epi16)(0x0101));
    const cy_vec bytes = CY_MM(shuffle_epi8)(cy_x86_repeat_quarter(in), spread);
    const cy_vec nibbles = CY_MM(srli_epi16)(cy_vec_mul_low(bytes, CY_MM(set1_epi32)(0x00010010)), 4);
    return cy_vec_shift_right(CY_MM(shuffle_epi8)(cy_x86_repeat128(table), nibbles), 8);
}

/* Gives |result| <= q/2 + q * |a| / 2^16. */
CY_INLINE cy_vec cy_vec_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    return cy_vec_sub(cy_vec_mul_low(a, w.value), cy_vec_mul_low(cy_vec_mul_round(a, w.companion), m.q));
}

CY_INLINE cy_vec cy_vec_reduce(cy_vec a, cy_vec_modulus m)
{
    return cy_vec_sub(a, cy_vec_mul_low(cy_vec_mul_round(a, m.one), m.q));
}

/* For each pair of lanes, adds its dot product with `for_even` to the even sum, and likewise the odd. */
CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec for_even, cy_vec for_odd)
{
    return (cy_wide){CY_MM(add_epi32)(sum.even, CY_MM(madd_epi16)(a, for_even)),
                     CY_MM(add_epi32)(sum.odd, CY_MM(madd_epi16)(a, for_odd))};
}

/* Montgomery reduction. Gives |result| <= |sum| / 2^16 + q/2. */
CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    const cy_vec low = cy_x86_blend16(sum.even, CY_MM(slli_epi32)(sum.odd, 16));
    const cy_vec high = cy_x86_blend16(CY_MM(srli_epi32)(sum.even, 16), sum.odd);
    return cy_vec_sub(high, cy_vec_mul_high(cy_vec_mul_low(low, m.inverse), m.q));
}

#endif
