/* The 24 rounds of Keccak-f[1600] (FIPS 202, section 3), over words that may be vectors of several states.
 * The includer defines, and this file undefines:
 *   KECCAK_ROUNDS            the function's name
 *   KECCAK_WORD              the word type, on which ^ works
 *   KECCAK_ROTATE(a, bits), KECCAK_CONSTANT(pointer)
 *   KECCAK_CHI(a, b, c)      a ^ (~b & c)
 *   KECCAK_XOR3(a, b, c)     only on x86, where one instruction does it
 *
 * If `fused`, theta adds both parities to a word at once. That saves five instructions a round, and takes
 * five more registers. */
#include "hash/keccak_tables.h"

#define KECCAK_PASTE(a, b) a##b
#define KECCAK_NAME(a, b) KECCAK_PASTE(a, b)
#define KECCAK_ROUND KECCAK_NAME(KECCAK_ROUNDS, _one)

#ifdef KECCAK_XOR3
#define KECCAK_SETTLE(word) \
    if (!fused)             \
    CY_SETTLE(word)
#else
#define KECCAK_XOR3(a, b, c) ((a) ^ (b) ^ (c))
#define KECCAK_SETTLE(word) (void)0
#endif

#define KECCAK_THETA(word, x)                                                \
    (fused ? (KECCAK_WORD)KECCAK_XOR3(word, parity[((x) + 4) % 5], mixed[x]) \
           : (KECCAK_WORD)((word) ^ mixed[x]))

/* Theta and rho for the word at index `from`. */
#define KECCAK_TAKE(from, bits) KECCAK_ROTATE(KECCAK_THETA(in[from], (from) % 5), bits)

/* Chi for output row `y`, whose five words pi has gathered. */
#define KECCAK_ROW(y, b0, b1, b2, b3, b4)                                        \
    do {                                                                         \
        const KECCAK_WORD b[5] = {b0, b1, b2, b3, b4};                           \
        CY_UNROLL                                                                \
        for (unsigned x = 0; x < 5; x++) {                                       \
            out[5 * (y) + x] = KECCAK_CHI(b[x], b[(x + 1) % 5], b[(x + 2) % 5]); \
            KECCAK_SETTLE(out[5 * (y) + x]);                                     \
        }                                                                        \
    } while (0)

CY_INLINE void KECCAK_ROUND(KECCAK_WORD out[25], const KECCAK_WORD in[25], unsigned round, bool fused)
{
    KECCAK_WORD parity[5], mixed[5];
    CY_UNROLL
    for (unsigned x = 0; x < 5; x++)
        parity[x] = KECCAK_XOR3(KECCAK_XOR3(in[x], in[x + 5], in[x + 10]), in[x + 15], in[x + 20]);
    CY_UNROLL
    for (unsigned x = 0; x < 5; x++) {
        mixed[x] = KECCAK_ROTATE(parity[(x + 1) % 5], 1);
        if (!fused)
            mixed[x] ^= parity[(x + 4) % 5];
        KECCAK_SETTLE(mixed[x]);
    }

    KECCAK_ROW(0, KECCAK_THETA(in[0], 0), KECCAK_TAKE(6, 44), KECCAK_TAKE(12, 43), KECCAK_TAKE(18, 21),
               KECCAK_TAKE(24, 14));
    out[0] ^= KECCAK_CONSTANT(&cy_keccak_round_constants[round]);
    KECCAK_ROW(1, KECCAK_TAKE(3, 28), KECCAK_TAKE(9, 20), KECCAK_TAKE(10, 3), KECCAK_TAKE(16, 45),
               KECCAK_TAKE(22, 61));
    KECCAK_ROW(2, KECCAK_TAKE(1, 1), KECCAK_TAKE(7, 6), KECCAK_TAKE(13, 25), KECCAK_TAKE(19, 8),
               KECCAK_TAKE(20, 18));
    KECCAK_ROW(3, KECCAK_TAKE(4, 27), KECCAK_TAKE(5, 36), KECCAK_TAKE(11, 10), KECCAK_TAKE(17, 15),
               KECCAK_TAKE(23, 56));
    KECCAK_ROW(4, KECCAK_TAKE(2, 62), KECCAK_TAKE(8, 55), KECCAK_TAKE(14, 39), KECCAK_TAKE(15, 41),
               KECCAK_TAKE(21, 2));
}

CY_INLINE void KECCAK_ROUNDS(KECCAK_WORD state[25], bool fused)
{
    KECCAK_WORD between[25];
    for (unsigned round = 0; round < 24; round += 2) {
        KECCAK_ROUND(between, state, round, fused);
        KECCAK_ROUND(state, between, round + 1, fused);
    }
}

#undef KECCAK_ROUNDS
#undef KECCAK_WORD
#undef KECCAK_XOR3
#undef KECCAK_ROTATE
#undef KECCAK_CONSTANT
#undef KECCAK_CHI
#undef KECCAK_SETTLE
