/* MemorySanitizer reports any secret that enters an instruction it does not know. The build that it checks
 * finds this header first, to spell those instructions in ones that it does know, and to make arithmetic
 * spread its marks. */
#ifndef TESTS_CT_MSAN_IMMINTRIN_H
#define TESTS_CT_MSAN_IMMINTRIN_H

#include_next <immintrin.h>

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

/* Which lanes are kept must be public, and that is still checked; their marks move with them. */
#define COMPRESS(whole, lanes, keep, a)                                  \
    __extension__({                                                      \
        const lanes all = (lanes)(a);                                    \
        lanes kept = {0};                                                \
        for (unsigned i = 0, n = 0; i < sizeof all / sizeof all[0]; i++) \
            if ((keep) >> i & 1)                                         \
                kept[n++] = all[i];                                      \
        (whole) kept;                                                    \
    })

#define _mm256_maskz_compress_epi16(keep, a) COMPRESS(__m256i, __v16hi, keep, a)
#define _mm256_maskz_compress_epi32(keep, a) COMPRESS(__m256i, __v8si, keep, a)
#define _mm512_maskz_compress_epi8(keep, a) COMPRESS(__m512i, __v64qi, keep, a)
#define _mm512_maskz_compress_epi16(keep, a) COMPRESS(__m512i, __v32hi, keep, a)
#define _mm512_maskz_compress_epi32(keep, a) COMPRESS(__m512i, __v16si, keep, a)

/* The sanitizer takes the marks of these from the bytes in the same place, not from the bytes chosen. */
#define _mm512_permutexvar_epi8(order, a)                          \
    __extension__({                                                \
        const __v64qu from = (__v64qu)(order), all = (__v64qu)(a); \
        __v64qu chosen = {0};                                      \
        for (unsigned i = 0; i < 64; i++)                          \
            chosen[i] = all[from[i] % 64];                         \
        (__m512i) chosen;                                          \
    })

#define _mm512_multishift_epi64_epi8(shifts, a)                                      \
    __extension__({                                                                  \
        const __v64qu by = (__v64qu)(shifts);                                        \
        const __v8du words = (__v8du)(a);                                            \
        __v64qu fields = {0};                                                        \
        for (unsigned i = 0; i < 64; i++)                                            \
            fields[i] = (unsigned char)__builtin_rotateright64(words[i / 8], by[i]); \
        (__m512i) fields;                                                            \
    })

/* The sanitizer lets no mark follow a carry, so a secret's sign would look public. Comparing a lane with a
 * copy of itself gives a zero that is marked throughout if any bit of the lane is. */
#define SPREADING(name, lanes, a, b)                      \
    __extension__({                                       \
        const lanes exact = (lanes)(_mm512_##name)(a, b); \
        const volatile lanes copy = exact;                \
        (__m512i)(exact ^ (exact != copy));               \
    })

#define _mm512_add_epi16(a, b) SPREADING(add_epi16, __v32hi, a, b)
#define _mm512_sub_epi16(a, b) SPREADING(sub_epi16, __v32hi, a, b)
#define _mm512_mullo_epi16(a, b) SPREADING(mullo_epi16, __v32hi, a, b)
#define _mm512_mulhi_epi16(a, b) SPREADING(mulhi_epi16, __v32hi, a, b)
#define _mm512_mulhi_epu16(a, b) SPREADING(mulhi_epu16, __v32hi, a, b)
#define _mm512_mulhrs_epi16(a, b) SPREADING(mulhrs_epi16, __v32hi, a, b)
#define _mm512_add_epi32(a, b) SPREADING(add_epi32, __v16si, a, b)
#define _mm512_sub_epi32(a, b) SPREADING(sub_epi32, __v16si, a, b)
#define _mm512_mullo_epi32(a, b) SPREADING(mullo_epi32, __v16si, a, b)
#define _mm512_add_epi64(a, b) SPREADING(add_epi64, __v8di, a, b)
#define _mm512_sub_epi64(a, b) SPREADING(sub_epi64, __v8di, a, b)
#define _mm512_mul_epi32(a, b) SPREADING(mul_epi32, __v8di, a, b)
#define _mm512_mul_epu32(a, b) SPREADING(mul_epu32, __v8di, a, b)

#endif
