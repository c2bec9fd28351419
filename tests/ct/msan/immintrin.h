/* MemorySanitizer reports any secret that enters an instruction it does not know. The build that it checks
 * finds this header first, to spell those instructions in ones that it does know, and to make arithmetic
 * spread its marks. */
#ifndef TESTS_CT_MSAN_IMMINTRIN_H
#define TESTS_CT_MSAN_IMMINTRIN_H

#include_next <immintrin.h>
#include <stddef.h>
#include <stdint.h>

#define TABLE_BIT(table, bit) (-(long long)((table) >> (bit) & 1))
#define CHOOSE(by, one, zero) (((by) & (one)) | (~(by) & (zero)))
#define BY_LAST(c, table, bit) CHOOSE(c, TABLE_BIT(table, (bit) + 1), TABLE_BIT(table, bit))
#define BY_LAST_TWO(b, c, table, bit) CHOOSE(b, BY_LAST(c, table, (bit) + 2), BY_LAST(c, table, bit))
#define TERNARY(a, b, c, table) CHOOSE(a, BY_LAST_TWO(b, c, table, 4), BY_LAST_TWO(b, c, table, 0))

#undef _mm_ternarylogic_epi64
#undef _mm256_ternarylogic_epi64
#undef _mm512_ternarylogic_epi64
#undef _mm512_ternarylogic_epi32
#define _mm_ternarylogic_epi64 TERNARY
#define _mm256_ternarylogic_epi64 TERNARY
#define _mm512_ternarylogic_epi64 TERNARY
#define _mm512_ternarylogic_epi32 TERNARY

/* The sanitizer leaves the marks of these where they stood; here they move with the bytes. Where the bytes go
 * must be public, and that is checked. */
#define MOVER(name)                                                                              \
    static __attribute__((noinline, unused)) void msan_##name(uint8_t *out, const void *control, \
                                                              const uint8_t *in, size_t size, size_t lane)

MOVER(permute)
{
    for (size_t i = 0; i < size; i++)
        out[i] = in[(((const uint8_t *)control)[i - i % lane] * lane + i % lane) % size];
}

MOVER(compress)
{
    for (size_t i = 0; i < size; i++)
        if (*(const uint64_t *)control >> i / lane & 1)
            *out++ = in[i];
}

MOVER(multishift)
{
    for (size_t i = 0; i < size; i++)
        out[i] =
            (uint8_t)__builtin_rotateright64(((const uint64_t *)in)[i / lane], ((const uint8_t *)control)[i]);
}

#define MOVED(name, vector, bits, control_type, control, a)                                        \
    __extension__({                                                                                \
        const control_type how = (control);                                                        \
        const vector before = (a);                                                                 \
        vector after = {0};                                                                        \
        msan_##name((uint8_t *)&after, &how, (const uint8_t *)&before, sizeof before, (bits) / 8); \
        after;                                                                                     \
    })

#undef _mm256_permutexvar_epi32
#define _mm256_permutexvar_epi8(order, a) MOVED(permute, __m256i, 8, __m256i, order, a)
#define _mm256_permutexvar_epi16(order, a) MOVED(permute, __m256i, 16, __m256i, order, a)
#define _mm256_permutexvar_epi32(order, a) MOVED(permute, __m256i, 32, __m256i, order, a)
#define _mm256_permutexvar_epi64(order, a) MOVED(permute, __m256i, 64, __m256i, order, a)
#define _mm256_maskz_compress_epi8(keep, a) MOVED(compress, __m256i, 8, uint64_t, keep, a)
#define _mm256_maskz_compress_epi16(keep, a) MOVED(compress, __m256i, 16, uint64_t, keep, a)
#define _mm256_maskz_compress_epi32(keep, a) MOVED(compress, __m256i, 32, uint64_t, keep, a)
#define _mm256_multishift_epi64_epi8(by, a) MOVED(multishift, __m256i, 64, __m256i, by, a)
#define _mm512_permutexvar_epi8(order, a) MOVED(permute, __m512i, 8, __m512i, order, a)
#define _mm512_permutexvar_epi16(order, a) MOVED(permute, __m512i, 16, __m512i, order, a)
#define _mm512_permutexvar_epi32(order, a) MOVED(permute, __m512i, 32, __m512i, order, a)
#define _mm512_permutexvar_epi64(order, a) MOVED(permute, __m512i, 64, __m512i, order, a)
#define _mm512_maskz_compress_epi8(keep, a) MOVED(compress, __m512i, 8, uint64_t, keep, a)
#define _mm512_maskz_compress_epi16(keep, a) MOVED(compress, __m512i, 16, uint64_t, keep, a)
#define _mm512_maskz_compress_epi32(keep, a) MOVED(compress, __m512i, 32, uint64_t, keep, a)
#define _mm512_multishift_epi64_epi8(by, a) MOVED(multishift, __m512i, 64, __m512i, by, a)

/* The sanitizer lets no mark follow a carry, so a secret's sign would look public. Comparing a lane with a
 * copy of itself gives a zero that is marked throughout if any bit of the lane is. */
#define SPREADING(name, lanes, a, b)                         \
    __extension__({                                          \
        const lanes exact = (lanes)(name)(a, b);             \
        const volatile lanes copy = exact;                   \
        (__typeof__((name)(a, b)))(exact ^ (exact != copy)); \
    })

#define _mm512_add_epi16(a, b) SPREADING(_mm512_add_epi16, __v32hi, a, b)
#define _mm512_sub_epi16(a, b) SPREADING(_mm512_sub_epi16, __v32hi, a, b)
#define _mm512_mullo_epi16(a, b) SPREADING(_mm512_mullo_epi16, __v32hi, a, b)
#define _mm512_mulhi_epi16(a, b) SPREADING(_mm512_mulhi_epi16, __v32hi, a, b)
#define _mm512_mulhi_epu16(a, b) SPREADING(_mm512_mulhi_epu16, __v32hi, a, b)
#define _mm512_mulhrs_epi16(a, b) SPREADING(_mm512_mulhrs_epi16, __v32hi, a, b)
#define _mm512_add_epi32(a, b) SPREADING(_mm512_add_epi32, __v16si, a, b)
#define _mm512_sub_epi32(a, b) SPREADING(_mm512_sub_epi32, __v16si, a, b)
#define _mm512_mullo_epi32(a, b) SPREADING(_mm512_mullo_epi32, __v16si, a, b)
#define _mm512_add_epi64(a, b) SPREADING(_mm512_add_epi64, __v8di, a, b)
#define _mm512_sub_epi64(a, b) SPREADING(_mm512_sub_epi64, __v8di, a, b)
#define _mm512_mul_epi32(a, b) SPREADING(_mm512_mul_epi32, __v8di, a, b)
#define _mm512_mul_epu32(a, b) SPREADING(_mm512_mul_epu32, __v8di, a, b)

/* The inversion of bit planes moves bits with these, in narrower vectors. */
#ifdef CY_ALGO_INVERT_H
#define _mm256_add_epi16(a, b) SPREADING(_mm256_add_epi16, __v16hi, a, b)
#define _mm256_sub_epi16(a, b) SPREADING(_mm256_sub_epi16, __v16hi, a, b)
#define _mm256_mullo_epi16(a, b) SPREADING(_mm256_mullo_epi16, __v16hi, a, b)
#endif

#endif
