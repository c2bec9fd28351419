/* The 512-bit vector and its shuffles; arch/x86 builds the arithmetic on them. */
#ifndef CY_ARCH_AVX512_VECTOR_H
#define CY_ARCH_AVX512_VECTOR_H

#include "arch/vector.h"
#include "arch/x86/parts.h"

typedef __m512i cy_vec;

#define CY_VEC_MERGE 4
#define CY_VEC_BITS(name) cy_##name##_avx512
#define CY_MM(name) _mm512_##name
#define CY_MM_WHOLE(name) _mm512_##name##_si512

/* Even lanes from the first vector, odd lanes from the second. */
#define cy_x86_blend16(even, odd) _mm512_mask_blend_epi16(0xAAAAAAAA, even, odd)

/* Adds m or -m, as each lane's sign selects. */
#define cy_vec_fold(a, m)                                                                      \
    cy_vec_add(a, _mm512_ternarylogic_epi64(cy_vec_shift_right(a, 8 * sizeof(cy_lane) - 1), m, \
                                            cy_vec_sub(_mm512_setzero_si512(), m), 0xCA))

CY_INLINE cy_vec cy_x86_odd32(cy_vec a)
{
    return _mm512_shuffle_epi32(a, 0xF5);
}

/* The high halves of the 64-bit lanes of both, interleaved. */
CY_INLINE cy_vec cy_x86_high32(cy_vec even, cy_vec odd)
{
    return _mm512_mask_shuffle_epi32(odd, 0x5555, even, 0xF5);
}

CY_INLINE unsigned cy_x86_signs16(cy_vec a)
{
    return _mm512_movepi16_mask(a);
}

CY_INLINE unsigned cy_x86_signs32(cy_vec a)
{
    return _mm512_movepi32_mask(a);
}

CY_INLINE cy_vec cy_x86_repeat128(const void *in)
{
    return _mm512_broadcast_i32x4(_mm_loadu_si128(in));
}

/* A quarter of a vector's bytes, in each of its 128-bit parts. */
#define cy_x86_repeat_quarter cy_x86_repeat128

CY_INLINE cy_vec cy_vec_widen8(const uint8_t *in)
{
    return _mm512_cvtepu8_epi32(_mm_loadu_si128((const __m128i *)in));
}

CY_INLINE cy_vec cy_vec_widen16(const uint8_t *in)
{
    return _mm512_cvtepu16_epi32(_mm256_loadu_si256((const __m256i *)in));
}

#define cy_vec_load_half(in) _mm512_castsi256_si512(_mm256_loadu_si256((const __m256i *)(in)))
#define cy_vec_store_half(out, a) _mm256_storeu_si256((__m256i *)(out), _mm512_castsi512_si256(a))

CY_INLINE cy_vec cy_vec_load_parts(const int16_t *in, size_t stride)
{
    return _mm512_inserti64x4(_mm512_castsi256_si512(cy_x86_load_halves(in, in + stride)),
                              cy_x86_load_halves(in + 2 * stride, in + 3 * stride), 1);
}

CY_INLINE void cy_vec_store_parts(int16_t *out, size_t stride, cy_vec a)
{
    cy_x86_store_halves(out, out + stride, _mm512_castsi512_si256(a));
    cy_x86_store_halves(out + 2 * stride, out + 3 * stride, _mm512_extracti64x4_epi64(a, 1));
}

/* Of the 32 elements of `a` and `b`, takes those in `first` into `a` and those `offset` later into `b`. */
CY_INLINE void cy_avx512_deal(cy_vec *a, cy_vec *b, cy_vec first, int offset)
{
    const cy_vec x = *a, y = *b;
    *a = _mm512_permutex2var_epi32(x, first, y);
    *b = _mm512_permutex2var_epi32(x, _mm512_add_epi32(first, _mm512_set1_epi32(offset)), y);
}

/* Every step is a perfect shuffle, so the fifth is back at the start. */
CY_INLINE void cy_vec_restore(cy_vec *a, cy_vec *b)
{
    cy_avx512_deal(a, b, _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23), 8);
}

CY_INLINE void cy_vec_unrestore(cy_vec *a, cy_vec *b)
{
    cy_avx512_deal(a, b, _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30), 1);
}

CY_INLINE void cy_vec_regroup(cy_vec *a, cy_vec *b, unsigned step)
{
    (void)step;
    cy_vec_restore(a, b);
}

CY_INLINE void cy_vec_unregroup(cy_vec *a, cy_vec *b, unsigned step)
{
    (void)step;
    cy_vec_unrestore(a, b);
}

#endif
