/* The halves of a 256-bit vector, each at its own address. */
#ifndef CY_ARCH_X86_PARTS_H
#define CY_ARCH_X86_PARTS_H

CY_INLINE __m256i cy_x86_load_halves(const void *low, const void *high)
{
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(low)), _mm_loadu_si128(high), 1);
}

CY_INLINE void cy_x86_store_halves(void *low, void *high, __m256i both)
{
    _mm_storeu_si128(low, _mm256_castsi256_si128(both));
    _mm_storeu_si128(high, _mm256_extracti128_si256(both, 1));
}

#endif
