/* SHA-2 over either word size (FIPS 180-4, section 6). The including file defines:
 *   sha2_word, sha2  the word type and the state type
 *   SHA2(name)       the full name of a function or table
 *   SUM0, SUM1       three rotations each
 *   SIGMA0, SIGMA1   two rotations and a shift each
 *   X86_CAN_COMPRESS whether SHA2(compress_x86) may run */
#include <stdbool.h>

#include "base/backend.h"
#include "base/bytes.h"

#define BLOCK_SIZE (16 * sizeof(sha2_word))

/* A microcontroller would rather have the flash. */
#ifdef CY_DISPATCH
#define UNROLL_ON_HOSTS CY_UNROLL
#else
#define UNROLL_ON_HOSTS
#endif

CY_INLINE sha2_word rotate(sha2_word x, unsigned n)
{
    return x >> n | x << (8 * sizeof x - n);
}

CY_INLINE sha2_word sum(sha2_word x, unsigned r1, unsigned r2, unsigned r3)
{
    return rotate(x ^ rotate(x ^ rotate(x, r3 - r2), r2 - r1), r1);
}

CY_INLINE sha2_word sigma(sha2_word x, unsigned r1, unsigned r2, unsigned shift)
{
    return rotate(x ^ rotate(x, r2 - r1), r1) ^ x >> shift;
}

CY_INLINE sha2_word load_big_endian(const uint8_t *in)
{
    sha2_word x = 0;
#ifdef CY_AARCH64 /* where clang does not see through the loop */
    memcpy(&x, in, sizeof x);
    x = (sha2_word)(__builtin_bswap64(x) >> (64 - 8 * sizeof x));
#else
    UNROLL_ON_HOSTS
    for (unsigned i = 0; i < sizeof x; i++)
        x = x << 8 | in[i];
#endif
    return x;
}

/* Rounds t to t + 15 on a to h, with the last sixteen words of the schedule in `w`. */
CY_INLINE void sixteen_rounds(sha2_word v[8], sha2_word w[16], unsigned t, bool extend)
{
    sha2_word a = v[0], b = v[1], c = v[2], d = v[3], e = v[4], f = v[5], g = v[6], h = v[7];
    UNROLL_ON_HOSTS
    for (unsigned i = 0; i < 16; i++) {
        if (extend)
            w[i] += sigma(w[(i + 1) & 15], SIGMA0) + w[(i + 9) & 15] + sigma(w[(i + 14) & 15], SIGMA1);
        const sha2_word t1 = h + SHA2(round_constants)[t + i] + w[i] + (g ^ (e & (f ^ g))) + sum(e, SUM1);
        const sha2_word t2 = sum(a, SUM0) + (b ^ ((a ^ b) & (b ^ c)));
        h = g, g = f, f = e, e = d + t1;
        d = c, c = b, b = a, a = t1 + t2;
    }
    v[0] = a, v[1] = b, v[2] = c, v[3] = d, v[4] = e, v[5] = f, v[6] = g, v[7] = h;
}

static void compress(sha2_word state[8], const uint8_t *block)
{
#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
    if (X86_CAN_COMPRESS) {
        SHA2(compress_x86)(state, block);
        return;
    }
#endif
    sha2_word v[8], w[16];
    unsigned t = 0;
    UNROLL_ON_HOSTS
    for (unsigned i = 0; i < 16; i++) {
        v[i % 8] = state[i % 8];
        w[i] = load_big_endian(block + i * sizeof(sha2_word));
    }
#ifdef CY_AARCH64 /* spares every round a branch */
    sixteen_rounds(v, w, t, false);
    t += 16;
#endif
    for (; t < CY_COUNT(SHA2(round_constants)); t += 16)
        sixteen_rounds(v, w, t, t > 0);
    UNROLL_ON_HOSTS
    for (unsigned i = 0; i < 8; i++)
        state[i] += v[i];
}

static void start_from(sha2 *sha, const CY_FLASH sha2_word *initial)
{
    for (unsigned i = 0; i < 8; i++)
        sha->state[i] = initial[i];
    sha->length = 0;
}

void SHA2(absorb)(sha2 *sha, const uint8_t *in, size_t len)
{
    while (len > 0) {
        const size_t used = (size_t)sha->length & (BLOCK_SIZE - 1), taken = cy_min(len, BLOCK_SIZE - used);
        if (taken < BLOCK_SIZE)
            memcpy(sha->block + used, in, taken);
        if (used + taken == BLOCK_SIZE)
            compress(sha->state, used ? sha->block : in);
        sha->length += taken;
        in += taken;
        len -= taken;
    }
}

void SHA2(finish)(sha2 *sha, uint8_t *digest, size_t len)
{
    const size_t used = (size_t)sha->length & (BLOCK_SIZE - 1);
    memset(sha->block + used, 0, BLOCK_SIZE - used);
    sha->block[used] = 0x80;
    if (used >= 14 * sizeof(sha2_word)) { /* the last two words are for the length */
        compress(sha->state, sha->block);
        memset(sha->block, 0, BLOCK_SIZE);
    }
    uint8_t *end = sha->block + BLOCK_SIZE;
    for (uint64_t bits = sha->length << 3; bits > 0; bits >>= 8)
        *--end = (uint8_t)bits;
    compress(sha->state, sha->block);

    const sha2_word *next = sha->state;
    for (; len >= sizeof(sha2_word); len -= sizeof(sha2_word), digest += sizeof(sha2_word), next++) {
        const sha2_word word = *next;
        UNROLL_ON_HOSTS
        for (unsigned i = 0; i < sizeof word; i++)
            digest[i] = (uint8_t)(word >> 8 * (sizeof word - 1 - i));
    }
    for (size_t i = 0; i < len; i++)
        digest[i] = (uint8_t)(*next >> 8 * (sizeof *next - 1 - i));
}
