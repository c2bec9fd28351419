/* AVX2 and AVX-512 in plain C, for machines without them: SIMDe, and what its release 0.7.4 lacks, written
 * from the pseudocode of Intel's intrinsics guide. A masked load or store touches no byte outside its mask.
 */
#ifndef TESTS_API_X86_EMULATION_H
#define TESTS_API_X86_EMULATION_H

#include <emmintrin.h>
#define __m128bh simde_own_m128bh /* both clang and SIMDe declare it */

#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_INLINE /* inlined into unrolled kernels, it takes minutes to compile */
#include <simde/x86/avx512.h>
#include <stdint.h>
#include <string.h>

#define EMULATED static __attribute__((noinline, unused))

typedef uint8_t __mmask8;
typedef uint16_t __mmask16;
typedef uint32_t __mmask32;
typedef uint64_t __mmask64;

typedef union {
    __m512i whole;
    int8_t i8[64];
    int16_t i16[32];
    int32_t i32[16];
    int64_t i64[8];
    uint8_t u8[64];
    uint16_t u16[32];
    uint32_t u32[16];
} emulated_lanes;

#define EMULATE_LANES(bits, mask_type)                                                \
    EMULATED __m512i emulated_load##bits(mask_type mask, const void *in)              \
    {                                                                                 \
        emulated_lanes out = {0};                                                     \
        for (unsigned i = 0; i < 512 / bits; i++)                                     \
            if (mask >> i & 1)                                                        \
                memcpy(&out.i##bits[i], (const char *)in + i * (bits / 8), bits / 8); \
        return out.whole;                                                             \
    }                                                                                 \
    EMULATED void emulated_store##bits(void *out, mask_type mask, __m512i a)          \
    {                                                                                 \
        const emulated_lanes in = {a};                                                \
        for (unsigned i = 0; i < 512 / bits; i++)                                     \
            if (mask >> i & 1)                                                        \
                memcpy((char *)out + i * (bits / 8), &in.i##bits[i], bits / 8);       \
    }                                                                                 \
    EMULATED __m512i emulated_compress##bits(mask_type mask, __m512i a)               \
    {                                                                                 \
        emulated_lanes in = {a}, out = {0};                                           \
        unsigned kept = 0;                                                            \
        for (unsigned i = 0; i < 512 / bits; i++)                                     \
            if (mask >> i & 1)                                                        \
                out.i##bits[kept++] = in.i##bits[i];                                  \
        return out.whole;                                                             \
    }                                                                                 \
    EMULATED mask_type emulated_less##bits(mask_type mask, __m512i a, __m512i b)      \
    {                                                                                 \
        const emulated_lanes left = {a}, right = {b};                                 \
        uint64_t less = 0;                                                            \
        for (unsigned i = 0; i < 512 / bits; i++)                                     \
            less |= (uint64_t)(left.i##bits[i] < right.i##bits[i]) << i;              \
        return (mask_type)(less & mask);                                              \
    }

EMULATE_LANES(8, __mmask64)
EMULATE_LANES(16, __mmask32)
EMULATE_LANES(32, __mmask16)
EMULATE_LANES(64, __mmask8)

#define EMULATE_WIDENING(from, to, source_type)                  \
    EMULATED __m512i emulated_widen_##from##_##to(source_type a) \
    {                                                            \
        emulated_lanes in, out;                                  \
        memcpy(&in, &a, sizeof a);                               \
        for (unsigned i = 0; i < 512 / to; i++)                  \
            out.i##to[i] = in.from[i];                           \
        return out.whole;                                        \
    }

EMULATE_WIDENING(u8, 32, __m128i)
EMULATE_WIDENING(i8, 32, __m128i)
EMULATE_WIDENING(u16, 32, __m256i)
EMULATE_WIDENING(i16, 32, __m256i)

EMULATED __m512i emulated_shuffle32(__m512i kept, __mmask16 mask, __m512i a, unsigned order)
{
    emulated_lanes in = {a}, out = {kept};
    for (unsigned i = 0; i < 512 / 32; i++)
        if (mask >> i & 1)
            out.i32[i] = in.i32[(i & ~3U) + (order >> 2 * (i & 3) & 3)];
    return out.whole;
}

EMULATED __m512i emulated_shift32(__m512i a, unsigned count)
{
    emulated_lanes lanes = {a};
    for (unsigned i = 0; i < 512 / 32; i++)
        lanes.i32[i] >>= count < 31 ? count : 31;
    return lanes.whole;
}

/* Adds the 52 bits from `shift` of the product of each lane's low 52 bits. */
EMULATED __m512i emulated_madd52(__m512i sum, __m512i a, __m512i b, unsigned shift)
{
    const uint64_t low = (UINT64_C(1) << 52) - 1;
    emulated_lanes out = {sum}, left = {a}, right = {b};
    for (unsigned i = 0; i < 512 / 64; i++) {
        const unsigned __int128 product = (unsigned __int128)(left.i64[i] & low) * (right.i64[i] & low);
        out.i64[i] = (int64_t)((uint64_t)out.i64[i] + ((uint64_t)(product >> shift) & low));
    }
    return out.whole;
}

EMULATED __m512i emulated_shift64(__m512i a, unsigned count)
{
    emulated_lanes lanes = {a};
    for (unsigned i = 0; i < 512 / 64; i++)
        lanes.i64[i] >>= count < 63 ? count : 63;
    return lanes.whole;
}

#undef _mm512_srai_epi64
#define _mm512_srai_epi64 emulated_shift64
EMULATED __m512i emulated_align64(__m512i high, __m512i low, unsigned lanes)
{
    const __m512i joined[2] = {low, high};
    return _mm512_loadu_si512((const uint64_t *)joined + lanes);
}
#define _mm512_alignr_epi64 emulated_align64
#undef _mm512_madd52lo_epu64
#undef _mm512_madd52hi_epu64
#define _mm512_madd52lo_epu64(sum, a, b) emulated_madd52(sum, a, b, 0)
#define _mm512_madd52hi_epu64(sum, a, b) emulated_madd52(sum, a, b, 52)

#define WIDENED(a) _mm512_zextsi256_si512(a)

/* A later SIMDe has some of these already. */
#undef _mm512_maskz_loadu_epi8
#undef _mm512_maskz_loadu_epi16
#undef _mm512_maskz_loadu_epi32
#undef _mm512_maskz_loadu_epi64
#undef _mm512_mask_storeu_epi64
#undef _mm512_mask_storeu_epi8
#undef _mm512_mask_storeu_epi16
#undef _mm512_mask_storeu_epi32
#undef _mm512_maskz_compress_epi8
#undef _mm512_maskz_compress_epi16
#undef _mm512_mask_cmplt_epi8_mask
#undef _mm512_mask_cmplt_epi16_mask
#undef _mm512_mask_cmplt_epi32_mask
#undef _mm512_cvtepu8_epi32
#undef _mm512_cvtepi8_epi32
#undef _mm512_cvtepu16_epi32
#undef _mm512_cvtepi16_epi32
#undef _mm512_mask_shuffle_epi32
#undef _mm512_shuffle_epi32
#undef _mm512_srai_epi32
#undef _mm512_zextsi128_si512
#undef _mm512_zextsi256_si512
#undef _mm512_movehdup_ps
#undef _mm512_madd_epi16
#undef _mm256_cmplt_epi16_mask
#undef _mm256_maskz_compress_epi16
#undef _mm256_mask_storeu_epi16
#undef _mm256_cmplt_epi32_mask
#undef _mm256_maskz_compress_epi32
#undef _mm256_mask_storeu_epi32

#define _mm512_maskz_loadu_epi8 emulated_load8
#define _mm512_maskz_loadu_epi16 emulated_load16
#define _mm512_maskz_loadu_epi32 emulated_load32
#define _mm512_maskz_loadu_epi64 emulated_load64
#define _mm512_mask_storeu_epi64 emulated_store64
#define _mm512_mask_storeu_epi8 emulated_store8
#define _mm512_mask_storeu_epi16 emulated_store16
#define _mm512_mask_storeu_epi32 emulated_store32
#define _mm512_maskz_compress_epi8 emulated_compress8
#define _mm512_maskz_compress_epi16 emulated_compress16
#define _mm512_mask_cmplt_epi8_mask emulated_less8
#define _mm512_mask_cmplt_epi16_mask emulated_less16
#define _mm512_mask_cmplt_epi32_mask emulated_less32
#define _mm512_cvtepu8_epi32 emulated_widen_u8_32
#define _mm512_cvtepi8_epi32 emulated_widen_i8_32
#define _mm512_cvtepu16_epi32 emulated_widen_u16_32
#define _mm512_cvtepi16_epi32 emulated_widen_i16_32
#define _mm512_mask_shuffle_epi32 emulated_shuffle32
#define _mm512_shuffle_epi32(a, order) emulated_shuffle32(_mm512_setzero_si512(), 0xFFFF, a, order)
#define _mm512_srai_epi32 emulated_shift32
#define _mm512_zextsi128_si512(a) _mm512_inserti32x4(_mm512_setzero_si512(), a, 0)
#define _mm512_zextsi256_si512(a) _mm512_inserti64x4(_mm512_setzero_si512(), a, 0)
#define _mm512_movehdup_ps(a) _mm512_castsi512_ps(_mm512_shuffle_epi32(_mm512_castps_si512(a), 0xF5))
#define _mm512_madd_epi16 simde_mm512_madd_epi16 /* its alias takes the wrong arguments */
#define _mm256_cmplt_epi16_mask(a, b) emulated_less16(0xFFFF, WIDENED(a), WIDENED(b))
#define _mm256_maskz_compress_epi16(mask, a) _mm512_castsi512_si256(emulated_compress16(mask, WIDENED(a)))
#define _mm256_mask_storeu_epi16(out, mask, a) emulated_store16(out, mask, WIDENED(a))
#define _mm256_cmplt_epi32_mask(a, b) emulated_less32(0xFF, WIDENED(a), WIDENED(b))
#define _mm256_maskz_compress_epi32(mask, a) _mm512_castsi512_si256(emulated_compress32(mask, WIDENED(a)))
#define _mm256_mask_storeu_epi32(out, mask, a) emulated_store32(out, mask, WIDENED(a))
#define _mm_popcnt_u32 __builtin_popcount
#define _mm_popcnt_u64 __builtin_popcountll
#define _bzhi_u64(value, index) (((index) & 255) < 64 ? (value) & ((1ULL << ((index) & 63)) - 1) : (value))

#endif
