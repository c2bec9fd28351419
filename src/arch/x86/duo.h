/* The shuffles and loads under arch/duo.h on x86. */
#ifndef CY_ARCH_X86_DUO_H
#define CY_ARCH_X86_DUO_H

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

#define CY_DUO_UNROLL CY_UNROLL

/* Has a vector made here and now. gcc would otherwise take all the products of a sum first, and spill them,
 * or spell out a product by a constant in shifts. */
#define cy_vec_pin cy_vec_settle

#ifdef CY_ARCH_AVX2_VECTOR_H
/* Each half of `a` moved up by 0 to 7 lanes, after the last ones of that half of `before`. */
CY_INLINE cy_vec cy_avx2_slide_halves(cy_vec before, cy_vec a, size_t lanes)
{
#define CY_AVX2_SLIDE(by) lanes == (by) ? _mm256_alignr_epi8(a, before, 16 - 2 * (by)):
    return CY_AVX2_SLIDE(1) CY_AVX2_SLIDE(2) CY_AVX2_SLIDE(3) CY_AVX2_SLIDE(4) CY_AVX2_SLIDE(5)
        CY_AVX2_SLIDE(6) CY_AVX2_SLIDE(7) a;
}

CY_INLINE cy_vec cy_vec_slide(cy_vec before, cy_vec a, size_t pairs)
{
    const cy_vec between = _mm256_permute2x128_si256(before, a, 0x21);
    return cy_avx2_slide_halves(pairs < 4 ? between : before, pairs < 4 ? a : between, pairs % 4 * 2);
}

/* An unaligned load costs two, so every other window is cut from those at multiples of 8. `in` is `back`
 * lanes before one of those. */
#define cy_vec_load_odd_window cy_vec_load_odd_window
CY_INLINE cy_vec cy_vec_load_odd_window(const cy_lane *in, size_t back)
{
    const cy_lane *whole = in + back % 8;
    return cy_avx2_slide_halves(cy_vec_load(whole - 8), cy_vec_load(whole), back % 8);
}
#endif

#endif
