/* The halves of a 256-bit vector, `stride` values apart in memory. */
#ifndef CY_ARCH_X86_PARTS_H
#define CY_ARCH_X86_PARTS_H

CY_INLINE __m256i cy_x86_load_two_parts(const int16_t *in, size_t stride)
{
    const __m256i first = _mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)in));
    return _mm256_inserti128_si256(first, _mm_loadu_si128((const __m128i *)(in + stride)), 1);
}

CY_INLINE void cy_x86_store_two_parts(int16_t *out, size_t stride, __m256i a)
{
    _mm_storeu_si128((__m128i *)out, _mm256_castsi256_si128(a));
    _mm_storeu_si128((__m128i *)(out + stride), _mm256_extracti128_si256(a, 1));
}

#endif
