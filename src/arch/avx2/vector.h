/* The 256-bit vector and its shuffles; arch/x86 builds the arithmetic on them. */
#ifndef CY_ARCH_AVX2_VECTOR_H
#define CY_ARCH_AVX2_VECTOR_H

#include "arch/vector.h"
#include "arch/x86/parts.h"

typedef __m256i cy_vec;

#define CY_VEC_MERGE 4
#define CY_VEC_BITS(name) cy_##name##_avx2
#define CY_MM(name) _mm256_##name
#define CY_MM_WHOLE(name) _mm256_##name##_si256

/* Even lanes from the first vector, odd lanes from the second. */
#define cy_x86_blend16(even, odd) _mm256_blend_epi16(even, odd, 0xAA)

#define cy_vec_fold(a, m) cy_avx2_fold(a, m, sizeof(cy_lane))
CY_INLINE cy_vec cy_avx2_fold(cy_vec a, cy_vec m, size_t lane_size)
{
    return lane_size == 2 ? _mm256_sub_epi16(a, _mm256_sign_epi16(m, a))
                          : _mm256_sub_epi32(a, _mm256_sign_epi32(m, a));
}

CY_INLINE cy_vec cy_x86_odd32(cy_vec a)
{
    return _mm256_shuffle_epi32(a, 0xF5);
}

/* The high halves of the 64-bit lanes of both, interleaved. */
CY_INLINE cy_vec cy_x86_high32(cy_vec even, cy_vec odd)
{
    return _mm256_blend_epi32(cy_x86_odd32(even), odd, 0xAA);
}

CY_INLINE unsigned cy_x86_signs16(cy_vec a)
{
    return (unsigned)_mm256_movemask_epi8(a) & 0xAAAAAAAA;
}

CY_INLINE unsigned cy_x86_signs32(cy_vec a)
{
    return (unsigned)_mm256_movemask_epi8(a) & 0x88888888;
}

CY_INLINE cy_vec cy_x86_repeat128(const void *in)
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(in));
}

/* A quarter of a vector's bytes, in each of its 128-bit parts. */
CY_INLINE cy_vec cy_x86_repeat_quarter(const uint8_t *in)
{
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)in));
}

CY_INLINE cy_vec cy_vec_widen8(const uint8_t *in)
{
    return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)in));
}

CY_INLINE cy_vec cy_vec_widen16(const uint8_t *in)
{
    return _mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)in));
}

#define cy_vec_load_parts(in, stride) cy_x86_load_halves(in, (in) + (stride))
#define cy_vec_store_parts(out, stride, a) cy_x86_store_halves(out, (out) + (stride), a)

/* Step 0 exchanges 128-bit halves; the others interleave within them. */
CY_INLINE void cy_vec_regroup(cy_vec *a, cy_vec *b, unsigned step)
{
    const cy_vec x = *a, y = *b;
    *a = step == 0 ? _mm256_permute2x128_si256(x, y, 0x20) : _mm256_unpacklo_epi32(x, y);
    *b = step == 0 ? _mm256_permute2x128_si256(x, y, 0x31) : _mm256_unpackhi_epi32(x, y);
}

CY_INLINE void cy_vec_unregroup(cy_vec *a, cy_vec *b, unsigned step)
{
    if (step == 0) {
        cy_vec_regroup(a, b, 0);
        return;
    }
    const __m256 x = _mm256_castsi256_ps(*a), y = _mm256_castsi256_ps(*b);
    *a = _mm256_castps_si256(_mm256_shuffle_ps(x, y, 0x88));
    *b = _mm256_castps_si256(_mm256_shuffle_ps(x, y, 0xDD));
}

CY_INLINE void cy_vec_restore(cy_vec *a, cy_vec *b)
{
    cy_vec_regroup(a, b, 1);
    cy_vec_regroup(a, b, 0);
}

CY_INLINE void cy_vec_unrestore(cy_vec *a, cy_vec *b)
{
    cy_vec_unregroup(a, b, 0);
    cy_vec_unregroup(a, b, 1);
}

#endif
