/* SHA-512's rounds on the scalar pipes, beside its schedule on the vector ones. */
#include "base/config.h"
#include "hash/sha2.h"

#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
#include "arch/x86/target.h"
#include "hash/sha2_64_tables.h"
CY_AVX2_BEGIN

#define ROTATE(x, n) ((x) >> (n) | (x) << (64 - (n)))

typedef uint64_t four_words __attribute__((vector_size(32)));

/* Stops the compiler from regrouping a sum, which would lengthen the path from one round to the next. */
CY_INLINE uint64_t fixed(uint64_t x)
{
#ifndef CY_SHADOWED
    __asm__("" : "+r"(x));
#endif
    return x;
}

/* Round t, with a in v[-t mod 8]. `b_xor_c` is carried from round to round. */
CY_INLINE void round_of(uint64_t v[8], size_t t, uint64_t added, uint64_t *b_xor_c)
{
    const uint64_t a = v[(8 - t) % 8], b = v[(9 - t) % 8], e = v[(12 - t) % 8];
    const uint64_t f = v[(13 - t) % 8], g = v[(14 - t) % 8], h = v[(15 - t) % 8];
    const uint64_t chosen = fixed(fixed(h + added) + (g ^ (e & (f ^ g))));
    const uint64_t t1 = fixed(chosen + (ROTATE(e, 14) ^ ROTATE(e, 18) ^ ROTATE(e, 41)));
    v[(11 - t) % 8] += t1;
    v[(15 - t) % 8] =
        fixed(t1 + (b ^ ((a ^ b) & *b_xor_c))) + (ROTATE(a, 28) ^ ROTATE(a, 34) ^ ROTATE(a, 39));
    *b_xor_c = a ^ b;
}

CY_INLINE four_words sigma1(four_words x)
{
    return ROTATE(x, 19) ^ ROTATE(x, 61) ^ x >> 6;
}

CY_INLINE four_words one_later(four_words x, four_words next)
{
    return (four_words)_mm256_permute4x64_epi64(_mm256_blend_epi32((__m256i)x, (__m256i)next, 3), 0x39);
}

/* The next four words of the schedule, from the last sixteen, oldest first. The later two need the others. */
CY_INLINE four_words extend(four_words w0, four_words w1, four_words w2, four_words w3)
{
    const four_words x = one_later(w0, w1);
    four_words next = w0 + (ROTATE(x, 1) ^ ROTATE(x, 8) ^ x >> 7) + one_later(w2, w3);
    next += sigma1((four_words)_mm256_permute2x128_si256((__m256i)w3, (__m256i)w3, 0x81));
    return next + sigma1((four_words)_mm256_permute2x128_si256((__m256i)next, (__m256i)next, 0x08));
}

void cy_sha512_compress_x86(uint64_t state[8], const uint8_t block[128])
{
    const __m256i big_endian =
        _mm256_broadcastsi128_si256(_mm_set_epi64x(0x08090A0B0C0D0E0F, 0x0001020304050607));
    const __m256i *constants = (const __m256i *)cy_sha512_round_constants;
    four_words w[4], added[4];
    CY_UNROLL
    for (size_t i = 0; i < 4; i++) {
        w[i] = (four_words)_mm256_shuffle_epi8(_mm256_loadu_si256((const __m256i *)block + i), big_endian);
        added[i] = w[i] + (four_words)_mm256_loadu_si256(constants++);
    }
    uint64_t v[8] = {state[0], state[1], state[2], state[3], state[4], state[5], state[6], state[7]};
    uint64_t b_xor_c = v[1] ^ v[2];
    for (size_t t = 0; t < 80; t += 16) {
        CY_UNROLL
        for (size_t i = 0; i < 4; i++) {
#ifndef CY_SHADOWED
            __asm__("" : "+m"(added)); /* loads are cheaper than moves out of a vector */
#endif
            CY_UNROLL
            for (size_t j = 0; j < 4; j++)
                round_of(v, (4 * i + j) % 8, added[i][j], &b_xor_c);
            if (t < 64) {
                w[i] = extend(w[i], w[(i + 1) % 4], w[(i + 2) % 4], w[(i + 3) % 4]);
                added[i] = w[i] + (four_words)_mm256_loadu_si256(constants++);
            }
        }
    }
    CY_UNROLL
    for (size_t i = 0; i < 8; i++)
        state[i] = fixed(state[i] + v[i]);
}
CY_TARGET_END
#endif
